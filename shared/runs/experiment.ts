// An experiment tries one setting at several values, runs each from the same seeds, and measures one thing.

import { dequal } from 'dequal/lite';
import { item } from '../item.ts';
import type { Model, Series } from '../models/model.ts';
import {
  countKey,
  MAX_ROOM_SIZE,
  MOST_ON_A_SQUARE,
  type NumberParameter,
  type Params,
  parameterNamed,
  settingOf,
} from '../models/parameters.ts';
import { hasValue, seriesNamed, seriesTerm } from '../models/series.ts';
import { resolveParams } from '../models/setup.ts';
import { isUncountable, pluralTerm } from '../models/terms.ts';
import type { RealData, TimedData } from '../real-data/real-data.ts';
import { quantile } from '../statistics.ts';
import { type Message, message } from '../text/message.ts';
import type { Table } from '../text/table.ts';
import { friedmanPValue, SIGNIFICANCE } from './friedman.ts';
import type { Run } from './run.ts';
import { trialsColumns, trialsRow } from './tables.ts';
import type { Task, Trial } from './trial.ts';

export const MEASURES = ['mean', 'final', 'extinction', 'survival'] as const;
export const MOST_VALUES = 10;
export const MOST_REPEATS = 100;
export const MOST_TICKS = 100_000;

const MOST_OF_A_SPECIES = MOST_ON_A_SQUARE * MAX_ROOM_SIZE ** 2;

export interface Measure {
  /** `gap` is the distance from the real data of the experiment's design. */
  what: (typeof MEASURES)[number] | 'gap';
  /** The id of a series, which for a count is that of its species. */
  species: string;
}

/** What is changed and what is measured. Results that share these can stand on one plot. */
export interface Axes {
  key: string;
  ticks: number;
  measure: Measure;
}

/** The plan of an experiment. Without a setting to vary, it makes the same run from each seed. */
export interface Design {
  base: Run;
  vary?: { key: string; values: readonly number[] };
  seeds: readonly number[];
  ticks: number;
  data?: TimedData;
}

/** Lists an experiment's runs in the order of a sweep: every seed for one value, and then the next value. */
export function tasksOf({ base, vary, seeds, ticks, data }: Design): Task[] {
  const settings: Params[] = vary?.values.map((value) => ({ ...base.params, [vary.key]: value })) ?? [base.params];
  return settings.flatMap((params) =>
    seeds.map((seed) => ({ run: { ...base, params, seed }, ticks, ...(data && { data }) })),
  );
}

/** Returns evenly spaced values, rounded if the parameter is an integer, and without duplicates. */
export function valuesBetween({ integer }: NumberParameter, from: number, to: number, steps: number): number[] {
  const at = (step: number): number => from + ((to - from) * step) / (steps - 1);
  const values = Array.from({ length: steps }, (_, step) => Number(at(step).toFixed(integer ? 0 : 3)));
  return [...new Set(values)].sort((a, b) => a - b);
}

/** Refuses a value that does not fit the other settings, before anything is run. */
export function checkValuesFit(model: Model, params: Params, key: string, values: readonly number[]): void {
  for (const value of values) resolveParams(model, { params: { ...params, [key]: value } }, MAX_ROOM_SIZE);
}

/** Whether a trial has a result. A gene has no final value if its species is gone, and no mean if it was never there. */
export function hasResult(model: Model, { what, species: id }: Measure, trial: Trial): boolean {
  return hasValue(seriesNamed(model, id), what === 'mean' ? trial.means : trial.counts);
}

/** Returns a trial's result. Survival is 100 or 0, and an extinction that has not come by the last tick is null. */
export function measureOf(model: Model, { what, species: id }: Measure, trial: Trial): number | null {
  const species = model.series.findIndex((one) => one.id === id);
  if (what === 'gap') return Number((trial.gap ?? 100).toFixed(3));
  if (what === 'extinction') return trial.extinctAt[species] ?? null;
  if (what === 'survival') return item(trial.survived, species) ? 100 : 0;
  return Number(item(what === 'mean' ? trial.means : [...trial.counts, ...trial.extras], species).toFixed(3));
}

/** The median and quartiles. Null means after the last tick. For survival, all are the percent that survived. */
export interface Quartiles {
  low: number | null;
  median: number | null;
  high: number | null;
}

export function quartilesOf({ what }: Measure, results: readonly (number | null)[]): Quartiles {
  const numbers = results.map((result) => result ?? Number.MAX_VALUE);
  const known = results.filter((result) => result !== null).length;
  const at = (share: number): number | null => {
    if (what === 'survival') return numbers.reduce((sum, result) => sum + result) / numbers.length;
    return Math.ceil((results.length - 1) * share) < known ? quantile(numbers, share) : null;
  };
  return { low: at(0.25), median: at(0.5), high: at(0.75) };
}

/** Lists what an experiment can measure of a series. */
export function measuresOf({ id, isCount }: Series): Measure[] {
  return MEASURES.filter((what) => isCount || what === 'mean' || what === 'final').map((what) => ({
    what,
    species: id,
  }));
}

/** Returns the measure of the gap from some data, as a list that is empty if they stand beside none of a model's series. */
export function gapMeasuresOf({ series }: Model, data: RealData | undefined): Measure[] {
  const partner = series.find(({ id }) => data?.time && data.series.some(({ beside }) => beside === id));
  return partner ? [{ what: 'gap', species: partner.id }] : [];
}

export function describeMeasure(series: Series, { what }: Measure): Message {
  if (what === 'gap') return message('measure.gap');
  if (series.isCount) return message(`measure.${what}`, { species: seriesTerm(series) });
  return message(what === 'mean' ? 'measure.meanValue' : 'measure.finalValue', { series: seriesTerm(series) });
}

export function describeResult({ ticks, measure }: Axes, result: number | null): Message {
  if (result === null) return message('result.never', { ticks });
  return message(measure.what === 'survival' ? 'result.percent' : 'result.number', {
    value: rounded(result),
  });
}

const rounded = (result: number): number => Number(result < 1 ? result.toPrecision(2) : result.toFixed(1));

/** Whether a run could have given this result. */
export function isPossible({ ticks, measure: { what } }: Axes, result: number | null): boolean {
  if (what === 'extinction') return result === null || result <= ticks;
  return what === 'survival' ? result === 0 || result === 100 : result !== null && result <= MOST_OF_A_SPECIES;
}

/** Sums up an experiment in a sentence, using the Friedman test. `results` has a list for each value, by seed. */
export function conclusionOf(
  model: Model,
  axes: Axes,
  values: readonly number[],
  results: readonly (number | null)[][],
): Message {
  const { key, measure } = axes;
  const setting = settingOf(parameterNamed(model.parameters, key));
  const series = seriesNamed(model, measure.species);
  const names = { setting, measure: describeMeasure(series, measure) };
  const repeats = item(results, 0).length;
  if (results.flat().every((result) => result === null))
    return message('conclusion.never', { species: seriesTerm(series), ticks: axes.ticks });
  if (repeats > 1 && new Set(results.flat()).size === 1) return message('conclusion.same', names);
  const bySeed = Array.from({ length: repeats }, (_, seed) => results.map((list) => list[seed] ?? Number.MAX_VALUE));
  if (friedmanPValue(bySeed) > SIGNIFICANCE) {
    // Sorting each row gives the strongest evidence that results with these ties could ever have given.
    const inStep = bySeed.map((row) => [...row].sort((a, b) => a - b));
    return message(friedmanPValue(inStep) > SIGNIFICANCE ? 'conclusion.tooFew' : 'conclusion.luck', names);
  }
  const middles = values
    .map((value, at) => {
      const { median } = quartilesOf(measure, item(results, at));
      return { value, median, height: median ?? axes.ticks + 1 };
    })
    .sort((a, b) => a.value - b.value);
  const byHeight = [...middles].sort((a, b) => a.height - b.height);
  const [lowest, highest] = [item(byHeight, 0), item(byHeight, byHeight.length - 1)];
  if (dequal(describeResult(axes, lowest.median), describeResult(axes, highest.median)))
    return message('conclusion.some', names);
  if (measure.what === 'gap')
    return message('conclusion.closest', {
      setting,
      value: lowest.value,
      gap: rounded(lowest.height),
      worst: rounded(highest.height),
    });
  const trend = trendOf(middles.map(({ height }) => height));
  return message(measure.what === 'survival' ? 'conclusion.survival' : 'conclusion.effect', {
    finding: trend ? describeTrend(model, axes, trend === 'up') : message('finding.mixed', names),
    lowAt: lowest.value,
    low: describeResult(axes, lowest.median),
    highAt: highest.value,
    high: describeResult(axes, highest.median),
  });
}

/** A trend survives a step the other way of up to this share of the medians' range, as on a noisy plateau. */
const TREND_TOLERANCE = 0.1;

/** Returns the way that medians go as the setting rises, or undefined if they go both ways. */
function trendOf(medians: readonly number[]): 'up' | 'down' | undefined {
  const tolerance = TREND_TOLERANCE * (Math.max(...medians) - Math.min(...medians));
  const neverFalls = (list: readonly number[]): boolean =>
    list.every((median, at) => median >= Math.max(...list.slice(0, at)) - tolerance);
  if (neverFalls(medians)) return 'up';
  return neverFalls(medians.map((median) => -median)) ? 'down' : undefined;
}

/** Says what raising the setting did, as in "Starting with more otters meant more kelp". */
function describeTrend(model: Model, { key, measure }: Axes, up: boolean): Message {
  const counted = model.species.find(({ id }) => countKey(id) === key);
  const cause = counted
    ? message('finding.moreAtStart', { species: pluralTerm(counted) })
    : message('finding.higherSetting', { setting: settingOf(parameterNamed(model.parameters, key)) });
  const measured = model.species.find(({ id }) => id === measure.species);
  if (!measured)
    return message('finding.value', {
      cause,
      up,
      measure: describeMeasure(seriesNamed(model, measure.species), measure),
    });
  const { what } = measure;
  const parts = { cause, up, species: pluralTerm(measured) };
  if (what === 'extinction' || what === 'survival') return message(`finding.${what}`, parts);
  return message('finding.count', { ...parts, uncountable: isUncountable(measured), final: what === 'final' });
}

/** Returns the table that `wildlife sweep --means` prints for the same settings and seeds. A `measure` that is not in it is added. */
export function experimentTable(model: Model, design: Design, trials: readonly Trial[], measure?: Measure): Table {
  const added = measure && (measure.what === 'gap' || seriesNamed(model, measure.species).isDerived) ? [measure] : [];
  const rows = tasksOf(design).map(({ run, ticks }, at) => [
    ...trialsRow(model, run, ticks, item(trials, at), true),
    ...added.map((one) => measureOf(model, one, item(trials, at))),
  ]);
  return { columns: [...trialsColumns(model, true), ...added.map(columnOf)], rows };
}

export const columnOf = ({ what, species }: Measure): string =>
  what === 'gap' ? 'gap_from_data' : `${species}_${what}`;
