// How long the heaviest things that a room allows hold the server's event loop, and with it every other room.
import { figure, median } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const TARGET_MS = 50;
const ROUNDS = 3;

const sheep = (params) => ({
  model: 'ecosystem',
  seed: 1,
  params: { size: 200, 'count.wolf': 0, 'upkeep.sheep': 0.01, ...params },
});
const NOBODY = Object.fromEntries(
  ['cricket', 'frog', 'bird', 'mouse', 'snake', 'hunter'].map((id) => [`count.${id}`, 0]),
);
const chain = (params) => ({ model: 'food-chain', seed: 1, params: { size: 200, ...NOBODY, ...params } });
const FIRE = { type: 'disturb', kind: 'fire', species: null, amount: 1 };

/** Each is at the limit on work, or grows until it is. */
const BOARDS = {
  'sheep that breed until the room pauses': [sheep({ 'breed.sheep': 40, 'gain.grass.sheep': 100 }), 40],
  'sheep that look ten squares ahead': [
    sheep({ 'count.sheep': 2000, 'breed.sheep': 0, 'speed.sheep': 5, 'sight.sheep': 10, 'share.grass': 0 }),
    10,
  ],
  '32,000 sheep and wolves on four squares': [
    sheep({ water: 99.99, 'count.sheep': 20_000, 'count.wolf': 12_000, 'catch.wolf': 100 }),
    5,
  ],
  'the Food Chain, `living`': [{ model: 'food-chain', preset: 'living', seed: 1, params: { size: 200 } }, 120],
  'a board full of crickets': [chain({ 'count.cricket': 40_000 }), 10],
  'birds that reach across the board': [chain({ 'count.cricket': 6000, 'count.bird': 2800, 'reach.bird': 2000 }), 5],
  'hunters among birds': [chain({ 'count.bird': 10_000, 'count.hunter': 3400, 'reach.hunter': 2000 }), 5],
};

export default async function* () {
  const server = await startProcess();
  const fileOf = async (body) => (await server.get(`${await server.create(body)}/runs/1`)).json();
  const join = async (body) => {
    const { code, hostKey } = await server.post(body);
    return Viewer.join(server, code, { paced: true, hostKey });
  };
  /** The median over a few rounds, since any one may meet a pause of the whole machine. */
  const row = async (what, act) => {
    const holds = [];
    for (let round = 0; round < ROUNDS; round++) {
      await server.ask();
      await (await act()).leave();
      holds.push((await server.ask()).longestHoldMs);
    }
    const hold = median(holds);
    return {
      what: `Longest hold: ${what}`,
      ours: `${figure(hold)} ms`,
      target: `about ${TARGET_MS} ms`,
      met: hold <= 1.2 * TARGET_MS,
    };
  };

  for (const [what, [body, ticks]] of Object.entries(BOARDS)) {
    yield await row(what, async () => {
      const host = await join(body);
      await host.run(ticks, true);
      await host.command(FIRE);
      await host.command({ type: 'seek', tick: 1 });
      return host;
    });
  }
  const quiet = await fileOf(sheep({}));
  yield await row('a run file with 500 fires in one tick', async () => {
    const host = await join({ ...quiet, ticks: 2, changes: new Array(500).fill({ tick: 1, ...FIRE }) });
    await host.run(2, true);
    return host;
  });
  const params = { ...quiet.params, water: 99.99, 'count.sheep': 80_000, 'count.wolf': 80_000 };
  yield await row('a run file with 160,000 animals on four squares', () => join({ ...quiet, params, ticks: 1 }));
  await server.stop();
}
