import { expect, onTestFinished, test, vi } from 'vitest';
import { InputPriority } from '../../client/board/input-priority.ts';

/** Draws frames that take these times, and returns how long the next must wait if a key comes just before it. */
function waitAfter(frameTimes, key) {
  const page = new EventTarget();
  const priority = new InputPriority(page);
  let [now, wait] = [0, 0];
  const time = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => time.mockRestore());
  for (const ms of frameTimes) {
    priority.noteDrawn(now, true);
    now += ms;
    if (key) page.dispatchEvent(Object.assign(new Event('keydown'), key));
    wait = priority.waitAt(now);
  }
  return Math.round(wait);
}

test('a device that keeps up never waits, even at 30 frames a second or after one long frame', () => {
  expect(waitAfter([34, 34, 34, 34, 34, 34, 34], {})).toBe(0);
  expect(waitAfter([16, 16, 16, 16, 16, 16, 200], {})).toBe(0);
});

test('a slow device rests between frames, and for longer after a key unless that is being held down', () => {
  const slow = [49, 49, 49, 49];
  expect([waitAfter(slow), waitAfter(slow, {}), waitAfter(slow, { repeat: true })]).toEqual([91, 120, 91]);
});
