import { expect, test } from 'vitest';
import { onBoard, sceneAt } from '../../client/board/choreography.ts';
import { FlashGate } from '../../client/board/flash-gate.ts';

const journey = (from, rows, cols, extra) => ({
  piece: { species: 0, label: '' },
  from,
  by: { rows, cols },
  gait: 'slither',
  ...extra,
});
const MOMENTS = Array.from({ length: 51 }, (_, step) => step / 50);

test('an animal that wraps leaves by one edge and enters by the other, and is never between them', () => {
  const motion = { journeys: [journey(59, 0, 1)], births: [] };
  const places = MOMENTS.map((moment) => onBoard(sceneAt(motion, 10, moment).poses[0], 10, 0.45).map(({ x }) => x));
  expect(places.flat().filter((x) => x > 0.51 && x < 9.49)).toEqual([]);
  expect(places.some((copies) => copies.length === 2)).toBe(true);
  expect([places[0], places.at(-1)]).toEqual([[9.5], [0.5]]);
});

test('everyone has landed before anyone eats, and a shot shows its line', () => {
  const taken = { by: 0, across: { rows: 0, cols: 4 }, shot: true };
  const motion = { journeys: [journey(0, 0, 0), journey(2, 0, 2, { fate: 'Shot', taken })], births: [] };
  const scenes = MOMENTS.map((moment) => sceneAt(motion, 10, moment));
  const firstShot = scenes.findIndex(({ lines }) => lines.length > 0);
  expect(scenes[firstShot - 2].poses[1]).toMatchObject({ x: expect.closeTo(4.5), alpha: 1 });
  expect(scenes[firstShot].lines).toMatchObject([{ x: 0.5, y: 0.5, across: taken.across, shot: true }]);
  expect(scenes.at(-1).poses[1].alpha).toBe(0);
});

test.each([3, 4, 10, 30, 60])(
  'a board that flips %i times a second is shown flipping three times a second at most',
  (rate) => {
    const gate = new FlashGate();
    const offered = Array.from({ length: rate * 10 }, (_, tick) => (tick * 1000) / rate);
    const shown = offered.filter((now) => gate.admit(now, 1, { playing: true, reducedMotion: false }));
    expect(
      Math.max(...shown.map((start) => shown.filter((now) => now >= start && now <= start + 1000).length)),
    ).toBeLessThanOrEqual(3);
    expect(shown.length).toBeGreaterThan(10);
  },
);
