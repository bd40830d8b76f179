// Says how far a run is from real data. Counts on a board are not in the data's units, and a run has no calendar. So each
// of its series is scaled to the data's mean, and the run is slid along to where it is closest.

import { item } from '../item.ts';
import type { Model } from '../models/model.ts';
import type { TimedData } from './real-data.ts';

type Rows = readonly (readonly number[])[];

/** A run is tried from at most this many starting ticks, evenly spaced. */
const MOST_STARTS = 400;

export interface Fit {
  /** The mean distance between the data and the scaled run, as a percent of the data's mean, averaged over the series. */
  gap: number;
  /** The tick that stands for the data's first time. */
  start: number;
  /** What each of the run's series is multiplied by, in the order of the data's. It is undefined for data with no partner. */
  scales: (number | undefined)[];
}

/** Returns the number of ticks after the first time that each time stands for. */
const ticksOf = ({ time: { values, ticksPerUnit } }: TimedData): number[] =>
  values.map((time) => Math.round((time - item(values, 0)) * ticksPerUnit));

export const ticksNeededFor = (data: TimedData): number => ticksOf(data).at(-1) ?? 0;

/** Returns the place in the model of each series' partner, or -1. */
export const partnersOf = ({ series }: Pick<Model, 'series'>, data: TimedData): number[] =>
  data.series.map(({ beside }) => series.findIndex(({ id }) => id === beside));

/** Returns the closest fit, or undefined if the run is too short or no series has a partner. */
export function fitOf(model: Pick<Model, 'series'>, data: TimedData, rows: Rows): Fit | undefined {
  const [ticks, partners] = [ticksOf(data), partnersOf(model, data)];
  const lastStart = rows.length - 1 - ticksNeededFor(data);
  if (partners.every((place) => place < 0)) return undefined;
  let best: Fit | undefined;
  for (let start = 0; start <= lastStart; start += Math.ceil((lastStart + 1) / MOST_STARTS)) {
    const each = data.series.map(({ values }, at) => {
      const place = item(partners, at);
      return place < 0 ? undefined : compare(values, (row) => item(item(rows, start + item(ticks, row)), place));
    });
    const gaps = each.flatMap((one) => one?.gap ?? []);
    const gap = gaps.reduce((sum, one) => sum + one) / gaps.length;
    if (!best || gap < best.gap) best = { gap, start, scales: each.map((one) => one?.scale) };
  }
  return best;
}

function compare(values: readonly (number | null)[], runAt: (row: number) => number): { gap: number; scale: number } {
  let [real, run, distance] = [0, 0, 0];
  values.forEach((value, row) => {
    real += value ?? 0;
    run += value === null ? 0 : runAt(row);
  });
  const scale = real > 0 && run > 0 ? real / run : 1;
  values.forEach((value, row) => {
    distance += value === null ? 0 : Math.abs(value - scale * runAt(row));
  });
  return { gap: real > 0 ? (100 * distance) / real : 100 * Number(run > 0), scale };
}
