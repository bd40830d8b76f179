import { describe, expect, test } from 'vitest';
import { ecosystem, ecosystemFrom, foodChain, plain } from '../../shared/library.ts';
import { Random } from '../../shared/models/random.ts';
import { modelOfPreset } from '../../shared/models/setup.ts';
import { differencesOf } from '../../shared/runs/differences.ts';
import {
  conclusionOf,
  experimentTable,
  measureOf,
  quartilesOf,
  tasksOf,
  valuesBetween,
} from '../../shared/runs/experiment.ts';
import { friedmanPValue } from '../../shared/runs/friedman.ts';
import { startRun } from '../../shared/runs/start.ts';
import { runTrial } from '../../shared/runs/trial.ts';
import { quantile, summarise } from '../../shared/statistics.ts';
import { inWords } from '../../shared/text/message.ts';
import { csvLine } from '../../shared/text/table.ts';
import { wildlife } from '../support/processes.ts';
import { meadow } from '../support/webs.ts';

const runOf = (model, params = {}, seed = 1) => startRun(model, { seed, params }, 200).run;

function experiment(model, params, key, values, seeds, ticks, measure) {
  const design = { base: runOf(model, params), vary: { key, values }, seeds, ticks };
  const trials = tasksOf(design).map((task) => runTrial(model, task));
  const results = values.map((_, at) =>
    trials.slice(at * seeds.length, (at + 1) * seeds.length).map((trial) => measureOf(model, measure, trial)),
  );
  return { design, trials, results, conclusion: conclusionOf(model, { key, ticks, measure }, values, results) };
}

const seedsFrom = (first, length) => Array.from({ length }, (_, at) => first + at);

describe('the statistics', () => {
  test('quantiles are those of numpy.percentile', () => {
    const quantiles = [0.1, 0.25, 0.5, 0.75, 0.9].map((share) => quantile([3, 1, 4, 1, 5, 9, 2, 6, 5, 3], share));
    expect(quantiles).toEqual([1, 2.25, 3.5, 5, expect.closeTo(6.3, 9)]);
  });

  test('a span includes both of its ends', () => {
    expect(summarise([[9], [4], [10], [1], [7]], 0, 1, 3)).toEqual({ mean: 5, least: 1, greatest: 10, change: -3 });
  });

  // With SciPy's ranks, 504 of all 7,776 orders are as far apart. Its friedmanchisquare gives 0.0657.
  test('the chance of luck is that of counting every order', () => {
    const rows = [
      [12, 15, 19],
      [14, 13, 22],
      [9, 16, 16],
      [11, 18, 17],
      [13, 13, 21],
    ];
    expect(friedmanPValue(rows)).toBeCloseTo(504 / 7776, 12);
  });

  // Each is twice the tail of the binomial distribution.
  test.each([
    [18, 25, 0.0432853],
    [17, 25, 0.1077521],
    [60, 100, 0.0568879],
    [61, 100, 0.0352002],
  ])('with two settings, %d wins in %d has the exact chance of the sign test', (wins, seeds, chance) => {
    const rows = seedsFrom(0, seeds).map((seed) => (seed < wins ? [1, 2] : [2, 1]));
    expect(friedmanPValue(rows)).toBeCloseTo(chance, 6);
  });

  // Ten settings are too many to count every order. With two seeds this is Spearman's test, one-sided, for which
  // counting all 3,628,800 orders gives the chances below.
  test.each([
    [[8, 0, 1, 2, 3, 4, 5, 6, 7, 9], 0.04814],
    [[8, 1, 0, 2, 3, 4, 5, 6, 7, 9], 0.05244],
  ])('an estimate for %j falls on the right side of 0.05', (order, chance) => {
    const estimate = friedmanPValue([seedsFrom(0, 10), order]);
    expect(estimate < 0.05).toBe(chance < 0.05);
    expect(Math.abs(estimate - chance)).toBeLessThan(0.002);
  });

  test('an extinction that has not come is later than any that has', () => {
    expect(quartilesOf({ what: 'extinction' }, [10, null, 30, 20, null])).toEqual({ low: 20, median: 30, high: null });
    expect(quartilesOf({ what: 'extinction' }, [10, null]).median).toBeNull();
    expect(quartilesOf({ what: 'survival' }, [100, 0, 0, 0]).median).toBe(25);
  });
});

describe('the sentence', () => {
  const axes = { key: 'lifespan.fox', ticks: 9, measure: { what: 'final', species: 'fox' } };
  const NOISE = {
    even: (random) => random.below(1000),
    'mostly ties': (random) => (random.percent(15) ? 100 : 0),
    'skewed, and alike for one seed': (random, seed) => seed * 50 + random.below(30) ** 2,
  };

  test.each(Object.keys(NOISE))(
    'claims an effect in about 5% of 400 experiments at most, on noise that is %s',
    (name) => {
      const random = Random.seeded(7);
      const claims = () => {
        const results = [1, 2, 3].map(() => seedsFrom(0, 10).map((seed) => NOISE[name](random, seed)));
        return /effect|some/.test(conclusionOf(plain, axes, [1, 2, 3], results).key);
      };
      // Two standard errors above 5%.
      expect(seedsFrom(0, 400).filter(claims).length).toBeLessThanOrEqual(28);
    },
  );

  test('likewise in a real world, where the setting only stirs the luck', () => {
    const model = ecosystemFrom(meadow({ size: 12 }));
    const measure = { what: 'mean', species: 'grass' };
    const verdicts = seedsFrom(0, 60).map(
      (at) =>
        experiment(model, {}, 'breed.rabbit', [8, 8.01, 8.02], seedsFrom(100 * at, 8), 30, measure).conclusion.key,
    );
    expect(verdicts.filter((key) => /effect|some/.test(key)).length).toBeLessThanOrEqual(6);
  });

  test.each([
    [
      [
        [5, 6, 7, 5, 6, 7, 5],
        [1, 2, 1, 2, 1, 2, 1],
      ],
      'Increasing “fox lifespan” meant fewer foxes at the end. This is unlikely to be chance. With the setting at 9, the median was 1. At 2, it was 6.',
    ],
    [
      [
        [5, 1, 7, 1, 6, 2, 5],
        [1, 6, 1, 7, 1, 5, 1],
      ],
      'Changing “fox lifespan” had no clear effect on the final number of foxes. The differences could be chance.',
    ],
    [
      [
        [5, 6, 7],
        [1, 2, 1],
      ],
      'There are too few runs to tell if “fox lifespan” changes the final number of foxes. Try more runs.',
    ],
    [
      [
        [0, 0],
        [0, 0],
      ],
      'Changing “fox lifespan” did not change the final number of foxes. Every run gave the same result.',
    ],
    [
      [
        [100, 100, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 0],
      ],
      'There are too few runs to tell if “fox lifespan” changes the final number of foxes. Try more runs.',
    ],
    [
      [Array(7).fill(0.04), Array(7).fill(0.01)],
      'Increasing “fox lifespan” meant fewer foxes at the end. This is unlikely to be chance. With the setting at 9, the median was 0.01. At 2, it was 0.04.',
    ],
    [[[null], [null]], 'The foxes did not die out in any run of 9 ticks, so there is nothing to compare.'],
  ])('for %j is honest', (results, sentence) => {
    expect(inWords(conclusionOf(plain, axes, [2, 9], results))).toBe(sentence);
  });

  test.each([
    ['count.otter', 'mean', 'kelp', [1, 5, 9], 'Starting with more otters meant more kelp'],
    ['count.urchin', 'mean', 'kelp', [9, 5, 1], 'Starting with more urchins meant less kelp'],
    ['dens.otter', 'mean', 'urchin', [90, 10, 12], 'Increasing “otter population limit” meant fewer urchins'],
    ['dens.otter', 'mean', 'kelp', [1, 9, 5], 'Changing “otter population limit” changed the mean number of kelp'],
    [
      'upkeep.otter',
      'extinction',
      'otter',
      [null, 8, 2],
      'Increasing “otter energy used” made the otters die out sooner',
    ],
    ['count.otter', 'survival', 'otter', [0, 100, 100], 'Starting with more otters made the otters survive more often'],
  ])('says which way %s moved the %s of %s, for medians of %j', (key, what, species, medians, finding) => {
    const forest = modelOfPreset(ecosystem, 'kelp-forest');
    const results = medians.map((median) => Array(10).fill(median));
    const sentence = inWords(conclusionOf(forest, { key, ticks: 9, measure: { what, species } }, [1, 2, 3], results));
    expect(sentence.split('. ').slice(0, 2)).toEqual([finding, 'This is unlikely to be chance']);
  });
});

test('an experiment gives the rows of a sweep', async () => {
  const values = valuesBetween({ integer: true }, 0, 10, 4);
  const { design, trials } = experiment(foodChain, { 'count.bird': 3 }, 'count.frog', values, [4, 5], 6, {
    what: 'mean',
    species: 'cricket',
  });
  const { stdout } = await wildlife(
    'sweep --model food-chain --set count.bird=3 --vary count.frog=0,3,7,10 --seeds 4,5 --cycles 6 --means',
  );
  const { columns, rows } = experimentTable(foodChain, design, trials);
  expect([columns, ...rows].map(csvLine).join('')).toBe(stdout);
  expect(stdout.split('\n')[0]).toMatch(/,settled_at,cricket_mean,/);
});

test('runs are labelled with all that sets each apart', () => {
  const removal = { tick: 5, type: 'disturb', kind: 'remove', species: 'fox', amount: null };
  const labels = (...runs) => differencesOf(plain, runs).map(inWords);
  expect(labels(runOf(plain), { ...runOf(plain), changes: [removal] })).toEqual([
    'without those changes',
    'all foxes removed at tick 5',
  ]);
  expect(labels(runOf(plain), runOf(plain, { 'lifespan.fox': 9 }, 2))).toEqual([
    'shuffle number 1 and fox lifespan to 6',
    'shuffle number 2 and fox lifespan to 9',
  ]);
  const removing = (...amounts) => ({ ...runOf(plain), changes: amounts.map((amount) => ({ ...removal, amount })) });
  expect(labels(removing(10), removing(90), removing(10, 10))).toEqual([
    'some foxes removed (10) at tick 5',
    'some foxes removed (90) at tick 5',
    'some foxes removed (10) at tick 5 and some foxes removed (10) at tick 5',
  ]);
});
