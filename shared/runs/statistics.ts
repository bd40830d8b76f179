import { item } from '../item.ts';
import { Random } from '../models/random.ts';

/** With the observed order, that makes 2,000. */
const SHUFFLES = 1999;

/** The value that this share of them is below, going in a straight line between the two nearest. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = (sorted.length - 1) * share;
  const below = item(sorted, Math.floor(place));
  return below + (item(sorted, Math.ceil(place)) - below) * (place % 1);
}

export interface Summary {
  mean: number;
  least: number;
  greatest: number;
  /** From the first to the last. */
  change: number;
}

/** Of one species, over the rows `from` to `to` inclusive. */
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

/**
 * How often luck alone would set the columns as far apart as they are. Each row is one seed, under every setting.
 * This is Friedman's test, with its p-value found by shuffling within rows. So it assumes nothing about how results are
 * spread, allows for ties, and holds whether or not runs of one seed resemble each other.
 */
export function chanceOfLuck(rows: readonly (readonly number[])[]): number {
  const ranks = rows.map((row) => row.map((value) => row.reduce((rank, other) => rank + Math.sign(value - other), 0)));
  const spread = (): number =>
    item(ranks, 0).reduce((sum, _, column) => sum + ranks.reduce((total, row) => total + item(row, column), 0) ** 2, 0);
  const observed = spread();
  const random = Random.seeded(1);
  let asFar = 1;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    for (const row of ranks) random.shuffle(row);
    if (spread() >= observed) asFar++;
  }
  return asFar / (SHUFFLES + 1);
}
