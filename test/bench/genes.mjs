// What genes cost: in time for each animal's turn, in bytes for each diff, and in memory over a long run.
import { ecosystem, ecosystemFrom } from '../../dist/shared/library.js';
import { figure, inTurns, timed } from './measure.mjs';

const TICKS = 300;
const LONG_RUN = 100_000;

const webOf = (preset) => ecosystem.presets.find(({ id }) => id === preset).data;
const withoutGenes = (web) => ({ ...web, species: web.species.map(({ genes: _, ...one }) => one) });

/** Returns the nanoseconds for each animal's turn, and the bytes of the mean diff. */
function play(web, seed) {
  const model = ecosystemFrom(web);
  const world = model.start({ seed });
  let [ms, turns, bytes] = [0, 0, 0];
  for (let tick = 0; tick < TICKS; tick++) {
    turns += world.counts.reduce((sum, count, at) => sum + (model.species[at].ground ? 0 : count), 0);
    ms += timed(() => world.step());
    bytes += world.diff().length;
  }
  return { ns: (1e6 * ms) / turns, bytes: bytes / TICKS };
}

function heapAfter(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) world.step();
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

export default async function* () {
  for (const preset of ['pocket-mice', 'finches', 'two-islands']) {
    const webs = [webOf(preset), withoutGenes(webOf(preset))];
    const [ours, plain] = await inTurns(21, ...webs.map((web) => (round) => play(web, round).ns));
    yield {
      what: `An animal's turn in ${preset}`,
      ours: `${figure(ours)} ns (${figure(ours / plain, 2)}×)`,
      beside: `without its genes: ${figure(plain)} ns`,
      target: 'at most 1.5×',
      met: ours / plain <= 1.5,
    };
    const [bytes, plainBytes] = webs.map((web) => play(web, 1).bytes);
    yield {
      what: `A diff in ${preset}`,
      ours: `${figure(bytes, 1)} bytes`,
      beside: `without: ${figure(plainBytes, 1)}`,
    };
  }
  const world = ecosystem.start({ preset: 'pocket-mice', seed: 1 });
  const [early, late] = [LONG_RUN / 10, (9 * LONG_RUN) / 10].map((ticks) => heapAfter(world, ticks));
  yield {
    what: `Heap after 100,000 ticks of pocket-mice, with ${world.counts[1]} mice alive`,
    ours: `${figure(late, 1)} MB (${figure(late / early, 2)}×)`,
    beside: `after the first tenth: ${figure(early, 1)} MB`,
    target: 'at most 1.2×',
    met: late / early <= 1.2,
  };
}
