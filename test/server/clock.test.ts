import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '../../server/clock.ts';

test('a burst of timers lets waiting input in, and a timer that was deferred can still be cancelled', async () => {
  let now = 0;
  const time = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => time.mockRestore());
  const order = [];
  await new Promise((resolve) => {
    systemClock.after(100, () => {
      order.push('first');
      now += 6;
      setImmediate(() => order.push('input') && cancel());
    });
    const cancel = systemClock.after(100, () => order.push('cancelled'));
    systemClock.after(100, () => order.push('last') && resolve());
  });
  expect(order).toEqual(['first', 'input', 'last']);
});
