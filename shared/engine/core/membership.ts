import type { ClassState } from '../storage/class-state.ts';
import { keys, type TeamRecord } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import type { Sender } from './viewer.ts';

export function teamOf({ record }: ClassState, code: string): TeamRecord | undefined {
  return record.teams.find((team) => team.code === code);
}

export function isMember({ members }: TeamRecord, { participant }: Sender): boolean {
  return participant !== null && members.includes(participant.id);
}

export function updateTeam(tx: Transaction, code: string, change: (team: TeamRecord) => Partial<TeamRecord>): void {
  const teams = tx.get(keys.class)?.teams.map((team) => (team.code === code ? { ...team, ...change(team) } : team));
  if (teams) tx.update(keys.class, { teams });
}
