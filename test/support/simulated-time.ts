import timers from 'node:timers';
import { onTestFinished, vi } from 'vitest';

const STEP_MS = 10;

/**
 * Puts this process's timers and clocks on simulated time until the test ends. Each real millisecond moves it on by at
 * most one step, so a long wait passes quickly, and time stands still while the machine is busy. Sockets stay real.
 */
export function useSimulatedTime() {
  const stepper = setInterval(() => vi.advanceTimersByTime(STEP_MS), 1);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'] });
  // The server's engine.io takes the timers for its pings from this module, and not from the globals.
  const spies = ['setTimeout', 'clearTimeout'].map((name) =>
    vi.spyOn(timers, name).mockImplementation(globalThis[name]),
  );
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    vi.useRealTimers();
    clearInterval(stepper);
  });
}
