// Reading the class's plot: what its teams have sent of their experiments.

import { item } from '../item.ts';
import { lineupOf, modelOf } from '../models/lookup.ts';
import { parameterNamed, settingOf } from '../models/parameters.ts';
import type { PoolPlot } from '../protocol/evidence.ts';
import { unusualSettings } from '../runs/differences.ts';
import { inWords, type Message, message } from '../text/message.ts';
import { spreadsheet } from '../text/spreadsheet.ts';
import type { ClassState } from './storage/class-state.ts';
import { keys, type PoolRecord } from './storage/records.ts';

/** The plot that grew last comes first. */
export function poolOf(state: ClassState): PoolPlot[] {
  const { models } = state.env;
  const plots = new Map<string, PoolRecord[]>();
  for (const name of [...(state.get(keys.exhibits)?.series ?? [])].reverse()) {
    const record = state.get(keys.pool(name));
    const key = JSON.stringify(record && [record.model, lineupOf(modelOf(models, record)), record.axes]);
    if (record) plots.set(key, [...(plots.get(key) ?? []), record]);
  }
  return [...plots.values()].map((unordered) => {
    // So that a series keeps its colour as others grow.
    const records = unordered.sort((a, b) => JSON.stringify(a.params).localeCompare(JSON.stringify(b.params)));
    const { axes } = item(records, 0);
    const model = modelOf(models, item(records, 0));
    const shapeOf = (record: PoolRecord): unknown => modelOf(models, record).data?.shape;
    const webs = [...new Set(records.map(shapeOf))];
    const labelOf = (record: PoolRecord): Message => {
      const settings = unusualSettings(model, record.params);
      return webs.length > 1
        ? message('differs.ofWeb', { number: webs.indexOf(shapeOf(record)) + 1, settings })
        : settings;
    };
    return {
      axes,
      setting: message('title', { text: settingOf(parameterNamed(model.parameters, axes.key)) }),
      species: model.species,
      series: records.map((record) => ({
        ...{ axes, params: record.params, runs: record.runs },
        ...{ world: modelOf(models, record).name, label: labelOf(record) },
      })),
    };
  });
}

/** A row for each run, with all of its settings. */
export function poolCsv(plots: readonly PoolPlot[]): string {
  const series = plots.flatMap((plot) => plot.series);
  const names = [...new Set(series.flatMap(({ params, axes }) => [axes.key, ...Object.keys(params)]))];
  const rows = series.flatMap(({ world, label, axes: { key, ticks, measure }, params, runs }) =>
    runs.map(([value, seed, result]) => [
      ...[world, inWords(label), key, value, seed, ticks, `${measure.species}_${measure.what}`, result],
      ...names.map((name) => (name === key ? value : (params[name] ?? null))),
    ]),
  );
  return spreadsheet([
    ['world', 'differs', 'changed', 'value', 'seed', 'ticks', 'measured', 'result', ...names],
    ...rows,
  ]);
}
