// Friedman's test. Its p-value comes from reordering each row, so it assumes nothing about how results are spread,
// allows for ties, and holds whether or not runs of one seed resemble each other.

import { item } from '../item.ts';
import { Random } from '../models/random.ts';

type Ranks = readonly (readonly number[])[];

/** A difference is claimed if luck would make one as large at most this often. */
export const SIGNIFICANCE = 0.05;

/** Counting every order is given up after this many steps, which take about a tenth of a second. */
const MOST_EXACT_STEPS = 200_000;

const SHUFFLES_IN_A_BATCH = 2000;

/** Shuffling stops once it has moved this many ranks, which takes about half a second. */
const MOST_RANKS_SHUFFLED = 30_000_000;

/** Shuffling also stops once the estimate is this many standard errors from `SIGNIFICANCE`. */
const SURE_ENOUGH = 5;

/** How often luck alone would set the columns as far apart as they are. Each row is one seed, under every setting. */
export function chanceOfLuck(rows: readonly (readonly number[])[]): number {
  // Each rank is doubled and centred on 0, so that tied ranks are whole numbers too.
  const ranks = rows.map((row) => row.map((value) => row.reduce((rank, other) => rank + Math.sign(value - other), 0)));
  const observed = spreadOf(ranks.reduce(added));
  return exactChance(ranks, observed) ?? estimatedChance(ranks, observed);
}

const added = (totals: readonly number[], row: readonly number[]): number[] =>
  totals.map((total, column) => total + item(row, column));

const spreadOf = (totals: readonly number[]): number => totals.reduce((sum, total) => sum + total ** 2, 0);

/** Follows the chance of each set of column totals, row by row. It is undefined if there are too many to follow. */
function exactChance(ranks: Ranks, observed: number): number | undefined {
  let outcomes = [{ totals: item(ranks, 0).map(() => 0), chance: 1 }];
  let steps = 0;
  for (const row of ranks) {
    const orders = countOrders(row);
    steps += outcomes.length * orders;
    if (steps > MOST_EXACT_STEPS) return undefined;
    const next = new Map<string, (typeof outcomes)[number]>();
    for (const order of ordersOf(row)) {
      for (const outcome of outcomes) {
        // The spread does not depend on which column has which total, so sorting merges outcomes that are alike.
        const totals = added(outcome.totals, order).sort((a, b) => a - b);
        const key = totals.join();
        next.set(key, { totals, chance: (next.get(key)?.chance ?? 0) + outcome.chance / orders });
      }
    }
    outcomes = [...next.values()];
  }
  return outcomes.filter(({ totals }) => spreadOf(totals) >= observed).reduce((sum, { chance }) => sum + chance, 0);
}

/** Every different order of a row. */
function ordersOf(row: readonly number[]): number[][] {
  if (row.length === 0) return [[]];
  return [...new Set(row)].flatMap((first) =>
    ordersOf(row.filter((_, at) => at !== row.indexOf(first))).map((rest) => [first, ...rest]),
  );
}

/** How many `ordersOf` would give: the multinomial coefficient. */
function countOrders(row: readonly number[]): number {
  const tiesUpTo = (at: number): number => row.slice(0, at + 1).filter((rank) => rank === row[at]).length;
  return row.reduce((orders, _, at) => (orders * (at + 1)) / tiesUpTo(at), 1);
}

/** Shuffles the rows until it is clear on which side of `SIGNIFICANCE` the chance lies. */
function estimatedChance(ranks: Ranks, observed: number): number {
  const rows = ranks.map((row) => [...row]);
  const totals = [...item(rows, 0)];
  const random = Random.seeded(1);
  // The observed order counts as one of them.
  let tried = 1;
  let asFar = 1;
  for (;;) {
    for (let shuffle = 0; shuffle < SHUFFLES_IN_A_BATCH; shuffle++, tried++) {
      totals.fill(0);
      for (const row of rows) {
        random.shuffle(row);
        for (let column = 0; column < row.length; column++) (totals[column] as number) += row[column] as number;
      }
      if (spreadOf(totals) >= observed) asFar++;
    }
    const standardError = Math.sqrt((SIGNIFICANCE * (1 - SIGNIFICANCE)) / tried);
    const isClear = Math.abs(asFar / tried - SIGNIFICANCE) > SURE_ENOUGH * standardError;
    if (isClear || tried * rows.length * totals.length >= MOST_RANKS_SHUFFLED) return asFar / tried;
  }
}
