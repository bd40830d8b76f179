import type { Result } from '../../../protocol/events.ts';
import { word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { warningsOf } from '../../../runs/start.ts';
import { message } from '../../../text/message.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand } from '../../core/command.ts';
import { ownBoards } from '../../core/membership.ts';
import { startAgain } from '../../core/new-run.ts';
import { NO_CHANGE, type StoredOutcome } from '../../core/outcome.ts';
import { hostInClassRoom } from '../../core/permissions.ts';
import { keys, type RunRecord, type TeamRecord } from '../../storage/records.ts';
import { revokeLink } from '../../timeline/retention.ts';
import { removeFromPool } from '../evidence/commands.ts';
import { deleteFromList } from '../runs/commands.ts';
import { deleteBoard } from '../teams/boards.ts';
import { forgetUndo } from '../undo/history.ts';
import { participantOf } from './commands.ts';

/**
 * Deletes all that one person made: their teams, their own board, their runs, the names and links that they gave to
 * runs, and what they sent to the class's plot. Their answers stay, and so does any team or run that someone else has
 * worked on.
 */
export const clearMadeBy = boardCommand({
  fields: { participant: word },
  may: hostInClassRoom,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  freesSpace: true,
  async decide(context, { participant: id }) {
    const about = await participantOf(context.classroom, id);
    const cleared = await clearAllMadeBy(context, id);
    const result: Result = {};
    return {
      ...cleared,
      result,
      about,
      feed: message('feed.clearedMadeBy', { name: about.alias }),
      write(tx) {
        cleared.write?.(tx);
        if (tx.keys.length === 0) Object.assign(result, warningsOf([message('warning.nothingToClear')]));
      },
    };
  },
});

export async function clearAllMadeBy(context: RoomContext, id: string): Promise<StoredOutcome> {
  const { room } = context;
  const { state } = room;
  const isTheirRun = ({ people, deleted, name, linked, namedBy, linkedBy }: RunRecord): boolean =>
    !deleted && String(people) === id && (name === null || namedBy === id) && (!linked || linkedBy === id);
  const isTheirTeam = ({ code, startedBy, members }: TeamRecord): boolean =>
    startedBy === id &&
    members.every((member) => member === id) &&
    state.runs(code).every(({ people }) => people.every((person) => person === id));
  const open = state.get(keys.run(room.timeline.record));
  const fresh = open && isTheirRun(open) ? await startAgain(context, 'without-paint') : undefined;
  return {
    ...(fresh ?? NO_CHANGE),
    final: true,
    write(tx) {
      if (fresh && fresh.timeline.id !== room.nextRun.id) throw new Refusal('stale', 'refused.stale');
      for (const team of state.record.teams) if (isTheirTeam(team)) deleteBoard(state, tx, team.code);
      for (const [code] of ownBoards(state, id)) deleteBoard(state, tx, code);
      for (const run of state.runs()) {
        const isOpen = tx.get(keys.room(run.room))?.run === run.id && !(fresh && run.room === room.code);
        if (isTheirRun(run) && !isOpen) deleteFromList(state, tx, run);
        if (run.namedBy === id) tx.update(keys.run(run), { name: null, namedBy: undefined });
        if (run.linkedBy === id) revokeLink(tx, run);
      }
      if (fresh) forgetUndo(tx, room.code);
      removeFromPool(state, tx, id);
    },
  };
}
