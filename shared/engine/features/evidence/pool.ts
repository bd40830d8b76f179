// Reads the class's plot, which pools the experiment results that its teams have sent.

import { item } from '../../../item.ts';
import { lineupOf, modelOf } from '../../../models/lookup.ts';
import { parameterNamed, settingOf } from '../../../models/parameters.ts';
import { seriesNamed } from '../../../models/series.ts';
import type { PoolPlot } from '../../../protocol/evidence.ts';
import { labelWorlds } from '../../../runs/world-labels.ts';
import { message } from '../../../text/message.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { evidenceKeys, type PoolRecord } from './records.ts';

/** Returns the class's series grouped into plots, with the plot that grew last at the front. */
export function poolOf(state: ClassState): PoolPlot[] {
  const { models } = state.env;
  const plots = new Map<string, PoolRecord[]>();
  for (const name of [...(state.get(evidenceKeys.exhibits)?.series ?? [])].reverse()) {
    const record = state.get(evidenceKeys.pool(name));
    const key = JSON.stringify(record && [record.model, lineupOf(modelOf(models, record)), record.axes]);
    if (record) plots.set(key, [...(plots.get(key) ?? []), record]);
  }
  return [...plots.values()].map((unordered) => {
    // The series are sorted by their parameters, so that each keeps its colour as others grow.
    const records = unordered.sort((a, b) => JSON.stringify(a.params).localeCompare(JSON.stringify(b.params)));
    const { axes } = item(records, 0);
    const worlds = records.map((record) => ({ model: modelOf(models, record), params: record.params }));
    const { model } = item(worlds, 0);
    const labels = labelWorlds(worlds);
    return {
      axes,
      setting: message('title', { text: settingOf(parameterNamed(model.parameters, axes.key)) }),
      measured: seriesNamed(model, axes.measure.species),
      series: records.map(({ params, runs }, at) => ({
        axes,
        params,
        runs,
        world: item(worlds, at).model.name,
        label: item(labels, at),
      })),
    };
  });
}
