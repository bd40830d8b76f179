import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { underLoad } from './load.mjs';
import { startProcess, Viewer } from './rig.mjs';

const VIEWERS = 30;
const SECONDS = 60;
/** Someone in each room changes a parameter this often. */
const COMMAND_EVERY_MS = 10_000;
/** Neither settles. The living Food Chain, with some 1,300 animals, is the heavier. */
export const KINDS = [
  { model: 'plain', preset: 'coexistence', key: 'lifespan.fox', values: [5, 6] },
  { model: 'food-chain', preset: 'living', key: 'hunger.frog', values: [12, 11] },
];

export async function* school(count, kinds) {
  const server = await startProcess();
  const rooms = [];
  for (let room = 0; room < count; room++) {
    const { key, values, ...body } = kinds[room % kinds.length];
    const code = await server.create({ ...body, seed: room });
    rooms.push({
      code,
      key,
      values,
      viewers: await Viewer.crowd(VIEWERS, () => Viewer.join(server, code, { paced: true })),
    });
  }
  for (const { viewers } of rooms) {
    await viewers[0].command({ type: 'play' });
    await setTimeout(500 / count);
  }

  yield* await underLoad(server, `${count} rooms of 30 at 2 ticks a second`, count * VIEWERS, (send) => {
    const started = performance.now();
    return Promise.all(
      rooms.map(async ({ viewers, key, values }, room) => {
        for (let round = 0; round < (SECONDS * 1000) / COMMAND_EVERY_MS; round++) {
          await setTimeout(Math.max(0, started + (round + room / count) * COMMAND_EVERY_MS - performance.now()));
          await send(viewers[round], { type: 'params', values: { [key]: values[round % 2] } });
        }
      }),
    );
  });

  await Promise.all(rooms.map(({ viewers }) => viewers[0].command({ type: 'pause' })));
  await setTimeout(1000);
  let [got, due] = [0, 0];
  for (const { viewers, code } of rooms) {
    due += VIEWERS * (await (await server.get(code)).json()).tick;
    for (const { diffs, ws } of viewers) {
      assert.equal(ws.readyState, ws.OPEN);
      got += diffs;
    }
  }
  yield { what: '… frames that a screen skipped', ours: `${due - got} of ${due}` };
  await server.stop();
}

export default () => school(100, KINDS);
