// The page's own connection code behind 64 kbit/s, with 400 ms of delay each way, beside a viewer on a good link.
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { MODELS } from '../../dist/shared/models/index.js';
import { slowLink } from '../support/slow-link.mjs';
import { figure, median } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const WATCH_MS = 30_000;
const PLAIN = { model: 'plain', preset: 'coexistence', seed: 1 };
const LIVING = { model: 'food-chain', preset: 'living', seed: 1 };

const load = async (name) =>
  (await runnerImport(fileURLToPath(new URL(`../../client/connection/${name}.ts`, import.meta.url)))).module;
const [{ Connection }, { openSocket }] = [await load('connection'), await load('socket')];

async function watch(server, { body, size, speed, transport = 'websocket' }) {
  const code = await server.create({ ...body, params: { size } });
  const host = await Viewer.join(server, code, { paced: true });
  await host.command({ type: 'speed', ticksPerSecond: speed });
  // For a chart that is nearly full.
  if (size === 50) await host.run(390, true);
  const link = await slowLink(Number(new URL(server.url).port));
  const token = randomUUID();
  const socket = openSocket(link.url, code, () => ({ token }), { transports: [transport] });
  const screen = new Connection(socket, { models: MODELS, onChange: () => undefined });
  let drops = 0;
  socket.on('disconnect', () => drops++);
  while (screen.link.state !== 'live') await setTimeout(50);

  const first = screen.replica.frame.tick;
  const shownAt = [];
  host.on('diff', () => shownAt.push(performance.now()));
  await host.command({ type: 'play' });
  const lags = [];
  let said = 0;
  for (const end = performance.now() + WATCH_MS; performance.now() < end; await setTimeout(20)) {
    // The age of the oldest tick that the good link has shown and the slow one has not.
    lags.push((performance.now() - (shownAt[screen.replica.frame.tick - first] ?? performance.now())) / 1000);
    if (screen.link.behind) said++;
  }
  const [worst, dropped, ticks] = [Math.max(...lags), drops, shownAt.length];
  await host.command({ type: 'pause' });
  screen.close();
  link.close();
  return {
    what: `Lag at 64 kbit/s: ${body.preset}, ${size}×${size}, ${speed} ticks a second, ${transport}`,
    ours: `${figure(median(lags), 1)} s, at worst ${figure(worst, 1)} s; dropped ${dropped} times; says so ${figure((100 * said) / lags.length)}% of the time`,
    beside: `a good link: ${figure((ticks * 1000) / WATCH_MS, 1)} ticks a second`,
    target: size === 50 ? 'connected, and under 3 s' : 'connected, and says if it is behind',
    met: dropped === 0 && (worst < 3 || (size > 50 && said > 0)),
  };
}

export default async function* () {
  const server = await startProcess();
  const both = (cases) => [PLAIN, LIVING].flatMap((body) => cases.map((settings) => ({ body, ...settings })));
  const rounds = [
    both([...[2, 10, 30].map((speed) => ({ size: 50, speed })), { size: 50, speed: 30, transport: 'polling' }]),
    both([100, 200].map((size) => ({ size, speed: 10 }))),
  ];
  for (const round of rounds) yield* await Promise.all(round.map((settings) => watch(server, settings)));
  await server.stop();
}
