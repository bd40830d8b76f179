// Thirty-five players, who steer on every tick and take another animal as soon as theirs dies.
import { once } from 'node:events';
import { figure } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const [PLAYERS, SPEED, TICKS] = [35, 5, 100];
const TEN_MINUTES = 600 * SPEED;

const WORLDS = [
  [{ model: 'ecosystem', preset: 'kelp-forest', seed: 1 }, ['urchin', 'otter']],
  [{ model: 'food-chain', preset: 'living', seed: 1 }, ['cricket', 'frog', 'bird', 'mouse', 'snake']],
];

/** The bytes a tick that reach each screen, answers to its own commands included. */
async function measure(server, world, species) {
  const code = await server.create(world);
  const players = await Viewer.crowd(PLAYERS, () => Viewer.join(server, code, { paced: true }));
  const [first] = players;
  await first.command({ type: 'speed', ticksPerSecond: SPEED });
  for (const [at, player] of species ? players.entries() : []) {
    const adopt = () => player.command({ type: 'adopt', species: species[at % species.length] }).catch(() => undefined);
    await adopt();
    const way = () => ({ rows: ((at + player.diffs) % 3) - 1, cols: at % 2 ? 1 : -1 });
    player.on('diff', () => player.command({ type: 'steer', ...way() }).catch(adopt));
  }
  const running = first.run(TICKS + 1);
  await once(first, 'diff');
  const [before, { cpuMs }] = [players.map(({ ws }) => ws._socket.bytesRead), await server.ask()];
  await running;
  const each = players.map(({ ws }, at) => (ws._socket.bytesRead - before[at]) / TICKS).sort((a, b) => a - b);
  const cpu = ((await server.ask()).cpuMs - cpuMs) / TICKS;
  const { changes } = await (await server.get(`${code}/runs/1`)).json();
  for (const player of players) player.removeAllListeners('diff');
  return { median: each[PLAYERS >> 1], most: each.at(-1), cpu, recorded: JSON.stringify(changes).length / TICKS };
}

export default async function* () {
  const server = await startProcess();
  for (const [world, species] of WORLDS) {
    const [played, unplayed] = [await measure(server, world, species), await measure(server, world)];
    const ratio = played.median / unplayed.median;
    yield {
      what: `Bytes a tick to one of 35 players, ${world.preset}`,
      ours: `${figure(played.median)} (${figure(ratio, 2)}×), and ${figure(played.most)} at most; ${figure(played.cpu, 1)} ms of CPU a tick`,
      beside: `unplayed: ${figure(unplayed.median)}; ${figure(unplayed.cpu, 1)} ms`,
      target: '1.5×',
      met: ratio <= 1.5,
    };
    const bytes = played.recorded * TEN_MINUTES;
    yield {
      what: 'Ten minutes of that, in a run file',
      ours: `${figure(bytes / 1000)} kB`,
      target: '500 kB',
      met: bytes <= 500_000,
    };
  }
  await server.stop();
}
