// The limits on a replay that somebody is waiting for: that of an uploaded run, or of the moment that a lesson's step opens on.

import type { Lesson } from '../../lessons/lesson.ts';
import { SHIPPED } from '../../lessons/shipped/index.ts';
import { loadAtStart } from '../../models/workload.ts';
import { Refusal } from '../../refusal.ts';
import { readOpening } from '../../runs/opening.ts';
import { Replay, START } from '../../runs/replay.ts';
import { describeBytes } from '../../text/phrases.ts';
import { checkLoad } from '../overload.ts';
import type { ClassState } from '../storage/class-state.ts';
import type { Watch } from './timeline.ts';

const LONGEST_REPLAY_MS = 30_000;

const TOO_SLOW = new Refusal('too-large', 'limit.slowRun', { seconds: LONGEST_REPLAY_MS / 1000 });

/** Ends a replay that takes too long. */
export function timeLimit(longestMs = LONGEST_REPLAY_MS, refusal = TOO_SLOW): (ms: number) => void {
  let spent = 0;
  return (ms) => {
    spent += ms;
    if (spent > longestMs) throw refusal;
  };
}

export const tooBulky = (limit: number): Refusal =>
  new Refusal('too-large', 'limit.bulkyRun', { limit: describeBytes(limit) });

/** A step's world must be quick enough to reach, small enough to store, and light enough for the class to go on with. */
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
