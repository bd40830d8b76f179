import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';

// The built model, loaded by Node itself, is several times faster than anything loaded by the test runner.
const require = createRequire(import.meta.url);
const { swingOf } = require('../../dist/shared/models/ecosystem/balance-trial.js');
const { ecosystem } = require('../../dist/shared/models/ecosystem/index.js');

const SEEDS = Array.from({ length: 20 }, (_, at) => at + 1);
const FEW_SEEDS = SEEDS.slice(0, 4);

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const webOf = (preset) => ecosystem.presets.find(({ id }) => id === preset).data;

/** By species' id, its count in each tick. `before` may change the world before a tick. */
function run(options, ticks, before) {
  const world = ecosystem.start(options);
  const rows = [world.counts];
  for (let tick = 0; tick < ticks; tick++) {
    before?.(world, tick);
    world.step();
    rows.push(world.counts);
  }
  return Object.fromEntries(webOf(options.preset).species.map(({ id }, place) => [id, rows.map((row) => row[place])]));
}

const known = new Map();
function usualRuns(preset) {
  if (!known.has(preset))
    known.set(
      preset,
      SEEDS.map((seed) => run({ preset, seed }, 1000)),
    );
  return known.get(preset);
}

const remove = (world, species) => world.disturb({ kind: 'remove', species, amount: world.counts[species] });

describe.each(['wolves-and-sheep', 'kelp-forest', 'yellowstone', 'pond'])('%s', (preset) => {
  test('keeps every species to tick 1,000 on at least 18 of 20 seeds', () => {
    const lived = usualRuns(preset).filter((counts) => Object.values(counts).every((of) => !of.includes(0)));
    expect(lived.length).toBeGreaterThanOrEqual(18);
  });

  test('every species rises and falls, with no more animals than a board can show', () => {
    const runs = usualRuns(preset);
    const { species } = webOf(preset);
    for (const { id } of species) expect.soft(mean(runs.map((counts) => swingOf(counts[id]))), id).toBeGreaterThan(0.2);
    const animals = species.filter(({ kind }) => kind === 'animal').map(({ id }) => id);
    const totals = runs.flatMap((counts) =>
      counts[animals[0]].map((_, tick) => animals.reduce((sum, id) => sum + counts[id][tick], 0)),
    );
    expect(Math.max(...totals)).toBeLessThanOrEqual(1200);
  });
});

test('wolves rise and fall well after sheep', () => {
  const standardised = (values) => {
    const centred = values.map((value) => value - mean(values));
    const spread = Math.hypot(...centred);
    return centred.map((value) => value / spread);
  };
  const pairs = usualRuns('wolves-and-sheep').map(({ sheep, wolf }) => [sheep, wolf].map(standardised));
  const correlation = (lag) =>
    mean(pairs.map(([sheep, wolf]) => sheep.reduce((sum, value, tick) => sum + value * (wolf[tick + lag] ?? 0), 0)));
  expect(correlation(40)).toBeGreaterThan(0.6);
  expect(correlation(0)).toBeLessThan(0.3);
  expect(correlation(-40)).toBeLessThan(-0.3);
});

describe.each(FEW_SEEDS)('cascades on seed %i', (seed) => {
  const preset = 'kelp-forest';

  test('with no otters from the start, kelp is half or less by tick 300', () => {
    const { kelp } = run({ preset, seed, params: { 'count.otter': 0 } }, 300);
    expect(kelp[300]).toBeLessThanOrEqual(Math.min(kelp[0], usualRuns(preset)[seed - 1].kelp[300]) / 2);
  });

  test('removing the otters halves the kelp within 300 ticks, and releasing some brings it back', () => {
    const { kelp } = run({ preset, seed }, 900, (world, tick) => {
      if (tick === 300) remove(world, 2);
      if (tick === 600) world.disturb({ kind: 'release', species: 2, amount: 20 });
    });
    expect(kelp[600]).toBeLessThanOrEqual(kelp[300] / 2);
    expect(kelp[900]).toBeGreaterThanOrEqual(kelp[600] * 2);
  });

  test('without wolves, elk rise, and willows and beavers fall', () => {
    const without = run({ preset: 'yellowstone', seed }, 700, (world, tick) => tick === 300 && remove(world, 4));
    const ratio = (id) => mean(without[id].slice(450)) / mean(usualRuns('yellowstone')[seed - 1][id].slice(200));
    expect(ratio('elk')).toBeGreaterThan(2);
    expect(ratio('willow')).toBeLessThan(0.5);
    expect(ratio('beaver')).toBeLessThan(0.6);
  });
});
