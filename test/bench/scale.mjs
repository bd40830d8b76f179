import { foodChain, plain } from '../../dist/shared/library.js';
import { figure, inTurns, timed } from './measure.mjs';
import { wolvesAndSheep } from './wolves.mjs';

const TICKS = 10;
const [USUAL, LARGE] = [50, 158];
const usualCounts = Object.fromEntries(
  foodChain.parameters.filter(({ key }) => key.startsWith('count.')).map(({ key, initial }) => [key, initial]),
);
const atDensity = (counts, size) =>
  Object.fromEntries(
    Object.entries(counts).map(([key, count]) => [key, Math.round((count * size * size) / USUAL ** 2)]),
  );

const CASES = [
  [
    'animal of the wolves and sheep',
    { start: ({ seed, params }) => wolvesAndSheep(params.size).start({ seed }) },
    () => ({}),
  ],
  ['square of the Plain', plain, () => ({})],
  ['animal of the Food Chain', foodChain, (size) => atDensity(usualCounts, size)],
  [
    'animal, with unlimited reach and scarce prey',
    foodChain,
    (size) => ({
      ...atDensity(
        {
          ...usualCounts,
          'count.cricket': 20,
          'count.frog': 400,
          'count.bird': 2,
          'count.mouse': 0,
          'count.snake': 0,
          'count.hunter': 80,
        },
        size,
      ),
      'reach.frog': 2000,
      'reach.hunter': 2000,
    }),
  ],
];

/** Nanoseconds for each square or animal, over about the same number of them whatever the size. */
function cost(model, size, params, round) {
  const boards = Math.round(500 ** 2 / size ** 2);
  let [ms, units] = [0, 0];
  for (let board = 0; board < boards; board++) {
    const world = model.start({ seed: round * boards + board, params: { size, ...params(size) } });
    for (let tick = 0; tick < TICKS; tick++) {
      units +=
        model === plain
          ? size * size
          : world.counts.slice(model === foodChain ? 0 : 1).reduce((sum, count) => sum + count);
      ms += timed(() => world.step());
    }
  }
  return (ms * 1e6) / units;
}

export default async function* () {
  for (const [unit, model, params] of CASES) {
    const [usual, large] = await inTurns(
      11,
      ...[USUAL, LARGE].map((size) => (round) => cost(model, size, params, round)),
    );
    yield {
      what: `Cost for each ${unit}, at ten times the area`,
      ours: `${figure(large, 1)} ns (${figure(large / usual, 2)}×)`,
      beside: `50×50: ${figure(usual, 1)} ns`,
      target: 'at most 1.3×',
      met: large / usual <= 1.3,
    };
  }
}
