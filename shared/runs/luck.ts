import { item } from '../item.ts';
import type { Model } from '../models/model.ts';
import { trialsHeader, trialsRow } from './csv.ts';
import type { Run } from './run.ts';
import { runTrial } from './trial.ts';

export const SEEDS = 100;
const MOST_SAMPLES = 120;

export interface Spread {
  /** At each sampled tick: the 10th percentile, the median and the 90th. */
  low: number[];
  median: number[];
  high: number[];
  /** In how many runs it was alive at the end. */
  survived: number;
}

export interface Luck {
  ticks: number[];
  species: Spread[];
  /** As `wildlife sweep` writes it. */
  csv: string;
}

export function seedMatters(model: Model, loaded: boolean): boolean {
  return model.stepsByChance || !loaded;
}

/** Repeats a run from seeds 1 to 100, with its parameter changes. Paint is left out: it was aimed at one board. */
export function tryLuck(model: Model, original: Run, length: number, onProgress: (done: number) => void): Luck {
  const changes = original.changes.filter(({ type }) => type === 'params');
  const stride = Math.ceil(length / MOST_SAMPLES) || 1;
  const samples = new Map<number, (readonly number[])[]>();
  let csv = trialsHeader(model);
  for (let seed = 1; seed <= SEEDS; seed++) {
    const run = { ...original, seed, changes };
    const trial = runTrial(model, run, length, ({ tick, world }) => {
      if (tick % stride === 0 || tick === length) samples.set(tick, [...(samples.get(tick) ?? []), world.counts]);
    });
    csv += trialsRow(model, run, length, trial);
    onProgress(seed);
  }
  const species = model.species.map((_, index): Spread => {
    const sorted = [...samples.values()].map((runs) => runs.map((counts) => item(counts, index)).sort((a, b) => a - b));
    const at = (share: number): number[] => sorted.map((counts) => quantile(counts, share));
    return { low: at(0.1), median: at(0.5), high: at(0.9), survived: sorted.at(-1)?.filter(Boolean).length ?? 0 };
  });
  return { ticks: [...samples.keys()], species, csv };
}

function quantile(sorted: number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const below = item(sorted, Math.floor(place));
  return below + (item(sorted, Math.ceil(place)) - below) * (place % 1);
}
