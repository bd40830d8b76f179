// Adds, deletes and pauses the rooms in a class besides its own: those of its teams, and its students' own boards.

import { message } from '../../../text/message.ts';
import type { Classroom } from '../../core/classroom.ts';
import type { Room } from '../../core/room.ts';
import { STOPPED } from '../../core/stepping.ts';
import { checkRoomForRun } from '../../shares/space.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys, newRoomRecord, type RoomRecord } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { markDeleted, markUsed } from '../../timeline/retention.ts';
import { dropOverlays } from '../runs/commands.ts';
import { undoKey } from '../undo/records.ts';
import { forkOf } from './caption.ts';

/** Adds a room to the class, and returns its code. Its run shares the past of `from`, so nothing is copied or replayed. */
export function forkRoom(tx: Transaction, from: Room, fields: Partial<RoomRecord>): string {
  const { state, timeline, controls } = from;
  const { tick, ending } = timeline;
  checkRoomForRun(state);
  const lastTeam = (tx.get(keys.class) ?? state.record).lastTeam + 1;
  const code = `${state.code}-${lastTeam}`;
  const run = timeline.branchRecord({ room: code, id: 1 }, message('start.copied', { tick }));
  // A team is captioned by how it differs from the class, so one that starts from another team starts with its changes.
  const origin = (from.code !== state.code && state.room(from.code).fork) || forkOf(state, timeline);
  tx.update(keys.class, { lastTeam });
  tx.put(keys.room(code), { ...newRoomRecord(run.id, controls.speed), fork: origin, ...fields });
  tx.put(keys.run(run), { ...run, ending: ending && ending.tick <= tick ? ending : null });
  markUsed(tx, run);
  return code;
}

/** Deletes a team's room or a student's own board, with its runs. */
export function deleteBoard(state: ClassState, tx: Transaction, code: string): void {
  tx.update(keys.class, { teams: tx.get(keys.class)?.teams.filter((team) => team.code !== code) });
  for (const key of [keys.room(code), keys.feed(code), keys.overlay(code), undoKey(code)]) tx.delete(key);
  dropOverlays(state, tx, (source) => source.room === code);
  for (const run of state.runs(code)) markDeleted(tx, run);
}

/** Lists the teams and the own boards that stop and come back when the class does. */
function boardsThatFollow(state: ClassState): string[] {
  return state.roomCodes.filter((code) => code !== state.code && state.room(code).catchUp === undefined);
}

/** Pauses every team by changing only its records, so it takes effect at once even on unloaded or busy teams. */
export function stopTeams({ state, rooms }: Classroom, tx: Transaction, codes = boardsThatFollow(state)): void {
  for (const code of codes) {
    const { controls, run } = state.room(code);
    if (!controls.playing) continue;
    const tick = rooms.peek(code)?.timeline.tick ?? state.get(keys.run({ room: code, id: run }))?.tick ?? 0;
    tx.setControls(code, STOPPED, tick);
    tx.post(code, message('feed.pausedWithTeams', { tick }));
  }
}

/** Pauses every team, and calls everyone back. */
export function gatherClass(classroom: Classroom, tx: Transaction): void {
  const { state } = classroom;
  stopTeams(classroom, tx);
  if (boardsThatFollow(state).length > 0) tx.update(keys.class, { recalls: state.record.recalls + 1 });
}
