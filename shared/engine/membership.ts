// Who belongs to a team. Anyone in the class may look at its board, but only its members and the host may steer it.
import { message } from '../text/message.ts';
import type { ClassState } from './storage/class-state.ts';
import { keys, type TeamRecord } from './storage/records.ts';
import type { Transaction } from './storage/transaction.ts';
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

/** Makes the sender a member, where the others can see it. It does nothing outside a team, or for a member. */
export function enrolInTeam(tx: Transaction, code: string): void {
  const team = tx.get(keys.class)?.teams.find((candidate) => candidate.code === code);
  const id = tx.by?.id;
  if (!team || id === undefined || team.members.includes(id)) return;
  updateTeam(tx, code, ({ members }) => ({ members: [...members, id] }));
  tx.post(code, message('feed.joinedTeam'));
}
