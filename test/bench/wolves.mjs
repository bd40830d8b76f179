// The wolf-sheep model beside Mesa, Flocc and AgentScript. Those that are not among the packages are named in the environment.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ecosystemFrom } from '../../dist/shared/library.js';
import { figure, inTurns, timed } from './measure.mjs';
import { inAgentScript, inFlocc } from './peers/wolves.mjs';

const { BENCH_MESA_PYTHON, BENCH_AGENTSCRIPT } = process.env;
const [TICKS, ROUNDS, RUNS] = [100, 11, 10];
/** The numbers of the check against Mesa, at the same density on a larger board. */
const RULES = {
  size: 50,
  regrow: 15,
  sheep: { count: 400, gain: 5, breed: 8 },
  wolf: { count: 80, gain: 13, breed: 4 },
};

export function wolvesAndSheep(size = RULES.size) {
  const animal = (id, food, { count, gain, breed }) => ({
    id,
    breed,
    kind: 'animal',
    eats: { [food]: gain },
    count: Math.round(count * (size / RULES.size) ** 2),
  });
  const species = [
    { id: 'grass', kind: 'plant', regrow: RULES.regrow },
    animal('sheep', 'grass', RULES.sheep),
    animal('wolf', 'sheep', RULES.wolf),
  ];
  return ecosystemFrom({ format: 'wildlife-ecosystem', version: 1, size, species });
}

const stepping = (start) => (round) => {
  const worlds = Array.from({ length: RUNS }, (_, run) => start(round * RUNS + run));
  let [ms, turns] = [0, 0];

  for (const world of worlds) {
    for (let tick = 0; tick < TICKS; tick++) {
      turns += world.animals();
      ms += timed(() => world.step());
    }
  }
  return { ms: ms / RUNS, turns: turns / RUNS };
};

function inWildlife(seed) {
  const world = wolvesAndSheep().start({ seed });
  return { step: () => world.step(), animals: () => world.counts[1] + world.counts[2] };
}

export default async function* () {
  const sides = { Wildlife: stepping(inWildlife), Flocc: stepping(() => inFlocc(RULES)) };
  if (BENCH_AGENTSCRIPT) {
    // It makes a canvas for its colours as it loads, which a model that draws nothing never uses.
    const pen = new Proxy({}, { get: () => () => ({ data: new Uint8ClampedArray(4096), addColorStop() {} }) });
    globalThis.OffscreenCanvas = class {
      getContext = () => pen;
    };
    const { Model } = await import(pathToFileURL(`${BENCH_AGENTSCRIPT}/dist/agentscript.js`));
    sides.AgentScript = stepping(() => inAgentScript(Model, RULES));
  }
  const script = fileURLToPath(new URL('peers/mesa_wolves.py', import.meta.url));
  const python = BENCH_MESA_PYTHON && spawn(BENCH_MESA_PYTHON, [script], { stdio: ['pipe', 'pipe', 'inherit'] });
  if (python) {
    const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
    sides.Mesa = async (seed) => {
      python.stdin.write(`${JSON.stringify({ ...RULES, seed, ticks: TICKS })}\n`);
      return JSON.parse((await answers.next()).value);
    };
  }
  const turns = Object.keys(sides).map(() => 0);
  const [ours, ...theirs] = await inTurns(
    ROUNDS,
    ...Object.values(sides).map((side, at) => async (round) => {
      const result = await side(round);
      turns[at] += result.turns;
      return (result.ms * 1e6) / result.turns;
    }),
  );
  if (python) python.stdin.end();
  for (const [at, peer] of Object.keys(sides).slice(1).entries()) {
    assert.ok(
      Math.abs(turns[at + 1] / turns[0] - 1) < 0.05,
      `${peer} had ${turns[at + 1]} animals’ turns, and not about ${turns[0]}`,
    );
    yield {
      what: 'Wolves and sheep, 50×50: one animal’s turn',
      ours: `${figure(ours)} ns (${figure(theirs[at] / ours, 1)}×)`,
      beside: `${peer}: ${figure(theirs[at])} ns`,
      ...(peer === 'Mesa' && { target: '150×', met: theirs[at] / ours >= 150 }),
    };
  }
}
