import { Refusal } from '../refusal.ts';
import { type Argument, inWords, term } from '../text/message.ts';
import { unknownName } from '../text/phrases.ts';
import { capitalised } from '../text/wording.ts';
import type { Model, ModelDefinition, Series, World } from './model.ts';

export function seriesOf({ species, extraSeries = [] }: ModelDefinition): Series[] {
  return [
    ...species.map(({ id, plural, colour }) => ({ id, name: plural, colour, decimals: 0, isCount: true })),
    ...extraSeries.map(({ read: _, ...series }) => ({ ...series, isCount: false })),
  ];
}

/** Refuses an id that is not that of one of the model's series. */
export function seriesNamed({ series }: Model, id: string): Series {
  const found = series.find((one) => one.id === id);
  if (found) return found;
  const known = series.map((one) => one.id);
  throw new Refusal('bad-parameter', 'unknown.species', unknownName(id, known));
}

export const roundTo = (value: number, decimals: number): number => Math.round(value * 10 ** decimals) / 10 ** decimals;

/** Returns the present value of each of a model's extra series. */
export function extrasOf({ extraSeries = [] }: ModelDefinition, world: World): number[] {
  return extraSeries.map((series) => roundTo(series.read(world), series.decimals));
}

/** All that is recorded of one tick. */
export interface Sample extends Pick<World, 'counts' | 'dormant'> {
  extras?: readonly number[];
}

export function sampleOf(model: ModelDefinition, world: World): Sample {
  return { counts: world.counts, dormant: world.dormant, extras: extrasOf(model, world) };
}

/** Returns the present value of every series, with the counts first. */
export function valuesOf(model: ModelDefinition, world: World): readonly number[] {
  return model.extraSeries ? [...world.counts, ...extrasOf(model, world)] : world.counts;
}

/** Whether a series has a value in a row that starts with the counts. One about a species that is gone has none. */
export const hasValue = ({ species }: Pick<Series, 'species'>, row: readonly number[]): boolean =>
  species === undefined || row[species] !== 0;

/** Returns a row of every series' values, with null for those that have none. */
export function withGaps({ series }: Model, row: readonly number[]): (number | null)[] {
  return row.map((value, place) => (hasValue(series[place] ?? {}, row) ? value : null));
}

export const seriesTerm = ({ id, name, isCount, named }: Pick<Series, 'id' | 'name' | 'isCount' | 'named'>): Argument =>
  named ?? term(`${isCount ? 'plural' : 'series'}.${id}`, name);

/** Returns a name such as "Wolves" or "Mean depth", in the reader's language. */
export const seriesTitle = (series: Series): string => capitalised(inWords(seriesTerm(series)));

/** Takes a list with an entry for each series, and leaves out those of the derived series unless `all` are wanted. */
export function exported<Entry>({ series }: Model, entries: readonly Entry[], all = false): Entry[] {
  return entries.filter((_, place) => all || !series[place]?.isDerived);
}
