import type { PoolPlot } from '../protocol/evidence.ts';
import { inWords } from '../text/message.ts';
import type { Table } from '../text/table.ts';

/** Returns the class's plots as a table, with a row for each run and all of its settings. */
export function poolTable(plots: readonly PoolPlot[]): Table {
  const series = plots.flatMap((plot) => plot.series);
  const names = [...new Set(series.flatMap(({ params, axes }) => [axes.key, ...Object.keys(params)]))];
  const rows = series.flatMap(({ world, label, axes: { key, ticks, measure }, params, runs }) => {
    const differs = inWords(label);
    return runs.map(([value, seed, result]) => {
      const settings = names.map((name) => (name === key ? value : (params[name] ?? null)));
      return [world, differs, key, value, seed, ticks, `${measure.species}_${measure.what}`, result, ...settings];
    });
  });
  return { columns: ['world', 'differs', 'changed', 'value', 'seed', 'ticks', 'measured', 'result', ...names], rows };
}
