// What one class can cost the others, on the largest boards that a room allows.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { foodChain } from '../../dist/shared/library.js';
import { figure } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const LIVING = { model: 'food-chain', preset: 'living', seed: 1 };
const PLAIN = { model: 'plain', preset: 'coexistence', seed: 1 };

const each = (trait, species, value) => Object.fromEntries(species.map((name) => [`${trait}.${name}`, value]));
const livingCounts = Object.entries(foodChain.presets[1].values).filter(([key]) => key.startsWith('count.'));
const HEAVY = {
  living: Object.fromEntries(livingCounts.map(([key, count]) => [key, count * 16])),
  // Every square is taken and nothing starves. With predators too, such a board would be past the limit on work.
  'a board full of crickets': {
    ...each('count', ['frog', 'bird', 'mouse', 'snake', 'hunter'], 0),
    'count.cricket': 40_000,
    'hunger.cricket': 0,
    'breed.cricket': 0,
  },
};

async function timeOf(job) {
  const started = performance.now();
  await job();
  return performance.now() - started;
}

async function viewerAt(server, body, ticks, changes = []) {
  const file = await (await server.get(`${await server.create(body)}/runs/1`)).json();
  const { code, hostKey } = await server.post({ ...file, ticks, changes });
  const viewer = await Viewer.join(server, code, { paced: true, hostKey });
  await viewer.command({ type: 'seek', tick: ticks });
  return { code, viewer };
}

async function* seeks(server) {
  for (const [name, params] of Object.entries(HEAVY)) {
    const { viewer } = await viewerAt(server, { ...LIVING, params: { size: 200, ...params } }, 120);
    let slowest = 0;
    for (let tick = 119; tick > 0; tick -= tick > 90 || tick < 15 ? 1 : 25) {
      slowest = Math.max(slowest, await timeOf(() => viewer.command({ type: 'seek', tick })));
    }
    yield {
      what: `The slowest seek, ${name} at 200×200`,
      ours: `${figure(slowest)} ms`,
      target: 'under 1 s',
      met: slowest < 1000,
    };
  }
}

async function* forks(server) {
  const paints = Array.from({ length: 8000 }, (_, at) => ({
    tick: 3 * at,
    type: 'paint',
    squares: [at],
    species: 'fox',
  }));
  const { viewer } = await viewerAt(server, { ...PLAIN, params: { size: 200 } }, 26_850, paints);
  viewer.setMaxListeners(100);
  const other = await Viewer.join(server, await server.create(PLAIN));
  await other.command({ type: 'speed', ticksPerSecond: 20 });
  await other.command({ type: 'play' });
  const bytes = async () => {
    await server.ask({ emptyLog: true });
    return statSync(join(server.dataDir, 'wildlife.db')).size;
  };
  const before = await bytes();
  await setTimeout(200);
  await server.ask();
  const ms = await timeOf(() =>
    Promise.all(
      Array.from({ length: 30 }, async () => Viewer.join(server, (await viewer.command({ type: 'fork' })).code)),
    ),
  );
  const { beats } = await server.ask();
  await other.command({ type: 'pause' });
  const [grown, missed] = [(await bytes()) - before, beats.reduce((sum, beat) => sum + beat.missed, 0)];
  yield {
    what: '30 forks, each joined, of a 200×200 Plain at tick 26,850 with 8,000 paints',
    ours: `${figure(grown / 1000)} kB in ${figure(ms / 1000, 1)} s; another room missed ${missed} of ${beats.length + missed} ticks`,
    target: 'under 1 MB; none missed',
    met: grown < 1e6 && missed === 0,
  };
}

async function* paintAndCsv(server) {
  const { code, viewer } = await viewerAt(server, LIVING, 3000);
  const watcher = await Viewer.join(server, code, { paced: true });
  await setTimeout(300);
  const tcp = watcher.ws._socket;
  const before = tcp.bytesRead;
  await viewer.command({ type: 'paint', squares: [1234], species: 'cricket' });
  await setTimeout(300);
  const bytes = tcp.bytesRead - before;
  yield {
    what: 'Bytes to each screen for a paint of one square',
    ours: figure(bytes),
    target: '600 or fewer',
    met: bytes <= 600,
  };
  const ms = await timeOf(async () =>
    assert.equal((await (await server.get(`${code}/populations.csv`)).text()).split('\n').length, 3003),
  );
  yield { what: 'The CSV of 3,000 ticks of living', ours: `${figure(ms)} ms` };
}

export default async function* () {
  const server = await startProcess();
  yield* paintAndCsv(server);
  yield* seeks(server);
  yield* forks(server);
  await server.stop();
}
