import { item } from '../item.ts';
import type { Model } from '../models/model.ts';
import { pluralTerm } from '../models/terms.ts';
import { quantile } from '../statistics.ts';
import { allOf, type Message, message } from '../text/message.ts';
import type { Table } from '../text/table.ts';
import { tasksOf } from './experiment.ts';
import type { Run } from './run.ts';
import { luckColumns, luckRow } from './tables.ts';
import type { Task, Trial } from './trial.ts';

export const SEEDS = 100;

/** A fate that this many of the other runs share, or fewer, is rare. With this few exceptions, it is usual. */
const FEW = SEEDS / 10;

const MOST_SAMPLES = 120;

export interface Spread {
  /** The counts at each sampled tick: the user's own, then the other runs' 10th percentile, median and 90th. */
  own: number[];
  low: number[];
  median: number[];
  high: number[];
  /** What became of the species in the user's own run. */
  fate: Fate;
  /** The numbers of the other runs in which the species survived, and in which it died out. */
  survived: number;
  died: number;
}

/** A species that a run never had did not die out, and a plant that can grow back has lived. */
type Fate = 'lived' | 'died' | 'absent';

function fateOf({ survived, extinctAt }: Trial, species: number): Fate {
  if (survived[species]) return 'lived';
  return extinctAt[species] === null ? 'absent' : 'died';
}

export interface Luck {
  ticks: number[];
  species: Spread[];
  /** The number of the run's paint changes, which the other runs leave out. */
  leftOut: number;
  /** Whether players steered the run. The other runs leave steering out. */
  steered: boolean;
  /** A table with a row for each of the other runs. */
  table: Table;
}

export function seedMatters(model: Model, loaded: boolean): boolean {
  return model.stepsByChance || !loaded;
}

const samplesUpTo = (length: number): number[] => {
  const stride = Math.ceil(length / MOST_SAMPLES) || 1;
  return [...Array.from({ length: Math.ceil(length / stride) }, (_, sample) => sample * stride), length];
};

/**
 * Lists the runs for "Was it luck?": the run itself, and then the same run from the first 100 other seeds. Those leave
 * out paint and steering, which were aimed at one board.
 */
export function luckTasks(original: Run, ticks: number): Task[] {
  const base = { ...original, changes: original.changes.filter(({ type }) => type === 'params' || type === 'disturb') };
  const seeds = Array.from({ length: SEEDS + 1 }, (_, place) => place + 1).filter((seed) => seed !== original.seed);
  const others = tasksOf({ base, seeds: seeds.slice(0, SEEDS), ticks });
  return [{ run: original, ticks }, ...others].map((task) => ({ ...task, samples: samplesUpTo(ticks) }));
}

export function luckOf(model: Model, tasks: readonly Task[], trials: readonly Trial[]): Luck {
  const { run, ticks: length } = item(tasks, 0);
  const [own, others] = [item(trials, 0), trials.slice(1)];
  const ticks = samplesUpTo(length);
  const species = model.species.map((_, index): Spread => {
    const counts = ticks.map((_, at) => others.map(({ samples }) => item(item(samples, at), index)));
    const at = (share: number): number[] => counts.map((all) => quantile(all, share));
    const withFate = (fate: Fate): number => others.filter((trial) => fateOf(trial, index) === fate).length;
    return {
      own: own.samples.map((all) => item(all, index)),
      low: at(0.1),
      median: at(0.5),
      high: at(0.9),
      fate: fateOf(own, index),
      survived: withFate('lived'),
      died: withFate('died'),
    };
  });
  const rows = others.map((trial, at) => luckRow(model, item(tasks, at + 1).run, length, trial));
  const leftOut = run.changes.filter(({ tick, type }) => type === 'paint' && tick <= length).length;
  const steered = run.changes.some(({ tick, type }) => type === 'steer' && tick <= length);
  return { ticks, species, leftOut, steered, table: { columns: luckColumns(model), rows } };
}

const VERDICTS = ['rare', 'chancy', 'usual'] as const;

/**
 * Says how usual each species' fate in the user's run is among the other runs, the most surprising first. `ahead` is
 * true if the user's run has yet to get that far.
 */
export function verdictsOf(model: Model, luck: Luck, ahead = false): Message[] {
  const fates = luck.species.flatMap(({ fate, survived, died }, index) => {
    if (fate === 'absent') return [];
    const same = fate === 'lived' ? survived : died;
    const verdict = same <= FEW ? 'rare' : same < SEEDS - FEW ? 'chancy' : 'usual';
    return { species: item(model.species, index), fate, same, verdict } as const;
  });
  fates.sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || a.fate.localeCompare(b.fate));
  // Species share a sentence if they met the same fate, and did so in as many of the other runs.
  const groups = new Map<string, typeof fates>();
  for (const one of fates) {
    const key = `${one.fate} ${one.same}`;
    groups.set(key, [...(groups.get(key) ?? []), one]);
  }
  return [...groups.values()].map((group) => {
    const { fate, same, verdict } = item(group, 0);
    const would = fate === 'died' ? 'luck.wouldDie' : 'luck.wouldLive';
    const rare = luck.steered ? 'luck.orPlayers' : luck.leftOut > 0 ? 'luck.orPaint' : (`luck.rare.${fate}` as const);
    return message(ahead ? would : `luck.${fate}`, {
      species: allOf(group.map(({ species }) => pluralTerm(species))),
      same,
      others: SEEDS,
      verdict: message(verdict === 'rare' ? rare : `luck.${verdict}`),
    });
  });
}
