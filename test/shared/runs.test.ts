import { describe, expect, test } from 'vitest';
import * as library from '../../shared/library.ts';
import { MODELS } from '../../shared/models/index.ts';
import { recordSample } from '../../shared/runs/chart.ts';
import { measureOf } from '../../shared/runs/experiment.ts';
import { fromRunFile, toRunFile } from '../../shared/runs/file.ts';
import { luckOf, luckTasks, seedMatters, verdictsOf } from '../../shared/runs/luck.ts';
import { startRun } from '../../shared/runs/start.ts';
import { runTrial } from '../../shared/runs/trial.ts';
import { inWords } from '../../shared/text/message.ts';
import { csvLine } from '../../shared/text/table.ts';
import { startChart } from '../support/charts.ts';
import { wildlife } from '../support/processes.ts';
import { meadow } from '../support/webs.ts';

const { plain, foodChain } = library;
const NOBODY = Object.fromEntries(foodChain.species.map(({ id }) => [`count.${id}`, 0]));
const runOf = (changes = []) => ({ ...startRun(plain, { seed: 3, params: { size: 12 } }, 200).run, changes });

describe('the chart', () => {
  test('stays the same size however long the run, and keeps every peak and trough', () => {
    const countAt = (tick) => (tick * 7919) % 1009;
    const chart = startChart([countAt(0) + 1]);
    for (let tick = 1; tick <= 100_000; tick++) recordSample(chart, tick, { counts: [countAt(tick) + 1] });
    expect(chart.low[0].length).toBeLessThanOrEqual(400);
    for (const point of [0, 17, chart.low[0].length - 2]) {
      const counts = Array.from({ length: chart.span }, (_, offset) => countAt(point * chart.span + offset) + 1);
      expect([chart.low[0][point], chart.high[0][point]]).toEqual([Math.min(...counts), Math.max(...counts)]);
    }
  });

  test('takes back an extinction that paint undoes in the same tick', () => {
    const chart = startChart([5]);
    recordSample(chart, 1, { counts: [0] });
    expect(chart.turns).toEqual([{ tick: 1, species: 0, alive: false }]);
    recordSample(chart, 1, { counts: [2] });
    expect(chart).toMatchObject({ turns: [], latest: [2], low: [[5]] });
  });
});

describe('a run file', () => {
  const change = { tick: 2, type: 'params', values: { 'lifespan.fox': 2 } };

  test('holds the whole run', () => {
    const run = runOf([change, { tick: 4, type: 'paint', squares: [1, 2], species: 'fox' }]);
    expect(fromRunFile(MODELS, JSON.parse(JSON.stringify(toRunFile(run, 9))), 200)).toEqual({
      model: MODELS.find(({ id }) => id === 'plain'),
      run,
      ticks: 9,
    });
  });

  test.each([
    [{ version: 3 }, 'from a newer Wildlife'],
    [{ model: 'plane' }, 'Did you mean "plain"?'],
    [{ seed: 2 ** 32 }, 'The seed must be'],
    [{ changes: [{ ...change, tick: 10 }] }, 'out of order'],
    [{ changes: [{ ...change, values: { size: 3 } }] }, 'size cannot change during a run'],
    [{ changes: [{ tick: 0, type: 'paint', squares: [144], species: null }] }, 'has no square 144'],
    [{ changes: 'none' }, 'not valid at "changes"'],
  ])('with %j is refused', (fault, message) => {
    expect(() => fromRunFile(MODELS, { ...toRunFile(runOf(), 9), ...fault }, 200)).toThrow(message);
  });
});

describe('"Was it luck?"', () => {
  const rowsOf = (csv) => {
    const [names, ...rows] = csv
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    return rows.map((cells) => Object.fromEntries(cells.map((cell, at) => [names[at], cell])));
  };
  const tryLuck = (model, run, ticks) => {
    const tasks = luckTasks(run, ticks);
    return luckOf(
      model,
      tasks,
      tasks.map((task) => runTrial(model, task)),
    );
  };
  const verdicts = (model, run, ticks) => verdictsOf(model, tryLuck(model, run, ticks)).map(inWords);

  test('gives the rows of a sweep over the other seeds, with the results first', async () => {
    const { stdout } = await wildlife('sweep --model plain --cycles 30 --seeds 1,2,4..101 --set size=12');
    const { columns, rows } = tryLuck(plain, runOf(), 30).table;
    const csv = [columns, ...rows].map(csvLine).join('');
    expect(rowsOf(csv)).toEqual(rowsOf(stdout));
    expect([csv.split(',', 3), stdout.split(',', 1)]).toEqual([['seed', 'ticks', 'badger'], ['lifespan.badger']]);
  });

  test('calls the rare death of the frogs at seed 44 bad luck', () => {
    const [first, ...rest] = verdicts(foodChain, startRun(foodChain, { seed: 44 }, 200).run, 100);
    expect(first).toBe('The frogs died out in your run, and in 2 of 100 other runs. That was bad luck.');
    expect(rest).toContainEqual(
      expect.stringMatching(/hunters survived in your run, and in 100 of 100 other runs\. That was not chance\.$/),
    );
  });

  test('does not blame luck for what paint may have done, nor speak of a species that was never there', () => {
    const { run } = startRun(foodChain, { seed: 1, params: { size: 4, ...NOBODY, 'count.hunter': 1 } }, 200);
    run.changes.push({ tick: 1, type: 'paint', squares: [...Array(16).keys()], species: null });
    expect(verdicts(foodChain, run, 5)).toEqual([
      'The hunters died out in your run, and in 0 of 100 other runs. That was chance, or the squares that were painted.',
    ]);
    expect(tryLuck(foodChain, run, 5).leftOut).toBe(1);
  });

  test('does not say that a plant died out while it can grow back', () => {
    const model = library.ecosystemFrom(meadow({ species: [{ id: 'grass', kind: 'plant', regrow: 50 }] }));
    const { run } = startRun(model, { seed: 1 }, 200);
    run.changes.push({ tick: 1, type: 'disturb', kind: 'drought', species: null, amount: 100 });
    const trial = runTrial(model, { run, ticks: 1 });
    expect(trial.counts).toEqual([0]);
    expect(measureOf(model, { what: 'survival', species: 'grass' }, trial)).toBe(100);
    expect(verdicts(model, run, 1)).toEqual([expect.stringContaining('survived in your run, and in 100 of 100')]);
  });

  test('applies the run’s parameter changes, and summarises the hundred runs', () => {
    const run = runOf([{ tick: 1, type: 'params', values: { 'spread.fox': 1 } }]);
    const luck = tryLuck(plain, run, 8);
    const foxes = Array.from({ length: 100 }, (_, at) => at + 1)
      .map((count) => (count < 3 ? count : count + 1))
      .map((seed) => runTrial(plain, { run: { ...run, seed }, ticks: 8 }).counts[1])
      .sort((a, b) => a - b);
    expect(luck.species[1].median.at(-1)).toBe((foxes[49] + foxes[50]) / 2);
    expect(luck.species[1].survived).toBe(foxes.filter(Boolean).length);
    expect(luck.species[1].own.at(-1)).toBe(runTrial(plain, { run, ticks: 8 }).counts[1]);
    expect(luck.species[1]).not.toEqual(tryLuck(plain, runOf(), 8).species[1]);
  });

  test('knows where the seed makes no difference', () => {
    expect([seedMatters(plain, true), seedMatters(plain, false), seedMatters(foodChain, true)]).toEqual([
      false,
      true,
      true,
    ]);
  });
});

test('the library exports the models, their classes and the grid reader and writer, and nothing else', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'Animal Badger Bird Cricket Empty FoodChainAnimal Fox Frog Grass Hunter Living Mouse Plain Rabbit Snake ' +
      'ecosystem ecosystemFrom foodChain plain readGrid readTable writeGrid',
  );
});
