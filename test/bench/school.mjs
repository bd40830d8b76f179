import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { figure, quantile } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const ROOMS = 100;
const VIEWERS = 30;
const SECONDS = 60;
/** Someone in each room changes a parameter this often, which sends everyone in it a keyframe. */
const COMMAND_EVERY_MS = 10_000;
/** Neither settles. The living Food Chain, with some 1,300 animals, is the heavier. */
const KINDS = [
  { model: 'plain', preset: 'coexistence', key: 'lifespan.fox', values: [5, 6] },
  { model: 'food-chain', preset: 'living', key: 'hunger.frog', values: [12, 11] },
];

export default async function* () {
  const server = await startProcess();
  const rooms = [];
  for (let room = 0; room < ROOMS; room++) {
    const { key, values, ...body } = KINDS[room % KINDS.length];
    const code = await server.create({ ...body, seed: room });
    rooms.push({ code, key, values, viewers: await Viewer.crowd(VIEWERS, () => Viewer.join(server, code)) });
  }
  for (const { viewers } of rooms) {
    await viewers[0].command({ type: 'play' });
    await setTimeout(500 / ROOMS);
  }

  const before = await server.ask();
  const started = performance.now();
  const commandMs = [];
  await Promise.all(
    rooms.map(async ({ viewers, key, values }, room) => {
      for (let round = 0; round < (SECONDS * 1000) / COMMAND_EVERY_MS; round++) {
        await setTimeout(started + (round + room / ROOMS) * COMMAND_EVERY_MS - performance.now());
        const sent = performance.now();
        await viewers[round].command({ type: 'params', values: { [key]: values[round % 2] } });
        commandMs.push(performance.now() - sent);
      }
    }),
  );
  const { cpuMs, memory, beats } = await server.ask();
  const share = (cpuMs - before.cpuMs) / (performance.now() - started);

  for (const { viewers, code } of rooms) {
    await viewers[0].command({ type: 'pause' });
    const { tick } = await (await server.get(code)).json();
    for (let wait = 0; wait < 100 && viewers.some(({ diffs }) => diffs < tick); wait++) await setTimeout(20);
    assert.deepEqual(new Set(viewers.map(({ diffs }) => diffs)), new Set([tick]));
  }
  await server.stop();

  const missed = beats.reduce((sum, beat) => sum + beat.missed, 0);
  const spread = (values) => `p50 ${figure(quantile(values, 0.5), 1)} ms, p99 ${figure(quantile(values, 0.99), 1)} ms`;
  const store = process.env.BENCH_DATABASE_URL ? 'PostgreSQL' : 'SQLite';
  yield {
    what: `100 rooms of 30 at 2 ticks a second, on ${store}`,
    ours: `${missed} of ${figure(beats.length)} ticks missed`,
    target: 'none missed',
    met: missed === 0,
  };
  yield { what: '… tick delay', ours: spread(beats.map(({ lateMs }) => lateMs)) };
  yield { what: '… command delay', ours: spread(commandMs) };
  yield {
    what: '… CPU and memory',
    ours: `${figure(share * 100)}% of a core, ${figure(memory.rss / 1e6)} MB resident`,
  };
}
