// One pinned seed of each ready-made world. How they behave over many seeds is tested in test/statistics.
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';

// The built models, loaded by Node itself, are several times faster than anything loaded by the test runner.
const require = createRequire(import.meta.url);
const { ecosystem, ecosystemFrom, foodChain } = require('../../dist/shared/library.js');

const VERSION_1_WORLDS = require('./version-1-worlds.json');

/** Seed 1 at tick 1,000. Saved runs replay through the same rules, so a change here breaks them. */
const PINNED = {
  'wolves-and-sheep': [856, 359, 59],
  'kelp-forest': [1376, 82, 107],
  yellowstone: [222, 267, 255, 51, 51],
  pond: [730, 426, 88, 132, 118, 97, 57],
};
const PINNED_IN_VERSION_1 = {
  'wolves-and-sheep': [1562, 129, 86],
  'kelp-forest': [1469, 65, 79],
  yellowstone: [264, 213, 154, 57, 113],
  pond: [217, 335, 307, 167, 89, 99, 68],
};

function countsAfter(ticks, world) {
  for (let tick = 0; tick < ticks; tick++) world.step();
  return world.counts;
}

test.each(Object.keys(PINNED))('%s replays as it always has', (preset) => {
  expect(countsAfter(1000, ecosystem.start({ preset, seed: 1 }))).toEqual(PINNED[preset]);
});

test.each(Object.keys(PINNED))('%s replays as it always has in its version 1, which stored runs carry', (preset) => {
  expect(countsAfter(1000, ecosystemFrom(VERSION_1_WORLDS[preset]).start({ seed: 1 }))).toEqual(
    PINNED_IN_VERSION_1[preset],
  );
});

test.each([
  ['pocket-mice', [340, 473, 70, 53488372]],
  ['finches', [238, 171, 399, 48826566]],
  ['two-islands', [667, 20, 400, 0]],
])('%s replays as it always has, genes included', (preset, pinned) => {
  const world = ecosystem.start({ preset, seed: 1 });
  expect([...countsAfter(300, world), world.trait(0).mean]).toEqual(pinned);
});

test('the Food Chain’s living world replays as it always has', () => {
  expect(countsAfter(500, foodChain.start({ preset: 'living', seed: 1 }))).toEqual([338, 256, 45, 91, 71, 2]);
});

test('the pond is a web of at least six species', () => {
  const { species } = ecosystem.presets.find(({ id }) => id === 'pond').data;
  expect(species.length).toBeGreaterThanOrEqual(6);
  expect(species.filter(({ eats = {} }) => Object.keys(eats).length > 1).length).toBeGreaterThanOrEqual(3);
});
