// This is the Friedman test, done as a permutation test. Its p-value comes from reordering each row, so it assumes no
// distribution, allows for ties, and holds whether or not runs of one seed resemble each other.

import { item } from '../item.ts';
import { Random } from '../models/random.ts';

type Ranks = readonly (readonly number[])[];

/** The significance level. A difference is claimed if luck would make one as large at most this often. */
export const SIGNIFICANCE = 0.05;

/** The exact test is given up after this many steps, which take about a tenth of a second. */
const MOST_EXACT_STEPS = 200_000;

const SHUFFLES_IN_A_BATCH = 2000;

/** Shuffling stops once it has moved this many ranks, which takes about half a second. */
const MOST_RANKS_SHUFFLED = 30_000_000;

/** Shuffling also stops once the estimate is this many standard errors from `SIGNIFICANCE`. */
const SURE_ENOUGH = 5;

/** Returns the p-value: how often luck would set the columns this far apart. Rows are seeds, columns settings. */
export function friedmanPValue(rows: readonly (readonly number[])[]): number {
  // Each rank is doubled and centred on 0, so that tied ranks are whole numbers too.
  const ranks = rows.map((row) => row.map((value) => row.reduce((rank, other) => rank + Math.sign(value - other), 0)));
  const observed = spreadOf(ranks.reduce(added));
  return exactPValue(ranks, observed) ?? monteCarloPValue(ranks, observed);
}

const added = (totals: readonly number[], row: readonly number[]): number[] =>
  totals.map((total, column) => total + item(row, column));

const spreadOf = (totals: readonly number[]): number => totals.reduce((sum, total) => sum + total ** 2, 0);

/** Returns the exact p-value by dynamic programming over column totals, or undefined if there are too many. */
function exactPValue(ranks: Ranks, observed: number): number | undefined {
  let outcomes = [{ totals: item(ranks, 0).map(() => 0), chance: 1 }];
  let steps = 0;
  for (const row of ranks) {
    const orders = countPermutations(row);
    steps += outcomes.length * orders;
    if (steps > MOST_EXACT_STEPS) return undefined;
    const next = new Map<string, (typeof outcomes)[number]>();
    for (const order of permutationsOf(row)) {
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

/** Returns every distinct permutation of a row. */
function permutationsOf(row: readonly number[]): number[][] {
  if (row.length === 0) return [[]];
  return [...new Set(row)].flatMap((first) =>
    permutationsOf(row.filter((_, at) => at !== row.indexOf(first))).map((rest) => [first, ...rest]),
  );
}

/** Returns how many permutations `permutationsOf` would give, which is the multinomial coefficient. */
function countPermutations(row: readonly number[]): number {
  const tiesUpTo = (at: number): number => row.slice(0, at + 1).filter((rank) => rank === row[at]).length;
  return row.reduce((orders, _, at) => (orders * (at + 1)) / tiesUpTo(at), 1);
}

/** Estimates the p-value by Monte Carlo, shuffling until it is clear on which side of `SIGNIFICANCE` it lies. */
function monteCarloPValue(ranks: Ranks, observed: number): number {
  const rows = ranks.map((row) => [...row]);
  const totals = [...item(rows, 0)];
  const random = Random.seeded(1);
  // The observed order counts as one of the shuffles.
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
