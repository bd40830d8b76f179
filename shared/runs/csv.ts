// Every cell is a number or a name that a model declares, never a user's text, so nothing needs quoting.
import type { Model } from '../models/model.ts';
import type { Start } from './run.ts';
import type { Trial } from './trial.ts';

const line = (cells: readonly (string | number | null | undefined)[]): string => `${cells.join(',')}\n`;

export function populationsHeader(model: Model): string {
  return line(['tick', ...model.species.map(({ id }) => id)]);
}

export function populationsRow(tick: number, counts: readonly number[]): string {
  return line([tick, ...counts]);
}

export function trialsHeader({ parameters, species }: Model): string {
  const names = species.map(({ id }) => id);
  const extinctions = names.map((name) => `${name}_extinct_at`);
  return line([...parameters.map(({ key }) => key), 'seed', 'ticks', ...names, ...extinctions, 'settled_at']);
}

export function trialsRow({ parameters }: Model, { params, seed }: Start, ticks: number, trial: Trial): string {
  const values = parameters.map(({ key }) => params[key]);
  return line([...values, seed, ticks, ...trial.counts, ...trial.extinctAt, trial.settledAt]);
}
