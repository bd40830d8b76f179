// "Selection or chance?" runs the same world many times with one gene's effects switched off, and places this run among them.

import { item } from '../item.ts';
import { CHANGE_PARTS, type ChangePart, type GeneInfo, MEAN_UNIT, type TraitReport } from '../models/genes.ts';
import type { Model } from '../models/model.ts';
import { SIGNIFICANCE } from './friedman.ts';
import { luckTasks } from './luck.ts';
import type { Change, Run } from './run.ts';
import type { Task, Trial } from './trial.ts';

/** Lists the run itself, and then 100 runs from other seeds in which the gene does nothing. */
export function selectionTasks({ genes = [] }: Model, run: Run, gene: number, ticks: number): Task[] {
  const { switchKey: key } = item(genes, gene);
  const off = key === undefined ? {} : { [key]: 'off' };
  const keptOff = (change: Change): Change =>
    change.type === 'params' ? { ...change, values: { ...change.values, ...off } } : change;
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
  // This run counts as one of those that moved as far, as in any permutation test.
  const isUnlikely = (count: number): boolean => (count + 1) / (others.length + 1) <= SIGNIFICANCE;
  const verdict =
    own === undefined ? 'gone' : !isUnlikely(0) ? 'tooFew' : isUnlikely(asFar) ? 'beyondChance' : 'withinChance';
  return { own: own ?? 0, others, asFar, verdict };
}

/**
 * Returns how far a trait's mean moved between two reports, or since the start, and each cause's part in that. They are
 * rounded to tenths in such a way that they still add up: what is lost in rounding goes to the parts that lost most.
 */
export function changeBetween(
  first: TraitReport | undefined,
  last: TraitReport,
): { whole: number; parts: Record<ChangePart, number> } {
  const tenths = (value: number): number => (10 * value) / MEAN_UNIT;
  const whole = Math.round(tenths(last.mean)) - Math.round(tenths(first?.mean ?? last.meanAtStart));
  const parts = CHANGE_PARTS.map((part) => {
    const exact = tenths(last.parts[part] - (first?.parts[part] ?? 0));
    return { part, exact, shown: Math.round(exact) };
  });
  for (;;) {
    const sign = Math.sign(whole - parts.reduce((sum, { shown }) => sum + shown, 0));
    const [next] = parts
      .filter(({ exact }) => exact !== 0)
      .sort((a, b) => sign * (b.exact - b.shown - (a.exact - a.shown)));
    if (sign === 0 || !next) break;
    next.shown += sign;
  }
  return {
    whole: whole / 10,
    parts: Object.fromEntries(parts.map(({ part, shown }) => [part, shown / 10 || 0])) as Record<ChangePart, number>,
  };
}

/** Whether a gene had any effects switched on at some time in a run. */
export function wasEverActive({ params, changes }: Run, { switchKey: key }: GeneInfo): boolean {
  const settings = [params, ...changes.flatMap((change) => (change.type === 'params' ? [change.values] : []))];
  return key !== undefined && settings.some((values) => values[key] === 'on');
}
