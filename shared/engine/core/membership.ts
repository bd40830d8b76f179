import type { ClassState } from '../storage/class-state.ts';
import { keys, type Records, type RoomRecord, type TeamRecord } from '../storage/records.ts';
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

/** Returns the student whose own board a room is, if it is one. */
export function ownerOf(state: ClassState, code: string): string | undefined {
  return state.get(keys.room(code))?.owner;
}

/** Lists the students' own boards by code, oldest first, or only those of one student. */
export function ownBoards(records: Records, owner?: string): [code: string, record: RoomRecord][] {
  return [...records.all(keys.room(''))]
    .filter(([, room]) => room.owner !== undefined && (owner ?? room.owner) === room.owner)
    .sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1));
}

/** Returns whether a room is locked, by itself or along with others. A board for catching up has only its own lock. */
export function isLocked(state: ClassState, code: string): boolean {
  const { controls, owner, catchUp } = state.room(code);
  if (controls.locked || code === state.code || catchUp !== undefined) return controls.locked;
  return state.record.teamsLocked || (owner !== undefined && state.room(state.code).controls.locked);
}
