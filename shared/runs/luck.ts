import { item } from '../item.ts';
import type { Model } from '../models/model.ts';
import { pluralTerm } from '../models/terms.ts';
import { allOf, type Message, message } from '../text/message.ts';
import { luckHeader, luckRow } from './csv.ts';
import type { Run } from './run.ts';
import { runTrial } from './trial.ts';

export const SEEDS = 100;

/** A fate that this many of the other runs share, or fewer, is rare. With this few exceptions, it is usual. */
const FEW = SEEDS / 10;

const MOST_SAMPLES = 120;

export interface Spread {
  /** At each sampled tick: the user's own run, and the 10th percentile, the median and the 90th of the others. */
  own: number[];
  low: number[];
  median: number[];
  high: number[];
  /** In how many of the others it was alive at the end. */
  survived: number;
}

export interface Luck {
  ticks: number[];
  species: Spread[];
  /** How many of the run's changes were left out of the others. */
  leftOut: number;
  /** A row for each of the others. */
  csv: string;
}

export function seedMatters(model: Model, loaded: boolean): boolean {
  return model.stepsByChance || !loaded;
}

/** Repeats a run from the first 100 seeds other than its own. Paint is left out of those: it was aimed at one board. */
export function tryLuck(model: Model, original: Run, length: number, onProgress: (done: number) => void): Luck {
  const stride = Math.ceil(length / MOST_SAMPLES) || 1;
  const ticks = [...Array.from({ length: Math.ceil(length / stride) }, (_, sample) => sample * stride), length];
  const sampled = (run: Run): { row: string; counts: (readonly number[])[] } => {
    const counts: (readonly number[])[] = [];
    const trial = runTrial(model, run, length, ({ tick, world }) => {
      if (tick === ticks[counts.length]) counts.push(world.counts);
    });
    return { row: luckRow(model, run, length, trial), counts };
  };
  const made = original.changes.filter(({ tick }) => tick <= length);
  const changes = made.filter(({ type }) => type !== 'paint');
  const own = sampled(original).counts;
  const others = Array.from({ length: SEEDS + 1 }, (_, place) => place + 1)
    .filter((seed) => seed !== original.seed)
    .slice(0, SEEDS)
    .map((seed, place) => {
      const other = sampled({ ...original, seed, changes });
      onProgress(place + 1);
      return other;
    });
  const species = model.species.map((_, index): Spread => {
    const sorted = ticks.map((_, at) =>
      others.map(({ counts }) => item(item(counts, at), index)).sort((a, b) => a - b),
    );
    const at = (share: number): number[] => sorted.map((counts) => quantile(counts, share));
    const survived = sorted.at(-1)?.filter(Boolean).length ?? 0;
    return { own: own.map((counts) => item(counts, index)), low: at(0.1), median: at(0.5), high: at(0.9), survived };
  });
  const csv = luckHeader(model) + others.map(({ row }) => row).join('');
  return { ticks, species, leftOut: made.length - changes.length, csv };
}

const VERDICTS = ['rare', 'chancy', 'usual'] as const;

/** Places each species' fate in the user's own run among the others, the most surprising first. */
export function verdictsOf(model: Model, luck: Luck): Message[] {
  const fates = luck.species.flatMap(({ own, survived }, index) => {
    // One that the run never had did not die out.
    if (!own.some(Boolean)) return [];
    const fate = own.at(-1) ? 'lived' : 'died';
    const same = fate === 'lived' ? survived : SEEDS - survived;
    const verdict = same <= FEW ? 'rare' : same < SEEDS - FEW ? 'chancy' : 'usual';
    return { species: item(model.species, index), fate, same, verdict } as const;
  });
  const groups = new Map<string, typeof fates>();
  for (const one of fates.sort(
    (a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || a.fate.localeCompare(b.fate),
  )) {
    groups.set(`${one.fate} ${one.same}`, [...(groups.get(`${one.fate} ${one.same}`) ?? []), one]);
  }
  return [...groups.values()].map((group) => {
    const { fate, same, verdict } = item(group, 0);
    const painted = luck.leftOut > 0 && verdict === 'rare';
    return message(`luck.${fate}`, {
      species: allOf(group.map(({ species }) => pluralTerm(species))),
      same,
      others: SEEDS,
      verdict: message(painted ? 'luck.orPaint' : verdict === 'rare' ? `luck.rare.${fate}` : `luck.${verdict}`),
    });
  });
}

function quantile(sorted: number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const below = item(sorted, Math.floor(place));
  return below + (item(sorted, Math.ceil(place)) - below) * (place % 1);
}
