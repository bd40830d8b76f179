import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../shared/engine/scheduling/clock.ts';

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
  nextTurn: () => setImmediate(),
};
