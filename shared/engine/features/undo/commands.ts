import { natural } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { message } from '../../../text/message.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand } from '../../core/command.ts';
import type { JumpOutcome } from '../../core/outcome.ts';
import { isFromHost, mayControlRoom } from '../../core/permissions.ts';
import type { Room } from '../../core/room.ts';
import { checkRoomForRun, checkSpace } from '../../shares/space.ts';
import { keys } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { timeLimit } from '../../timeline/replay-limits.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { undoable } from './history.ts';
import { type UndoRecord, undoKey } from './records.ts';

/** Undoing paint replays every later tick while the room waits. A student may keep it waiting for this long. */
const STUDENTS_REPLAY_MS = 2000;

/** Undoes an action. The command names that action, so pressing twice undoes only one thing. */
export const undo = boardCommand({
  fields: { id: natural },
  may: mayControlRoom,
  availability: { lessonControl: 'any', spoilsPrediction: true, needsClassmates: false },
  neverStale: true,
  async decide(context, { id }) {
    const { room } = context;
    const entry = undoable(context);
    if (entry?.id !== id) throw new Refusal('stale', 'refused.nothingToUndo');
    // Paint in the past began a run of its own. Going back from that also restores the future that it cut off.
    const isLatest = entry === room.state.get(undoKey(room.code))?.entries.at(-1);
    const { paint } = entry;
    const erases = paint?.run === room.timeline.id && !(isLatest && entry.from.run !== paint.run);
    const outcome = await (erases ? takeOutPaint(context, entry, paint.position) : goBack(room, entry));
    return { ...outcome, final: true, feed: message(`feed.undid.${entry.kind}`) };
  },
});

async function goBack({ state, code, timeline: present, controls }: Room, entry: UndoRecord): Promise<JumpOutcome> {
  const { run: id, tick, playing, pending } = entry.from;
  const run =
    id === present.id ? present : await Timeline.open(state, { room: code, id }, 'head', { evenIfDiscarded: true });
  return {
    kind: 'jump',
    timeline: await run.at(Math.min(tick, run.head)),
    // Going back within one run leaves the settings that are pending for the next run as they are.
    controls: { playing, goal: null, pending: entry.kind === 'board' ? pending : controls.pending },
    write(tx) {
      tx.update(keys.run(run.record), { deleted: false });
      forget(tx, code, entry);
    },
  };
}

/** Undoes paint or a disturbance. A run's changes are append-only, so this makes a new run without that change. */
async function takeOutPaint(context: RoomContext, entry: UndoRecord, position: number): Promise<JumpOutcome> {
  const { room } = context;
  const { timeline: painted, code } = room;
  checkSpace(context);
  checkRoomForRun(room.state);
  const checkTime = isFromHost(context)
    ? timeLimit()
    : timeLimit(STUDENTS_REPLAY_MS, new Refusal('too-large', 'limit.slowUndo'));
  const timeline = await painted.without(position, room.nextRun, message('start.undone'), checkTime);
  const inNewRun = (other: UndoRecord): UndoRecord => {
    const { from, paint } = other;
    return {
      ...other,
      from: from.run === painted.id ? { ...from, run: timeline.id } : from,
      paint:
        paint?.run === painted.id
          ? { run: timeline.id, position: paint.position - Number(paint.position > position) }
          : paint,
    };
  };
  // A name that was given before the paint describes the run without it, and so moves to the new run.
  const { name, namedBy } = room.state.get(keys.run(painted.record)) ?? painted.record;
  const keepsName = name !== null && name === entry.runName;
  return {
    kind: 'jump',
    timeline,
    write(tx) {
      forget(tx, code, entry, inNewRun);
      if (!keepsName) return;
      tx.put(keys.run(timeline.record), { ...timeline.record, name, namedBy });
      tx.update(keys.run(painted.record), { name: null, namedBy: undefined });
    },
  };
}

function forget(
  tx: Transaction,
  code: string,
  { id }: UndoRecord,
  amend = (entry: UndoRecord): UndoRecord => entry,
): void {
  const entries = tx.get(undoKey(code))?.entries.filter((entry) => entry.id !== id) ?? [];
  tx.update(undoKey(code), { entries: entries.map(amend) });
}
