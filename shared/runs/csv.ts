// Every cell is a number, a key or a species' id, none of which needs quoting.
import type { Model } from '../models/model.ts';
import type { Start } from './run.ts';
import type { Trial } from './trial.ts';

type Cells = readonly (string | number | null | undefined)[];

const line = (cells: Cells): string => `${cells.join(',')}\n`;

export function populationsHeader(model: Model): string {
  return line(['tick', ...model.species.map(({ id }) => id)]);
}

export function populationsRow(tick: number, counts: readonly number[]): string {
  return line([tick, ...counts]);
}

const settingNames = ({ parameters }: Model): Cells => parameters.map(({ key }) => key);
const settings = ({ parameters }: Model, { params }: Start): Cells => parameters.map(({ key }) => params[key]);

function resultNames({ species }: Model): Cells {
  const names = species.map(({ id }) => id);
  return ['seed', 'ticks', ...names, ...names.map((name) => `${name}_extinct_at`), 'settled_at'];
}

function results({ seed }: Start, ticks: number, trial: Trial): Cells {
  return [seed, ticks, ...trial.counts, ...trial.extinctAt, trial.settledAt];
}

// A sweep's settings differ from row to row, so they come first. Those of "Was it luck?" do not.

export function trialsHeader(model: Model, withMeans = false): string {
  return line([
    ...settingNames(model),
    ...resultNames(model),
    ...(withMeans ? model.species.map(({ id }) => `${id}_mean`) : []),
  ]);
}

export function trialsRow(model: Model, start: Start, ticks: number, trial: Trial, withMeans = false): string {
  const means = withMeans ? trial.means.map((mean) => Number(mean.toFixed(3))) : [];
  return line([...settings(model, start), ...results(start, ticks, trial), ...means]);
}

export const luckHeader = (model: Model): string => line([...resultNames(model), ...settingNames(model)]);

export function luckRow(model: Model, start: Start, ticks: number, trial: Trial): string {
  return line([...results(start, ticks, trial), ...settings(model, start)]);
}
