import assert from 'node:assert/strict';
import { figure, inTurns } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

export default async function* () {
  const server = await startProcess();
  const viewer = await Viewer.join(server, await server.create({ model: 'plain', preset: 'coexistence', seed: 1 }));
  await viewer.run(100_100, true);
  // Each round lands one tick further from its checkpoint, so that the rounds cover every distance.
  const seekFrom = (first) => async (round) => {
    const sent = performance.now();
    await viewer.command({ type: 'seek', tick: first + round });
    assert.equal(viewer.keyframe.tick, first + round);
    return performance.now() - sent;
  };
  const [near, far] = await inTurns(100, seekFrom(100), seekFrom(100_000));
  await server.stop();
  yield {
    what: 'A seek to about tick 100,000',
    ours: `${figure(far, 1)} ms (${figure(far / near, 2)}×)`,
    beside: `about tick 100: ${figure(near, 1)} ms`,
  };
}
