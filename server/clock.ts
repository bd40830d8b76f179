import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Clock } from '../shared/engine/scheduling/clock.ts';

/** Timers may use this much of one turn of the event loop. The rest wait until input has been read. */
const TIMER_SLICE_MS = 5;
/** A timer is deferred by no more than this, or a quarter of its own wait, since a tick that is half an interval late is dropped. */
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
    const deadline = performance.now() + ms + Math.min(LONGEST_DEFERRAL_MS, ms / 4);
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
  nextTurn,
};
