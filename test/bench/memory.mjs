import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { GRACE_MS } from '../../dist/shared/engine/core/environment.js';
import { figure } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const TICKS = 200_000;
const JOINS = 10_000;

export default async function* () {
  const server = await startProcess();
  const code = await server.create({ model: 'plain', preset: 'coexistence', seed: 1 });
  const resident = await Viewer.join(server, code);
  const churn = async () => {
    for (let joined = 0; joined < JOINS / 10; joined += 20) {
      await Promise.all(Array.from({ length: 20 }, async () => (await Viewer.join(server, code)).leave()));
    }
  };
  const heaps = [];
  for (let tenth = 1; tenth <= 10; tenth++) {
    await Promise.all([resident.run(TICKS / 10, true), churn()]);
    if (tenth !== 1 && tenth !== 10) continue;
    // Each departure leaves a timer for the length of the grace.
    await setTimeout(GRACE_MS + 500);
    heaps.push((await server.ask({ collect: true })).memory.heapUsed / 1e6);
  }
  const { tick, viewers } = await (await server.get(code)).json();
  assert.deepEqual([tick, viewers], [TICKS, 1]);
  await server.stop();
  const [early, late] = heaps;
  yield {
    what: 'Heap after 200,000 ticks and 10,000 joins and leaves',
    ours: `${figure(late, 1)} MB (${figure(late / early, 2)}×)`,
    beside: `after the first tenth: ${figure(early, 1)} MB`,
    target: 'at most 1.2×',
    met: late / early <= 1.2,
  };
}
