// Defines the columns and rows of the tables that are made from runs.

import type { Model } from '../models/model.ts';
import { exported, withGaps } from '../models/series.ts';
import type { Row } from '../text/table.ts';
import type { Start } from './run.ts';
import type { Trial } from './trial.ts';

const idsOf = (model: Model, all?: boolean): string[] => exported(model, model.series, all).map(({ id }) => id);

export const populationsColumns = (model: Model, allSeries = false): string[] => ['tick', ...idsOf(model, allSeries)];

export const populationsRow = (model: Model, tick: number, values: readonly number[], allSeries = false): Row => [
  tick,
  ...exported(model, withGaps(model, values), allSeries),
];

const settingNames = ({ parameters }: Model): string[] => parameters.map(({ key }) => key);
const settings = ({ parameters }: Model, { params }: Start): Row => parameters.map(({ key }) => params[key] ?? null);

function resultNames(model: Model): string[] {
  return ['seed', 'ticks', ...idsOf(model), ...model.species.map(({ id }) => `${id}_extinct_at`), 'settled_at'];
}

function results(model: Model, { seed }: Start, ticks: number, trial: Trial): Row {
  return [
    seed,
    ticks,
    ...exported(model, withGaps(model, [...trial.counts, ...trial.extras])),
    ...trial.extinctAt,
    trial.settledAt,
  ];
}

// A sweep's settings differ from row to row, so they come first. In "Was it luck?" they do not, so they come last.

export function trialsColumns(model: Model, withMeans = false): string[] {
  const means = withMeans ? idsOf(model).map((id) => `${id}_mean`) : [];
  return [...settingNames(model), ...resultNames(model), ...means];
}

export function trialsRow(model: Model, start: Start, ticks: number, trial: Trial, withMeans = false): Row {
  const means = withMeans ? exported(model, trial.means).map((mean) => Number(mean.toFixed(3))) : [];
  return [...settings(model, start), ...results(model, start, ticks, trial), ...means];
}

export const luckColumns = (model: Model): string[] => [...resultNames(model), ...settingNames(model)];

export function luckRow(model: Model, start: Start, ticks: number, trial: Trial): Row {
  return [...results(model, start, ticks, trial), ...settings(model, start)];
}
