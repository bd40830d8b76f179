// Loads a room's board into memory, reopens it after a halt, and unloads it.

import { item } from '../../item.ts';
import { MAX_ROOM_SIZE } from '../../models/parameters.ts';
import type { Controls } from '../../protocol/view.ts';
import { Refusal } from '../../refusal.ts';
import { startRun } from '../../runs/start.ts';
import { message } from '../../text/message.ts';
import { jumpTo } from '../delivery/frames.ts';
import { publishRoom } from '../delivery/views.ts';
import type { ClassState } from '../storage/class-state.ts';
import { keys } from '../storage/records.ts';
import { Timeline } from '../timeline/timeline.ts';
import type { Classroom } from './classroom.ts';
import { commit, SYSTEM_SENDER } from './commit.ts';
import { checkWritable } from './failure.ts';
import type { Room } from './room.ts';
import { STOPPED } from './stepping.ts';

/** Opens the room's run at the tick where it stood. If the run cannot be replayed, the room gets a new one. */
export async function openTimeline(
  classroom: Classroom,
  code: string,
): Promise<Pick<Room, 'timeline' | 'generation' | 'fault'>> {
  const { state } = classroom;
  const { generation } = state;
  const { run } = state.room(code);
  try {
    return { generation, fault: undefined, timeline: await Timeline.open(state, { room: code, id: run }, 'tick') };
  } catch (error) {
    if (!(error instanceof Refusal) || (error.code !== 'internal' && error.code !== 'not-found')) throw error;
    const timeline = await replacementFor(state, code);
    await commit({ classroom, code, sender: SYSTEM_SENDER }, () => ({
      kind: 'records',
      controls: { ...STOPPED, pending: {} },
      write(tx) {
        if (state.generation !== generation || !state.hasRoom(code)) throw new Refusal('unavailable', 'busy.room');
        timeline.save(tx);
        tx.update(keys.room(code), { run: timeline.id, lastRun: timeline.id });
        tx.delete(keys.overlay(code));
        classroom.features.onRunReplaced(tx, code);
      },
    }));
    return { generation, timeline, fault: message('trouble.runReplaced', { run }) };
  }
}

/** Starts a run to replace a broken one. It uses the first model, since the broken run's model may be at fault. */
function replacementFor(state: ClassState, code: string): Promise<Timeline> {
  const { models, secrets } = state.env;
  const { run: broken, lastRun } = state.room(code);
  const { run } = startRun(item(models, 0), { seed: secrets.newSeed() }, MAX_ROOM_SIZE);
  const origin = { how: message('start.replacement', { run: broken }), given: false };
  return Timeline.begin(state, { room: code, id: lastRun + 1 }, run, origin);
}

/**
 * Reopens a halted room's board from the store, or throws the reason that it cannot yet. Call it in the room's queue.
 */
export async function resume(classroom: Classroom, room: Room): Promise<void> {
  const { state, code } = room;
  await state.queue.add(() => checkWritable(classroom));
  if (!room.halted || room.closed) return;
  // Saving a broken room pauses it at its last good tick.
  if (room.broken) await save(classroom, room, STOPPED);
  const { timeline, generation, fault } = await openTimeline(classroom, code);
  Object.assign(room, { generation, broken: false, fault: fault ?? room.fault });
  room.runsVersion++;
  room.guarded(() => jumpTo(room, timeline, undefined));
  publishRoom(room);
}

/** Pauses a room that has just been opened, if it was stored while playing a board that is past the limit on work. */
export async function pauseIfOverloaded(classroom: Classroom, room: Room): Promise<void> {
  // If this write fails, the room's timer still stops the room before its first tick.
  if (room.controls.playing && room.overload) await save(classroom, room, STOPPED).catch(() => undefined);
}

export async function closeRoom(classroom: Classroom, room: Room): Promise<void> {
  room.stop();
  // If this write fails, less than a second of ticks has to be played again.
  if (!room.halted) await save(classroom, room).catch(() => undefined);
}

function save(classroom: Classroom, room: Room, controls?: Partial<Controls>): Promise<unknown> {
  return commit({ classroom, code: room.code, sender: SYSTEM_SENDER }, () => ({ kind: 'records', controls }), { room });
}
