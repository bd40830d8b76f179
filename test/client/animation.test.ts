import { expect, test } from 'vitest';
import { boardPictureOf, shareChanged } from '../../client/board/board-picture.ts';
import { sceneAt } from '../../client/board/choreography.ts';
import { onBoard, placesOf } from '../../client/board/edges.ts';
import { FlashGate } from '../../client/board/flash-gate.ts';
import { FrameQueue } from '../../client/board/frame-queue.ts';
import { foodChain, plain } from '../../shared/library.ts';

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

test('a meal, a birth and a death each have a sign of their own', () => {
  const taken = { by: 0, across: { rows: 0, cols: 1 }, shot: false };
  const journeys = [
    journey(0, 0, 0),
    journey(1, 0, 0, { fate: 'Eaten', taken }),
    journey(5, 0, 0, { fate: 'Starved' }),
  ];
  const { signs } = sceneAt({ journeys, births: [{ piece: journeys[0].piece, square: 8 }] }, 10, 0.75);
  expect(Object.fromEntries(signs.map(({ sign, x }) => [sign, x]))).toEqual({ meal: 1.5, death: 5.5, birth: 8.5 });
});

test('an animal that is hiding is born without a sign', () => {
  const act = { journeys: [], births: [{ piece: journey(0, 0, 0).piece, square: 8 }] };
  const { poses, signs } = sceneAt(act, 10, 0.75, () => true);
  expect([poses.map(({ x }) => x), signs]).toEqual([[8.5], []]);
});

test.each(['hop', 'fly', 'slither', 'scurry', 'walk'])('between walls, a large animal can %s along an edge', (gait) => {
  const motion = { journeys: [journey(0, 0, 2, { gait }), journey(99, -2, 0, { gait })], births: [] };
  for (const pose of MOMENTS.flatMap((moment) => sceneAt(motion, 10, moment).poses)) {
    const half = pose.scale * 1.25;
    const [{ x, y }, ...copies] = placesOf(pose, pose.lift, 2 * half, 10, false);
    expect(copies).toEqual([]);
    expect(Math.min(x, y)).toBeGreaterThanOrEqual(half);
    expect(Math.max(x, y)).toBeLessThanOrEqual(10 - half);
  }
});

test('on a board that wraps, a large animal is whole while it stands in a corner, and in two as it crosses', () => {
  expect(placesOf({ x: 0.5, y: 9.5 }, 0, 2, 10, true)).toEqual([{ x: 1, y: 9 }]);
  expect(placesOf({ x: 10, y: 5 }, 0, 2, 10, true).map(({ x }) => x)).toEqual([0, 10]);
});

const PLAYING = { playing: true, reducedMotion: false, intervalMs: 50 };
const WHOLE = { left: 0, top: 0, across: 50 };

/** The most changes to `share` of the board that are shown in any one second, when `rate` a second are offered. */
function peakOf(rate, share, pace) {
  const gate = new FlashGate();
  const offered = Array.from({ length: rate * 10 }, (_, tick) => Math.round((tick * 1000) / rate));
  const shown = offered.filter((now) => gate.admit(now, share, pace));
  return Math.max(...shown.map((start) => shown.filter((now) => now >= start && now < start + 1000).length));
}

test.each([2, 3, 4, 10, 30, 60])('of %i large changes a second, two are shown, or one with reduced motion', (rate) => {
  expect(peakOf(rate, 0.1, PLAYING)).toBe(2);
  expect(peakOf(rate, 1, { ...PLAYING, reducedMotion: true })).toBe(1);
});

test('a small change waits out the large one before it', () => {
  const gate = new FlashGate();
  gate.admit(0, 0.1, PLAYING);
  expect([gate.admit(320, 0.06, PLAYING), gate.admit(500, 0.06, PLAYING)]).toEqual([false, true]);
});

test('small changes cannot add up to three large ones in a second, and the least are not held back', () => {
  expect(peakOf(60, 0.05, PLAYING) * 0.05).toBeLessThan(0.3);
  expect(peakOf(60, 0.001, PLAYING)).toBe(60);
});

test('a small change is a large one to someone zoomed in on it', () => {
  const world = plain.start({ seed: 1, params: { size: 50 } });
  world.paint([0], 0);
  const before = boardPictureOf(plain, world);
  world.paint([0], 1);
  const shares = [WHOLE, { ...WHOLE, across: 2 }].map((sight) =>
    shareChanged(before, boardPictureOf(plain, world), sight),
  );
  expect(shares).toEqual([1 / 2500, 1 / 4]);
});

test('when ticks are held back, each animal glides from where it was shown to where it now is', () => {
  const world = foodChain.start({ seed: 7, preset: 'living' });
  const queue = new FrameQueue();
  const placed = (act, progress) =>
    sceneAt(act, world.size, progress)
      .poses.filter(({ alpha }) => alpha > 0.5)
      .map(({ piece, x, y }) => [piece.id, ...[y, x].map((at) => (Math.floor(at) + world.size) % world.size)])
      .map(([id, row, col]) => `${id} at ${row * world.size + col}`)
      .sort();
  const standing = ({ pieces }) => pieces.flatMap((piece, square) => (piece ? `${piece.id} at ${square}` : [])).sort();

  queue.offer({ model: foodChain, world, stepped: false }, PLAYING);
  const first = queue.take(0, WHOLE);
  for (let tick = 1; tick <= 5; tick++) {
    world.step();
    queue.offer({ model: foodChain, world, stepped: true }, PLAYING);
    expect(queue.take(tick * 50, WHOLE)).toBeUndefined();
  }
  const { picture, transition } = queue.take(500, WHOLE);
  expect(placed(transition.act(), 0)).toEqual(standing(first.picture));
  expect(placed(transition.act(), 1)).toEqual(standing(picture));
});

test('a board that has come back as it was is not faded into itself, even after a change was held back', () => {
  const world = plain.start({ seed: 7 });
  for (let tick = 0; tick < 100; tick++) world.step();
  const queue = new FrameQueue();
  const transitionAfter = (steps, now) => {
    for (let step = 0; step < steps; step++) world.step();
    queue.offer({ model: plain, world, stepped: true }, PLAYING);
    return queue.take(now, WHOLE)?.transition.ms;
  };
  expect(transitionAfter(0, 0)).toBe(0);
  expect(transitionAfter(1, 100)).toBeUndefined();
  expect(transitionAfter(1, 500)).toBe(0);
  expect(transitionAfter(1, 1000)).toBe(500);
});
