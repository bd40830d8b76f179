// A model adds a series by naming it, and everything that takes counts then takes that series too.
import { expect, test } from 'vitest';
import { overTime } from '../../client/features/graph/figures.ts';
import { MODELS } from '../../shared/models/index.ts';
import { describeMeasure, experimentTable, measureOf, measuresOf, tasksOf } from '../../shared/runs/experiment.ts';
import { startRun } from '../../shared/runs/start.ts';
import { runTrial } from '../../shared/runs/trial.ts';
import { inWords } from '../../shared/text/message.ts';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';
import { tides, tidesWithShore } from '../support/tides.ts';

/** Two waves go round a board of nine squares, so the first row's share of water repeats every nine ticks. */
const GRID = '~ ~ _\n_ _ _\n_ _ _';
const WET = [0.67, 0.67, 0.33, 0, 0, 0, 0, 0, 0.33];
const wetUpTo = (last) => Array.from({ length: last + 1 }, (_, tick) => WET[tick % WET.length]);
const csvUpTo = (last) =>
  `tick,wave,wet_shore\n${wetUpTo(last)
    .map((wet, tick) => `${tick},2,${wet}\n`)
    .join('')}`;

async function roomOn(model) {
  const site = await serve({ models: [...MODELS, model] });
  return { site, host: await site.host({ model: 'tides', grid: GRID }) };
}

test('it is in the chart, the graph and the exports, through a rewind, a branch and a restart', async () => {
  const { site, host } = await roomOn(tidesWithShore);
  await host.step(2);
  expect([host.frame.chart.low, host.frame.chart.latest]).toEqual([
    [
      [2, 2],
      [0.67, 0.67],
    ],
    [2, 0.33],
  ]);
  await host.skip(248);
  const restarted = await site.restart();
  await expectAgreement(restarted, [host]);
  expect(host.frame.chart.low[1]).toEqual(wetUpTo(249));
  expect(await restarted.get(`${host.code}/populations.csv`)).toBe(csvUpTo(250));

  const rows = await restarted.get(`${host.code}/runs/1/counts?to=2`);
  const { panels } = overTime(tidesWithShore.series, [0, 1], [{ label: '', rows }], [0, 2], 'shared');
  expect(panels).toMatchObject([
    { label: 'Number', lines: [{ points: [0, 2, 1, 2, 2, 2] }] },
    { label: 'Wet share of the shore', top: 1, lines: [{ points: [0, 0.67, 1, 0.67, 2, 0.33] }] },
  ]);

  await host.ok('seek', { tick: 3 });
  await host.ok('paint', { squares: [0, 1, 2], species: 'wave' });
  await expectAgreement(restarted, [host]);
  expect(host.frame.chart).toMatchObject({ latest: [5, 1], turns: [] });
});

test('a run that was stored before its model gained the series has it at every tick', async () => {
  const { site, host } = await roomOn(tides);
  await host.skip(250);
  host.close();
  await site.close();
  const upgraded = await serve({ models: [...MODELS, tidesWithShore], dataDir: site.dataDir });
  expect(await upgraded.get(`${host.code}/populations.csv`)).toBe(csvUpTo(250));
  expect(upgraded.logs).toEqual([]);
});

test('an experiment measures its mean or its final value, and the class can pool that', async () => {
  const [, shore] = tidesWithShore.series;
  const { run } = startRun(tidesWithShore, { seed: 1, grid: GRID });
  const design = { base: run, seeds: [1], ticks: 8 };
  const trial = runTrial(tidesWithShore, tasksOf(design)[0]);
  const measures = measuresOf(shore);
  expect(measures.map((one) => [inWords(describeMeasure(shore, one)), measureOf(tidesWithShore, one, trial)])).toEqual([
    ['the mean of “wet share of the shore”', 0.222],
    ['the final value of “wet share of the shore”', 0.33],
  ]);
  const { columns, rows } = experimentTable(tidesWithShore, design, [trial]);
  expect(Object.fromEntries(columns.map((name, at) => [name, rows[0][at]]))).toMatchObject({
    wave: 2,
    wet_shore: 0.33,
    wave_extinct_at: null,
    wet_shore_mean: 0.222,
  });

  const { site, host } = await roomOn(tidesWithShore);
  const sent = { run: 1, params: run.params, key: 'current', ticks: 8 };
  await host.ok('pool', { ...sent, measure: measures[0], runs: [[1, 1, 0.222]] });
  expect(await site.get(`${host.code}/pool`)).toMatchObject([{ measured: { id: 'wet_shore' } }]);
  const survival = { what: 'survival', species: 'wet_shore' };
  expect(await host.refused('pool', { ...sent, measure: survival, runs: [[1, 1, 100]] })).toMatchObject({
    key: 'refused.oddResult',
  });
});

test('a question can ask for a sketch of it, which keeps its decimal places', async () => {
  const { site, host } = await roomOn(tidesWithShore);
  const student = await site.join(host.code);
  const sketch = { kind: 'curve', prompt: 'How wet will the shore be?', species: 'wet_shore', ticks: 3 };
  const { question } = await host.ok('ask', { question: sketch });
  await student.ok('answer', { question, value: [0.666, 0.25] });
  await host.ok('reveal', { question });
  await student.until(({ view }) => view.questions[0].results);
  expect(student.view.questions[0].results).toEqual([[0.67, 0.25]]);
  expect(await site.get(`${host.code}/questions/${question}/curve`)).toEqual([...wetUpTo(3).entries()]);
});
