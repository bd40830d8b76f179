// Measures the cycles in a series, in the same way for real data and for a run.

import { item } from '../item.ts';
import { quantile } from '../statistics.ts';

/** A value and its time. The points of a series are in order of time. */
export type Point = readonly [time: number, value: number];

/** A series is resampled at this many even steps, by straight lines between its points. */
const STEPS = 200;
/** Two stretches count as alike if their correlation is at least this. */
const ALIKE = 0.4;
/** A stretch that is compared must be at least this share of the whole. */
const LEAST_OVERLAP = 0.35;
const FEWEST_POINTS = 8;

/** Returns the gap between the 5th and the 95th percentile, as a percent of the median, if that is above 0. */
export function swingOf(points: readonly Point[]): number | undefined {
  const at = (share: number): number =>
    quantile(
      points.map(([, value]) => value),
      share,
    );
  return points.length > 1 && at(0.5) > 0 ? (100 * (at(0.95) - at(0.05))) / at(0.5) : undefined;
}

/** Returns the time after which a series repeats itself best, having first turned over. It is undefined if it does not. */
export function cycleLengthOf(points: readonly Point[]): number | undefined {
  if (points.length < FEWEST_POINTS) return undefined;
  const [from, to] = [item(points, 0)[0], item(points, points.length - 1)[0]];
  const values = resampled(points, from, to);
  const likeness = Array.from({ length: STEPS * (1 - LEAST_OVERLAP) }, (_, shift) =>
    correlation(values, values, shift),
  );
  const turned = likeness.findIndex((value) => value < 0);
  const back = likeness.findIndex((value, shift) => shift > turned && value >= ALIKE);
  if (turned < 0 || back < 0) return undefined;
  const over = likeness.findIndex((value, shift) => shift > back && value < 0);
  const hump = likeness.slice(back, over < 0 ? undefined : over);
  const peak = back + hump.indexOf(Math.max(...hump));
  return peak < likeness.length - 1 ? (peak * (to - from)) / STEPS : undefined;
}

/** Returns how long the second series comes after the first, within half a cycle. It is negative if it comes before. */
export function lagOf(first: readonly Point[], second: readonly Point[]): number | undefined {
  const cycle = cycleLengthOf(first) ?? cycleLengthOf(second);
  if (cycle === undefined || Math.min(first.length, second.length) < FEWEST_POINTS) return undefined;
  const from = Math.max(item(first, 0)[0], item(second, 0)[0]);
  const to = Math.min(item(first, first.length - 1)[0], item(second, second.length - 1)[0]);
  if (to - from < cycle) return undefined;
  const [one, other] = [resampled(first, from, to), resampled(second, from, to)];
  const reach = Math.floor((STEPS * cycle) / (to - from) / 2);
  const likeness = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    at < reach ? correlation(other, one, reach - at) : correlation(one, other, at - reach),
  );
  const best = Math.max(...likeness);
  const shift = likeness.indexOf(best) - reach;
  // At half a cycle, there is no telling which of the two comes first.
  return best >= ALIKE && Math.abs(shift) < reach ? (shift * (to - from)) / STEPS : undefined;
}

function resampled(points: readonly Point[], from: number, to: number): number[] {
  let next = 1;
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const time = from + ((to - from) * step) / STEPS;
    while (next < points.length - 1 && item(points, next)[0] < time) next++;
    const [[before, low], [after, high]] = [item(points, next - 1), item(points, next)];
    return low + ((high - low) * (time - before)) / (after - before);
  });
}

/** Returns Pearson's correlation between one series and the other `shift` steps later. It is 0 if either is flat. */
function correlation(one: readonly number[], other: readonly number[], shift: number): number {
  const centred = (values: readonly number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const [early, late] = [centred(one.slice(0, one.length - shift)), centred(other.slice(shift))];
  const spread = Math.hypot(...early) * Math.hypot(...late);
  return spread > 1e-9 ? early.reduce((sum, value, at) => sum + value * item(late, at), 0) / spread : 0;
}
