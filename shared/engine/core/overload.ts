// Enforces the limit on the work of one tick. A live tick cannot be split, so only this limit keeps one board from
// holding up the server, and every screen that takes the same step in lockstep.

import { type Load, whatToReduce, workOfStep } from '../../models/workload.ts';
import { Refusal } from '../../refusal.ts';
import type { Message } from '../../text/message.ts';
import type { Limits } from './limits.ts';

type WorkLimit = Pick<Limits, 'workPerTick'>;

/** Says what to reduce, if the board's next step is past the limit. */
export function overloadOf({ workPerTick }: WorkLimit, load: Load): Message | undefined {
  return workOfStep(load) > workPerTick ? whatToReduce(load) : undefined;
}

/** Refuses a board that is past the limit, unless it takes no more work than the board `before` the change. */
export function checkLoad(limits: WorkLimit, load: Load, before?: Load): void {
  const text = overloadOf(limits, load);
  if (text && !(before && workOfStep(load) <= workOfStep(before))) throw new Refusal('limit', 'sentence', { text });
}
