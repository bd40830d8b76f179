// Limits the replay that takes a room to the moment on which a lesson's step opens.

import type { Lesson } from '../../../lessons/lesson.ts';
import { SHIPPED } from '../../../lessons/shipped/index.ts';
import { loadAtStart } from '../../../models/workload.ts';
import { Refusal } from '../../../refusal.ts';
import { readOpening } from '../../../runs/opening.ts';
import { Replay, START } from '../../../runs/replay.ts';
import { checkLoad } from '../../core/overload.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { timeLimit, tooBulky } from '../../timeline/replay-limits.ts';
import type { Watch } from '../../timeline/timeline.ts';

/** Returns a check that a step's world is quick enough to reach, small enough to store, and light enough to play on. */
export function stepLimits({ env: { limits } }: ClassState): Watch {
  const checkTime = timeLimit();
  return (ms, replay, unsavedBytes) => {
    checkTime(ms);
    checkLoad(limits, replay.load);
    if (unsavedBytes > limits.bytesPerClass) throw tooBulky(limits.bytesPerClass);
  };
}

const SHIPPED_WORLDS = new Set(SHIPPED.flatMap(({ lesson }) => lesson.steps.map(({ world }) => JSON.stringify(world))));

/** Replays each of a lesson's worlds, so that one which is past a limit is refused now and not in front of a class. */
export async function checkSteps(state: ClassState, { steps }: Lesson, onSlice?: () => void): Promise<void> {
  const checked = new Set(SHIPPED_WORLDS);
  for (const [index, { world }] of steps.entries()) {
    if (!world || checked.has(JSON.stringify(world))) continue;
    checked.add(JSON.stringify(world));
    try {
      await state.turn();
      const { model, run, ticks } = readOpening(state.env.models, world);
      checkLoad(state.env.limits, loadAtStart(model, run.params));
      const [replay, watch] = [new Replay(model, run, START), stepLimits(state)];
      await state.inSlices(replay.walkTo(ticks), (ms) => {
        onSlice?.();
        watch(ms, replay, 0);
      });
    } catch (error) {
      if (!(error instanceof Refusal) || (error.code !== 'limit' && error.code !== 'too-large')) throw error;
      throw new Refusal('too-large', 'limit.inStep', { step: index + 1, reason: error.reason });
    }
  }
}
