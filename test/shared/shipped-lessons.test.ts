// Each shipped lesson is run, and held to what it tells the teacher will happen.

import { describe, expect, test } from 'vitest';
import { pairsOf } from '../../client/features/real-data/comparison.ts';
import { measurePairs } from '../../client/features/real-data/measure.ts';
import { worldStepOf } from '../../shared/lessons/lesson.ts';
import { isPrediction } from '../../shared/lessons/question.ts';
import { lessonFrom, SHIPPED } from '../../shared/lessons/shipped/index.ts';
import { MEAN_UNIT } from '../../shared/models/genes.ts';
import { MODELS } from '../../shared/models/index.ts';
import { fitOf } from '../../shared/real-data/fit.ts';
import { readOpening } from '../../shared/runs/opening.ts';
import { Replay } from '../../shared/runs/replay.ts';
import { largestCauseIn, meanOf, percentDarkIn } from '../support/genes.ts';

const set = (values) => ({ type: 'params', values });
const disturb = (kind, species, amount = null) => ({ type: 'disturb', kind, species, amount });
const mean = (counts) => counts.reduce((sum, count) => sum + count) / counts.length;

/** Plays a step as its first question does, or else with this change and for these ticks. Counts start at tick 0. */
function play(id, title, options) {
  const lesson = lessonFrom(MODELS, id);
  const index = lesson.steps.findIndex((step) => step.title === title);
  const { change, ticks = 0 } = options ?? lesson.steps[index].questions[0];
  const { model, run, ticks: from } = readOpening(MODELS, lesson.steps[worldStepOf(lesson, index)].world);
  const replay = new Replay(model, {
    ...run,
    changes: [...run.changes, ...[change ?? []].flat().map((one) => ({ tick: from, ...one }))],
  });
  const rows = [replay.world.counts];
  while (replay.tick < from + ticks) {
    replay.step();
    rows.push(replay.world.counts);
  }
  const lines = Object.fromEntries(model.species.map((one, at) => [one.id, rows.map((row) => row[at])]));
  const extinct = Object.keys(lines).filter((species) => lines[species].at(-1) === 0);
  const deaths = (species, label) =>
    model.causes
      .filter((cause) => model.species[cause.species].id === species && cause.label === label)
      .reduce((sum, { event }) => sum + replay.world.tally.total[event], 0);
  return { ...lines, extinct, deaths, world: replay.world, model, rows };
}

test.each(SHIPPED)('$id takes 45 minutes of predicting, observing and explaining', ({ id }) => {
  const { question, notes, wrongIdeas, standards, ages, steps } = lessonFrom(MODELS, id);
  const questions = steps.flatMap((step) => step.questions);
  expect(steps.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(45);
  expect([question, notes, ages, wrongIdeas[0], ...steps.map((step) => step.notes)]).not.toContain(undefined);
  expect([questions.some(isPrediction), questions.at(-1).kind]).toEqual([true, 'text']);
  for (const standard of standards)
    expect(standard).toMatch(/^(MS-LS2-[1-5]|MS-LS4-[46]|HS-LS2-[1267]|HS-LS3-3|HS-LS4-[234]): /);
});

test('between them they use all three models', () => {
  const used = SHIPPED.map(({ lesson }) => readOpening(MODELS, lesson.steps[0].world).model.id);
  expect(new Set(used)).toEqual(new Set(MODELS.map(({ id }) => id)));
});

describe('what the teacher is told', () => {
  test('of the foxes', () => {
    const small = play('foxes', 'Read one square').world;
    expect([small.pieceAt(1 * 6 + 4).label, small.pieceAt(2 * 6 + 2).label]).toEqual(['B0', 'R0']);
    const { fox, rabbit, deaths } = play('foxes', 'Predict the foxes');
    expect([fox.indexOf(0), rabbit.at(-1) > 2 * rabbit[0]]).toEqual([21, true]);
    const causes = ['Starved: too few rabbits', 'Attacked by badgers', 'Old age'];
    expect(causes.map((label) => deaths('fox', label))).toEqual([1540, 154, 136]);
    const saved = (values) => play('foxes', 'Save the foxes', { change: set(values), ticks: 95 }).fox.at(-1) > 0;
    expect([saved({ 'lifespan.fox': 9 }), saved({ 'spread.rabbit': 3 })]).toEqual([false, true]);
  });

  test('of the otters', () => {
    expect(play('otters', 'Life in the forest', { ticks: 1000 }).extinct).toEqual([]);
    const { kelp, urchin } = play('otters', 'Take the otters away');
    const [before, after] = [mean(kelp.slice(0, 200)), mean(kelp.slice(200))];
    expect(Math.abs(before - 1000)).toBeLessThan(100);
    expect(after).toBeLessThan(Math.min(300, before / 3));
    expect(mean(urchin.slice(200))).toBeGreaterThan(3 * mean(urchin.slice(0, 200)));
    expect(play('otters', 'Show your evidence', {}).kelp).toEqual(kelp);
    const fed = play('otters', 'Bring the kelp back', { change: set({ 'regrow.kelp': 14 }), ticks: 150 });
    expect(mean(fed.kelp.slice(450))).toBeLessThan(300);
    expect(mean(fed.urchin.slice(450)) / mean(urchin.slice(250))).toBeCloseTo(2, 0);
    const back = play('otters', 'Bring the kelp back', { change: disturb('release', 'otter', 20), ticks: 150 });
    expect(mean(back.kelp.slice(500))).toBeGreaterThan(900);
    const withDens = (dens) =>
      mean(play('otters', 'Life in the forest', { change: set({ 'dens.otter': dens }), ticks: 300 }).kelp.slice(100));
    expect([withDens(40) < 350, withDens(120) > 900]).toEqual([true, true]);
  });

  test('of the sheep', () => {
    const { sheep } = play('sheep', 'Ten sheep');
    const level = sheep.slice(100);
    expect(Math.max(...sheep.slice(50, 70))).toBeGreaterThan(1000);
    expect([Math.min(...level) >= 750, Math.max(...level) <= 950, Math.abs(mean(level) - 850) < 30]).not.toContain(
      false,
    );
    expect(Math.max(...play('sheep', 'Add more sheep').sheep.slice(220))).toBeLessThan(950);
    const flock = (values) =>
      mean(play('sheep', 'Grow the population', { change: set(values), ticks: 150 }).sheep.slice(260));
    expect(flock({ 'breed.sheep': 22 })).toBeLessThan(1.1 * mean(level));
    expect(Math.abs(flock({ 'regrow.grass': 6 }) - 1450)).toBeLessThan(75);
    expect(Math.abs(flock({ 'regrow.grass': 22 }) - 450)).toBeLessThan(50);
    const hunted = play('sheep', 'Wolves');
    expect([hunted.extinct, Math.max(...hunted.sheep) < 650, Math.abs(mean(hunted.sheep) - 300) < 50]).toEqual([
      [],
      true,
      true,
    ]);
  });

  test('of the energy', () => {
    const accounts = play('energy', 'Who eats whom').world.energy();
    const sum = (level, entry) => accounts.reduce((all, one) => all + (one.level === level ? one.total[entry] : 0), 0);
    const pyramid = [0, 1, 2, 3].map((level) => sum(level, 'takenIn'));
    expect(pyramid).toEqual(pyramid.toSorted((a, b) => b - a));
    expect(Math.round((100 * pyramid[3]) / pyramid[0])).toBe(5);
    expect([sum(2, 'spent') > 0.6 * pyramid[2], sum(2, 'passedOn') < 0.2 * pyramid[2]]).toEqual([true, true]);
    const fed = (upkeep) =>
      mean(play('energy', 'Hungrier otters', { change: set({ 'upkeep.otter': upkeep }), ticks: 200 }).otter.slice(400));
    expect(fed(0.5)).toBeGreaterThan(65);
    expect(fed(1.5)).toBeLessThan(0.5 * fed(1));
    const dark = play('energy', 'No more sunlight');
    const halved = (id) => dark[id].findIndex((count, tick) => tick > 300 && count < dark[id][300] / 2);
    const halvedBy = (...ids) => Math.max(...ids.map(halved));
    expect(dark.extinct).toEqual(expect.arrayContaining(['shrimp', 'snail', 'fish', 'frog', 'otter']));
    expect([
      halvedBy('shrimp', 'snail') < halvedBy('fish', 'frog'),
      halvedBy('fish', 'frog') < halvedBy('otter'),
    ]).toEqual([true, true]);
  });

  test('of the frogs', () => {
    const mild = play('frogs', 'A disease');
    expect([mild.extinct, Math.max(...mild.frog.slice(101, 121)) > 300]).toEqual([[], true]);
    const { extinct, cricket, bird, mouse, snake } = play('frogs', 'A worse disease');
    expect([extinct, mouse.indexOf(0) < snake.indexOf(0)]).toEqual([['frog', 'mouse', 'snake'], true]);
    expect([cricket.at(-1) > 2 * mean(cricket.slice(0, 100)), bird.at(-1) > bird[100]]).toEqual([true, true]);
    const lost = (id) =>
      play('frogs', 'Which loss matters most?', { change: disturb('remove', id), ticks: 60 }).extinct;
    expect([lost('bird'), lost('snake'), lost('cricket')]).toEqual([
      ['bird'],
      ['snake'],
      ['cricket', 'frog', 'bird', 'mouse', 'snake'],
    ]);
  });

  test('of the mice', () => {
    const hunted = play('mice', 'Be the hawk', {});
    expect([hunted.hawk[0], Math.abs(meanOf(hunted.world) - 50) < 7]).toEqual([0, true]);
    const { world } = play('mice', 'Predict the coats');
    expect([world.trait(0).meanAtStart < 25 * MEAN_UNIT, meanOf(world) > 75, largestCauseIn(world)]).toEqual([
      true,
      true,
      'eaten',
    ]);
    expect(play('mice', 'Find the cause', {}).world.trait(0)).toEqual(world.trait(0));
    const split = play('mice', 'Sand and lava', {}).world;
    const { sand, lava } = percentDarkIn(split);
    expect(split.traitByShade(0)).toEqual([expect.closeTo(sand), expect.closeTo(lava)]);
    expect([sand < 25, lava > 75]).toEqual([true, true]);
  });

  test('of the finches', () => {
    expect(Math.abs(meanOf(play('finches', 'No two beaks alike', { ticks: 300 }).world) - 50)).toBeLessThan(3);
    const { grass, finch, world } = play('finches', 'A drought begins');
    expect([grass[150], finch[150] < 0.8 * finch[100]]).toEqual([0, true]);
    expect([meanOf(world) > 60, largestCauseIn(world)]).toEqual([true, 'starved']);
    const change = set({ 'inherited.finch.beak': 'off' });
    const control = play('finches', 'Take inheritance away', { change, ticks: 300 }).world;
    expect([Math.abs(meanOf(control) - 50) < 5, control.trait(0).parts.starved > 0]).toEqual([true, true]);
  });

  test('of the islands', () => {
    const { world, small, large } = play('drift', 'Predict the islands');
    expect([Math.round(mean(small) / 10), Math.round(mean(large) / 100)]).toEqual([2, 4]);
    expect([world.trait(0).copies[1], world.trait(1).copies.includes(0)]).toEqual([0, false]);
    expect(meanOf(play('drift', 'Was it selection?', {}).world)).toBe(0);
  });

  test('of the moths', () => {
    const { oak, squirrel, moth } = play('invader', 'The moths arrive');
    const halved = (counts) => counts.findIndex((count, tick) => tick > 100 && count < counts[100] / 2);
    expect([
      Math.round(squirrel[100] / 100),
      squirrel[300] < 60,
      moth[300] > 400,
      halved(oak) < halved(squirrel),
    ]).toEqual([3, true, true, true]);
    const left = (change) => play('invader', 'Fight back', { change, ticks: 150 });
    const [sprayed, hunted] = [left(disturb('disease', 'moth', 50)), left(disturb('release', 'bird', 20))];
    expect([
      sprayed.moth[300] > 400,
      sprayed.squirrel[300] < 100,
      hunted.moth[300] > 0,
      hunted.squirrel[300] > 200,
    ]).not.toContain(false);
  });

  test('of the rivals', () => {
    expect(Math.abs(mean(play('rivals', 'Sheep alone', {}).sheep.slice(100)) - 500)).toBeLessThan(50);
    const { sheep, rabbit, extinct } = play('rivals', 'Add the rabbits');
    expect([sheep[50] > sheep[0], extinct]).toEqual([true, ['sheep']]);
    const tried = (values) => play('rivals', 'Save the sheep', { change: set(values), ticks: 300 });
    const fed = tried({ 'regrow.grass': 10 });
    expect([fed.extinct, Math.round(fed.rabbit[300] / rabbit[300])]).toEqual([['sheep'], 2]);
    const thrifty = tried({ 'upkeep.sheep': 0.6 });
    expect([thrifty.sheep[300] > 500, thrifty.rabbit[300] < 50]).toEqual([true, true]);
    const apart = play('rivals', 'A second food', {});
    expect(Math.min(apart.sheep[600], apart.rabbit[600])).toBeGreaterThan(50);
  });

  test('of the lynx', () => {
    const { data } = lessonFrom(MODELS, 'lynx').steps[0];
    const [gentle, keen] = ['Make it fit better', 'Judge the model'].map((title) => {
      const { model, rows, extinct } = play('lynx', title, {});
      const fit = fitOf(model, data, rows);
      const [realHares, hares, realLynx, lynx] = measurePairs(pairsOf(model, data, rows, fit), [1900, 1920]).map(
        ({ values: [cycle, lag, swing] }) => ({ cycle, lag, swing }),
      );
      return { gap: fit.gap, extinct, realHares, hares, realLynx, lynx };
    });
    expect([keen.realHares.cycle, keen.realLynx.cycle, keen.realLynx.lag].map(Math.round)).toEqual([10, 11, 2]);
    expect([gentle.extinct, gentle.hares.swing > 30, gentle.hares.swing < gentle.realHares.swing / 2]).toEqual([
      [],
      true,
      true,
    ]);
    expect([Math.round(gentle.gap / 10), keen.gap > 30, keen.gap < 45]).toEqual([5, true, true]);
    expect([keen.lynx.lag > keen.realLynx.lag, keen.lynx.swing < keen.realLynx.swing]).toEqual([true, true]);
  });

  test('of the ducks', () => {
    const { duck, rabbit } = play('ducks', 'The obvious plan');
    expect([duck[100] < duck[50], duck[400] < 20, rabbit[400] > 750]).toEqual([true, true, true]);
    const isMet = (...change) => play('ducks', 'Design and test a plan', { change, ticks: 300 }).duck[400] >= 250;
    const ducks = (count) => disturb('release', 'duck', count);
    expect([
      isMet(disturb('remove', 'fox'), ducks(20)),
      isMet(disturb('remove', 'rabbit'), ducks(20)),
      isMet(set({ 'dens.rabbit': 20 }), ducks(100)),
      isMet(set({ 'dens.fox': 20 }), ducks(100)),
      isMet(set({ 'dens.fox': 20, 'dens.rabbit': 20 })),
    ]).toEqual([false, false, false, false, true]);
  });
});
