import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Clock } from '../shared/engine/scheduling/clock.ts';

/** Timers may use this much of one turn of the event loop. The rest wait until input has been read. */
const TIMER_SLICE_MS = 5;
/** A timer that is this late waits no longer, so that a flood of input cannot make rooms miss their ticks. */
const LONGEST_DEFERRAL_MS = 80;

let sliceStart: number | undefined;

/**
 * Returns whether a timer that is due may run now. Node would run all of them before it reads any socket, so a burst of
 * many rooms' ticks would hold up every command.
 */
function isWithinSlice(): boolean {
  const now = performance.now();
  if (sliceStart === undefined) {
    sliceStart = now;
    setImmediate(() => {
      sliceStart = undefined;
    });
  }
  return now - sliceStart < TIMER_SLICE_MS;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, action) {
    const deadline = performance.now() + ms + LONGEST_DEFERRAL_MS;
    let deferred: NodeJS.Immediate | undefined;
    const run = (): void => {
      if (isWithinSlice() || performance.now() > deadline) action();
      else deferred = setImmediate(run);
    };
    const timer = setTimeout(run, Math.ceil(ms));
    return () => {
      clearTimeout(timer);
      clearImmediate(deferred);
    };
  },
  nextTurn: () => nextTurn(),
};
