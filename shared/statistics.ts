import { item } from './item.ts';

/** Returns the value that this share of `values` lie below, by linear interpolation between the two nearest. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = (sorted.length - 1) * share;
  const below = item(sorted, Math.floor(place));
  return below + (item(sorted, Math.ceil(place)) - below) * (place % 1);
}

/** Returns the quantile without interpolating, so that it is one of the values. It returns 0 if there is none at that rank. */
export function rankQuantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;
}

export interface Summary {
  mean: number;
  least: number;
  greatest: number;
  /** The last count minus the first. */
  change: number;
}

/** Summarises one species' counts over the rows `from` to `to` inclusive. */
export function summarise(rows: readonly (readonly number[])[], species: number, from: number, to: number): Summary {
  const at = (tick: number): number => item(item(rows, tick), species);
  let [sum, least, greatest] = [0, at(from), at(from)];
  for (let tick = from; tick <= to; tick++) {
    sum += at(tick);
    least = Math.min(least, at(tick));
    greatest = Math.max(greatest, at(tick));
  }
  return { mean: sum / (to - from + 1), least, greatest, change: at(to) - at(from) };
}
