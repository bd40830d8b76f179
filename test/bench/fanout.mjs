import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { figure, inTurns } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const VIEWERS = 1000;
const SPEED = 10;
const TICKS = 110;
const MARGIN = 5;

/** The server's whole CPU time, system calls included, in microseconds for each diff that reaches a viewer. */
async function costOf(server, viewers, start) {
  for (const viewer of viewers) viewer.diffs = 0;
  const allHave = async (count) => {
    while (viewers.some(({ diffs }) => diffs < count)) await setTimeout(20);
    return (await server.ask()).cpuMs;
  };
  // The first and last ticks are left out, since starting and stopping a room sends other messages too.
  const [, before, after] = await Promise.all([start(), allHave(MARGIN), allHave(TICKS - MARGIN), allHave(TICKS)]);
  return ((after - before) * 1000) / (VIEWERS * (TICKS - 2 * MARGIN));
}

async function* compare(paced) {
  const [wildlife, bare] = [await startProcess(), await startProcess('bare-server.mjs')];
  const code = await wildlife.create({ model: 'plain', preset: 'coexistence', seed: 1 });
  const ourViewers = await Viewer.crowd(VIEWERS, () => Viewer.join(wildlife, code, { paced }));
  const bareViewers = await Viewer.crowd(VIEWERS, async () => {
    const viewer = new Viewer();
    await once(
      new WebSocket(bare.url.replace('http', 'ws'))
        .on('error', () => undefined)
        .on('message', (data) => viewer.receive(data)),
      'open',
    );
    return viewer;
  });
  const [steering] = ourViewers;
  const diffs = [];
  steering.on('diff', () => diffs.push(String(steering.lastDiff)));
  await steering.command({ type: 'speed', ticksPerSecond: SPEED });
  await steering.run(10);

  const [ours, theirs] = await inTurns(
    5,
    () => costOf(wildlife, ourViewers, () => steering.run(TICKS)),
    async () => {
      const cost = await costOf(bare, bareViewers, () =>
        bare.ask({ messages: diffs.slice(-TICKS), intervalMs: 1000 / SPEED }),
      );
      for (const viewer of [...ourViewers, ...bareViewers])
        assert.deepEqual([viewer.diffs, String(viewer.lastDiff)], [TICKS, diffs.at(-1)]);
      return cost;
    },
  );
  await Promise.all([wildlife.stop(), bare.stop()]);
  yield {
    what: `Server CPU a delivery, 1,000 viewers at 10 ticks a second, ${paced ? 'paced' : 'not paced'}`,
    ours: `${figure(ours, 1)} µs (${figure(ours / theirs, 2)}×)`,
    beside: `bare ws: ${figure(theirs, 1)} µs`,
    target: 'at most 1.5×',
    met: ours / theirs <= 1.5,
  };
}

export default async function* () {
  for (const paced of [false, true]) yield* compare(paced);
}
