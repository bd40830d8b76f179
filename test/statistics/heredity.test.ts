// The worlds with genes, on seeds that played no part in tuning them.
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { largestCauseIn, meanOf, percentDarkIn } from '../support/genes.ts';
import { COAT, miceAndHawks } from '../support/webs.ts';

// The built model, loaded by Node itself, is several times faster than anything loaded by the test runner.
const require = createRequire(import.meta.url);
const { ecosystem, ecosystemFrom } = require('../../dist/shared/models/ecosystem/index.js');
const { MODELS } = require('../../dist/shared/models/index.js');
const { lessonFrom } = require('../../dist/shared/lessons/shipped/index.js');
const { readOpening } = require('../../dist/shared/runs/opening.js');
const { Replay } = require('../../dist/shared/runs/replay.js');
const { selectionOf, selectionTasks } = require('../../dist/shared/runs/selection.js');
const { runTrial } = require('../../dist/shared/runs/trial.js');

const SEEDS = Array.from({ length: 20 }, (_, at) => 7001 + at);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const expectMostOf = (worlds, holds) => expect(worlds.filter(holds).length).toBeGreaterThanOrEqual(18);
const allLive = ({ counts }) => !counts.slice(1).includes(0);

function run(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) world.step();
  return world;
}

const openingOf = (id, title) =>
  readOpening(MODELS, lessonFrom(MODELS, id).steps.find((step) => step.title === title).world);

/** Returns the boards that 20 students would get in a lesson's step. */
function ownBoards(id, title) {
  const { model, run: shared, ticks } = openingOf(id, title);
  return SEEDS.map((seed) => {
    const replay = new Replay(model, { ...shared, seed });
    while (replay.tick < ticks) replay.step();
    return replay.world;
  });
}

function selectionIn({ model, run: own, ticks }) {
  return selectionOf(selectionTasks(model, own, 0, ticks).map((task) => runTrial(model, task)));
}

describe('each ready world lives to tick 1,000 and shows its effect', () => {
  test('mice are dark on the lava and light on the sand', () => {
    const worlds = SEEDS.map((seed) => run(ecosystem.start({ preset: 'pocket-mice', seed }), 1000));
    expectMostOf(worlds, (world) => allLive(world) && percentDarkIn(world).lava > 75 && percentDarkIn(world).sand < 33);
  });

  test('beaks deepen in a drought because of who starves, and stay as they are without one', () => {
    const dry = ownBoards('finches', 'Selection or chance?');
    expectMostOf(dry, (world) => meanOf(world) > 60 && largestCauseIn(world) === 'starved');
    expectMostOf(dry, (world) => allLive(run(world, 600)) && meanOf(world) > 70);
    const wet = SEEDS.map((seed) => run(ecosystem.start({ preset: 'finches', seed }), 1000));
    expectMostOf(wet, (world) => allLive(world) && Math.abs(meanOf(world) - 50) < 7);
  });

  test('the small island loses either allele, and the large island keeps both', () => {
    const worlds = ownBoards('drift', 'Your own islands');
    const hasLostOne = (world, gene) => world.trait(gene).copies.includes(0);
    expect(worlds.filter((world) => hasLostOne(world, 0)).length).toBeGreaterThanOrEqual(17);
    expectMostOf(worlds, (world) => allLive(run(world, 400)) && hasLostOne(world, 0) && !hasLostOne(world, 1));
    expect(Math.abs(worlds.filter((world) => meanOf(world) === 100).length - 10)).toBeLessThanOrEqual(5);
  });
});

test('"Selection or chance?" finds selection among the finches, and chance on the small island', () => {
  expect(selectionIn(openingOf('finches', 'Selection or chance?')).verdict).toBe('beyondChance');
  const { verdict, asFar, others } = selectionIn(openingOf('drift', 'Was it selection?'));
  expect([verdict, asFar > 30, Math.min(...others) < -40, Math.max(...others) > 40]).toEqual([
    'withinChance',
    true,
    true,
    true,
  ]);
});

test.each([
  ['hawks on dark ground', miceAndHawks(), 67, 83],
  ['hawks on light ground', miceAndHawks([COAT], { shade: 0 }), 0, 9],
  ['a coat that is not inherited', miceAndHawks([{ ...COAT, inherited: false }]), 16, 23],
])('with %s, the median percent of dark mice at tick 300 is as expected', (_, file, least, most) => {
  const dark = median(SEEDS.map((seed) => meanOf(run(ecosystemFrom(file).start({ seed }), 300))));
  expect(dark).toBeGreaterThanOrEqual(least);
  expect(dark).toBeLessThanOrEqual(most);
});
