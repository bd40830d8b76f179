// Measures the cycles in a series, in the same way for real data and for a run.

import { clamp } from '../clamp.ts';
import { item } from '../item.ts';
import { quantile } from '../statistics.ts';

/** A value and its time. The points of a series are in order of time. */
export type Point = readonly [time: number, value: number];

/** A series is resampled at even steps, by straight lines between its points: two for each point, within these limits. */
const [FEWEST_STEPS, MOST_STEPS] = [200, 5000];
/** Two stretches count as alike if their correlation is at least this. */
const LEAST_CORRELATION = 0.4;
/** Few points match by chance more easily, so their correlation must be this many standard errors above none. */
const STANDARD_ERRORS = 2.8;
/** A cycle may be up to this share of the record, so that there are about two of them to compare. */
const LONGEST_CYCLE = 0.56;
const FEWEST_POINTS = 8;

const stepsFor = (points: number): number => clamp(2 * points, FEWEST_STEPS, MOST_STEPS);

/** Returns the gap between the 5th and the 95th percentile, as a percent of the median, if that is above 0. */
export function swingOf(points: readonly Point[]): number | undefined {
  const at = (share: number): number =>
    quantile(
      points.map(([, value]) => value),
      share,
    );
  return points.length > 1 && at(0.5) > 0 ? (100 * (at(0.95) - at(0.05))) / at(0.5) : undefined;
}

/**
 * Returns a series' period, or undefined if it has none. That is the first peak of its autocorrelation after the
 * autocorrelation has been negative.
 */
export function cycleLengthOf(points: readonly Point[]): number | undefined {
  if (points.length < FEWEST_POINTS) return undefined;
  const [from, to] = [item(points, 0)[0], item(points, points.length - 1)[0]];
  const steps = stepsFor(points.length);
  const values = withoutTrend(resampled(points, from, to, steps));
  const likenessAt = (shift: number): number => correlation(values, values, shift);
  let [hasBeenNegative, best] = [false, { shift: 0, likeness: 0 }];
  for (let shift = 1; shift < steps * LONGEST_CYCLE; shift++) {
    const likeness = likenessAt(shift);
    if (likeness < 0 && best.shift > 0) break;
    hasBeenNegative ||= likeness < 0;
    const needed = Math.max(LEAST_CORRELATION, STANDARD_ERRORS / Math.sqrt(points.length * (1 - shift / steps)));
    if (hasBeenNegative && likeness >= needed && likeness > best.likeness) best = { shift, likeness };
  }
  if (best.shift === 0 || likenessAt(best.shift + 1) > best.likeness) return undefined;
  return (peakNear(best.shift, likenessAt) * (to - from)) / steps;
}

/**
 * Returns how long the second series comes after the first, within half a cycle, by their cross-correlation. It is
 * negative if the second comes before.
 */
export function lagOf(first: readonly Point[], second: readonly Point[]): number | undefined {
  const cycle = cycleLengthOf(first) ?? cycleLengthOf(second);
  if (cycle === undefined || Math.min(first.length, second.length) < FEWEST_POINTS) return undefined;
  const from = Math.max(item(first, 0)[0], item(second, 0)[0]);
  const to = Math.min(item(first, first.length - 1)[0], item(second, second.length - 1)[0]);
  if (to - from < cycle) return undefined;
  const steps = stepsFor(Math.max(first.length, second.length));
  const [one, other] = [
    withoutTrend(resampled(first, from, to, steps)),
    withoutTrend(resampled(second, from, to, steps)),
  ];
  const likenessAt = (shift: number): number =>
    shift < 0 ? correlation(other, one, -shift) : correlation(one, other, shift);
  const reach = Math.floor((steps * cycle) / (to - from) / 2);
  const likenesses = Array.from({ length: 2 * reach + 1 }, (_, at) => likenessAt(at - reach));
  const best = Math.max(...likenesses);
  const shift = likenesses.indexOf(best) - reach;
  // At half a cycle, there is no telling which of the two comes first.
  return best >= LEAST_CORRELATION && Math.abs(shift) < reach
    ? (peakNear(shift, likenessAt) * (to - from)) / steps
    : undefined;
}

/** Returns the top of the parabola through a peak and its two neighbours. */
function peakNear(shift: number, valueAt: (shift: number) => number): number {
  const [before, at, after] = [valueAt(shift - 1), valueAt(shift), valueAt(shift + 1)];
  return shift + clamp((after - before) / (2 * (2 * at - before - after)) || 0, -0.5, 0.5);
}

function resampled(points: readonly Point[], from: number, to: number, steps: number): number[] {
  let next = 1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const time = from + ((to - from) * step) / steps;
    while (next < points.length - 1 && item(points, next)[0] < time) next++;
    const [[before, low], [after, high]] = [item(points, next - 1), item(points, next)];
    return low + ((high - low) * (time - before)) / (after - before);
  });
}

/** Takes away the straight line that fits the values best. It returns zeros if nothing else is left. */
function withoutTrend(values: readonly number[]): number[] {
  const sumOf = (term: (value: number, offset: number) => number): number =>
    values.reduce((sum, value, at) => sum + term(value, at - (values.length - 1) / 2), 0);
  const mean = sumOf((value) => value) / values.length;
  const slope = sumOf((value, offset) => value * offset) / sumOf((_, offset) => offset * offset);
  const left = values.map((value, at) => value - mean - slope * (at - (values.length - 1) / 2));
  return Math.max(...left) > 1e-9 * Math.abs(mean) ? left : left.fill(0);
}

/** Returns Pearson's correlation between one series and the other `shift` steps later. It is 0 if either is flat. */
function correlation(one: readonly number[], other: readonly number[], shift: number): number {
  const count = one.length - shift;
  let [x, y, xx, yy, xy] = [0, 0, 0, 0, 0];
  for (let at = 0; at < count; at++) {
    const early = one[at] as number;
    const late = other[at + shift] as number;
    x += early;
    y += late;
    xx += early * early;
    yy += late * late;
    xy += early * late;
  }
  const spread = Math.sqrt((count * xx - x * x) * (count * yy - y * y));
  return spread > 0 ? (count * xy - x * y) / spread : 0;
}
