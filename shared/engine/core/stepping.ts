import type { Controls } from '../../protocol/view.ts';
import { sendFrame, stepAndSend } from '../delivery/frames.ts';
import type { Room } from './room.ts';

export const STOPPED: Partial<Controls> = { playing: false, goal: null };

/** While skipping ahead, screens get a keyframe after this many slices. */
const SLICES_PER_KEYFRAME = 10;

/** Steps the board by one tick, or by as many as fit in a time slice. Returns whether the room should stop there. */
export function advance(room: Room, extent: 'one-tick' | 'one-slice'): boolean {
  if (extent === 'one-tick') {
    stepAndSend(room);
    return shouldStop(room);
  }
  let stops = false;
  room.keyframe = undefined;
  room.state.env.slicer.slice(() => {
    room.timeline.stepWorld(room.inputs.take());
    room.timeline.finishStep();
    stops = shouldStop(room);
    return !stops && !room.dueToRestart && !room.hasMuchUnsaved && !hasHeavyChangesNext(room);
  });
  if (++room.skipped >= SLICES_PER_KEYFRAME) sendFrame(room);
  return stops;
}

/**
 * Returns whether the next tick's recorded changes are too much work for one go. The room then seeks to it in slices.
 */
export function hasHeavyChangesNext({ timeline, state }: Room): boolean {
  return timeline.workOfNextChanges > state.env.limits.workPerTick;
}

/** Returns whether to stop after a step: the run may have settled, or reached its goal, a limit or a round's end. */
function shouldStop(room: Room): boolean {
  const { timeline, controls } = room;
  const { tick } = timeline;
  timeline.lookForEnding();
  if (timeline.replay.world.players?.justOver && !controls.goal) return true;
  if (tick === controls.goal?.tick || (room.limit && !room.dueToRestart)) return true;
  return timeline.ending?.tick === tick && timeline.ending.settled && controls.onSettle === 'pause';
}
