// The pacer alone, on the simulated clock, with frames of given sizes in place of a model.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Pacer } from '../../shared/engine/delivery/pacer.ts';
import { textOf } from '../../shared/engine/delivery/packet-text.ts';
import { recordSample } from '../../shared/runs/chart.ts';
import { startChart } from '../support/charts.ts';

const COUNTS = [400, 300, 50, 120, 60, 2];
/** It does not deflate, so a board is as large as a test says. */
const NOISE = createHash('shake256', { outputLength: 30_000 }).digest();

/** Plays for a minute. The link carries `rate(now)` bytes a millisecond, with `delay` each way. */
function play({ diff, board, speed, rate = () => 8, delay = 400 }) {
  let now = 0;
  const due = [];
  const at = (time, action) => due.splice(due.findLastIndex((other) => other.time <= time) + 1, 0, { time, action });
  const chart = startChart(COUNTS);
  const world = { keyframe: () => NOISE.subarray(0, (board * 3) / 4) };
  const timeline = { id: 1, chart, model: {}, run: { changes: [] }, replay: { tick: 0, params: {}, world } };
  const state = { env: { clock: { now: () => now } } };
  const room = { timeline, state, seq: 0, unmarked: 0, epochs: { current: 1 }, guarded: (work) => work() };
  const seen = { seq: 0, frames: 0, receipts: 0, lags: [], told: [] };

  let pieces = '';
  const receive = ([event, first, second]) => {
    if (event === 'piece') pieces += first;
    if (event === 'piece' && second) {
      receive(JSON.parse(pieces));
      pieces = '';
    }
    if (event === 'behind') seen.told.push(first);
    if (event === 'diff' || event === 'catchUp' || event === 'keyframe') {
      seen.lags.push({ at: now, ms: now - ((seen.seq + 1) * 1000) / speed });
      seen.seq = first.seq ?? second;
      seen.frames++;
    }
    if (event !== 'receipt') return;
    seen.receipts++;
    at(now + delay, () => {
      pacer.takeReceipt();
      pacer.catchUp();
    });
  };
  let freeAt = 0;
  const send = (packet) => {
    freeAt = Math.max(freeAt, now) + (textOf(packet).length + 6) / rate(now);
    at(freeAt + delay, () => receive(JSON.parse(textOf(packet))));
  };
  const pacer = new Pacer(room, { send });

  const ticks = 60 * speed;
  for (let tick = 1; tick <= ticks; tick++) {
    at((tick * 1000) / speed, () => {
      recordSample(chart, tick, { counts: COUNTS });
      Object.assign(room, { seq: tick, keyframe: undefined });
      pacer.send(['diff', 1, tick, 'x'.repeat(diff)]);
    });
  }
  for (let next = due.shift(); next; next = due.shift()) {
    now = next.time;
    next.action();
  }
  expect(seen.seq).toBe(ticks);
  const worstAfter = (time) => Math.max(...seen.lags.filter((lag) => lag.at > time).map(({ ms }) => ms));
  return { ...seen, worstAfter };
}

const SIZES = [
  { diff: 1100, board: 2100 },
  { diff: 1700, board: 8000 },
  { diff: 1200, board: 8000 },
];

test.each(
  SIZES.flatMap((sizes) =>
    [2, 6, 10, 30].flatMap((speed) => [10, 200, 400].map((delay) => ({ ...sizes, speed, delay }))),
  ),
)(
  'at 64 kbit/s and $delay ms, diffs of $diff and boards of $board bytes at $speed a second are under 3 s behind',
  (settings) => {
    const { worstAfter, told } = play(settings);
    expect(worstAfter(0)).toBeLessThan(3000);
    expect(told).toEqual([]);
  },
);

test('a board that takes longer is said to be behind, once, until the room stops', () => {
  expect(play({ diff: 16_000, board: 33_000, speed: 10 }).told).toEqual([true, false]);
});

test('a good link is sent every frame, and is seldom asked for a receipt', () => {
  const { frames, receipts } = play({ diff: 1100, board: 2100, speed: 30, rate: () => 2000, delay: 5 });
  expect(frames).toBe(1800);
  expect(receipts).toBeLessThan(frames / 20);
});

test('a good link that turns slow is soon under 3 s behind again', () => {
  const rate = (now) => (now < 10_000 ? 2000 : 8);
  expect(play({ diff: 1100, board: 2100, speed: 30, rate, delay: 5 }).worstAfter(25_000)).toBeLessThan(3000);
});

test('a slow link that turns good is soon sent every frame again', () => {
  const rate = (now) => (now < 10_000 ? 8 : 2000);
  expect(play({ diff: 1100, board: 2100, speed: 30, rate, delay: 50 }).frames).toBeGreaterThan(45 * 30);
});
