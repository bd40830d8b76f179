// Tracks who sent each run of the class's plot, and limits how much of the plot one student may fill.

import type { Pooled } from '../../../protocol/evidence.ts';
import { Refusal } from '../../../refusal.ts';
import { HOSTS } from '../../shares/space.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { evidenceKeys, type PoolRecord } from './records.ts';

const FOR_THE_CLASS = { series: 60, runsInASeries: 6000, valuesInASeries: 100 };
const FOR_A_STUDENT = { series: 6, runsInASeries: 1000, valuesInASeries: 20 };

const valueAndSeed = ([value, seed]: Pooled): string => `${value} ${seed}`;

/** Returns the series with any of `runs` that it lacks added. Runs with the same value and seed count once. */
export function withRuns(series: PoolRecord, by: string, runs: readonly Pooled[]): PoolRecord {
  const added = new Map(runs.map((run) => [valueAndSeed(run), run]));
  for (const run of series.runs) added.delete(valueAndSeed(run));
  const batches = [...(series.batches ?? []), { by, runs: added.size }];
  return { ...series, runs: [...series.runs, ...added.values()], batches };
}

/** Returns the sender of each run in a series, where that is known. */
function sendersOf({ runs, batches = [] }: PoolRecord): (string | undefined)[] {
  const known = batches.flatMap(({ by, runs: count }) => new Array<string>(count).fill(by));
  return [...new Array<undefined>(runs.length - known.length), ...known];
}

export function withoutSender(series: PoolRecord, person: string): PoolRecord {
  const senders = sendersOf(series);
  return {
    ...series,
    runs: series.runs.filter((_, at) => senders[at] !== person),
    batches: series.batches?.filter(({ by }) => by !== person),
  };
}

/** Makes the runs that one person sent count as another's. */
export function moveInPool(tx: Transaction, from: string, to: string): void {
  for (const name of tx.get(evidenceKeys.exhibits)?.series ?? []) {
    const key = evidenceKeys.pool(name);
    const batches = tx.get(key)?.batches;
    if (batches?.some(({ by }) => by === from))
      tx.update(key, { batches: batches.map((batch) => (batch.by === from ? { ...batch, by: to } : batch)) });
  }
}

/** Refuses a series that has just grown past the class's limits, or past the share of the student who added to it. */
export function checkPoolFits(grown: PoolRecord, others: readonly PoolRecord[], by: string): void {
  if (!fits(FOR_THE_CLASS, grown.runs, others.length + 1)) throw new Refusal('limit', 'limit.pool');
  if (by === HOSTS) return;
  const senders = sendersOf(grown);
  const own = grown.runs.filter((_, at) => senders[at] === by);
  // A student's share counts only the series that they began, since adding to another's makes no new series.
  const begun = [...others, grown].filter(({ batches }) => batches?.[0]?.by === by).length;
  if (!fits(FOR_A_STUDENT, own, begun)) throw new Refusal('limit', 'limit.ownPool');
}

function fits(most: typeof FOR_THE_CLASS, runs: readonly Pooled[], series: number): boolean {
  const values = new Set(runs.map(([value]) => value));
  return series <= most.series && runs.length <= most.runsInASeries && values.size <= most.valuesInASeries;
}
