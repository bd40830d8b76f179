// "Selection or chance?" runs the same world many times with one gene's effects switched off, and places this run among them.

import { item } from '../item.ts';
import { MEAN_UNIT } from '../models/genes.ts';
import type { Model } from '../models/model.ts';
import { luckTasks } from './luck.ts';
import type { Change, Run } from './run.ts';
import type { Task, Trial } from './trial.ts';

/** A change is unlikely to be chance if at most this share of the runs, this one included, changed as much. */
const UNLIKELY = 0.05;

/** Lists the run itself, and then 100 runs from other seeds in which the gene does nothing. */
export function selectionTasks({ genes = [] }: Model, run: Run, gene: number, ticks: number): Task[] {
  const { switchKey: key } = item(genes, gene);
  const off = key === undefined ? {} : { [key]: 'off' };
  const keptOff = (change: Change): Change => (change.type === 'params' ? { ...change, values: { ...change.values, ...off } } : change);
  return luckTasks(run, ticks).map(({ run: one }, place) => ({
    run: place === 0 ? one : { ...one, params: { ...one.params, ...off }, changes: one.changes.map(keptOff) },
    ticks,
    trait: { gene, ticks: [0, ticks] },
  }));
}

export interface Selection {
  /** How far the trait's mean moved in this run, and in each of the others whose animals were there at both ends. */
  own: number;
  others: number[];
  /** The number of the others that moved at least as far, in either direction. */
  asFar: number;
  verdict: 'beyondChance' | 'withinChance' | 'tooFew' | 'gone';
}

function changeIn({ traits = [] }: Trial): number | undefined {
  const [first, last] = [traits[0], traits.at(-1)];
  const isThere = [first, last].every((report) => report?.bars.some(Boolean));
  return first && last && isThere ? (last.mean - first.mean) / MEAN_UNIT : undefined;
}

export function selectionOf(trials: readonly Trial[]): Selection {
  const own = changeIn(item(trials, 0));
  const others = trials.slice(1).flatMap((trial) => changeIn(trial) ?? []);
  const asFar = others.filter((change) => Math.abs(change) >= Math.abs(own ?? 0)).length;
  const isUnlikely = (count: number): boolean => (count + 1) / (others.length + 1) <= UNLIKELY;
  const verdict = own === undefined ? 'gone' : !isUnlikely(0) ? 'tooFew' : isUnlikely(asFar) ? 'beyondChance' : 'withinChance';
  return { own: own ?? 0, others, asFar, verdict };
}
