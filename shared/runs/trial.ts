import { item } from '../item.ts';
import { survivorsOf } from '../models/extinction.ts';
import type { TraitReport } from '../models/genes.ts';
import type { Model } from '../models/model.ts';
import { extrasOf, hasValue } from '../models/series.ts';
import { fitOf } from '../real-data/fit.ts';
import type { TimedData } from '../real-data/real-data.ts';
import { Replay } from './replay.ts';
import type { Run } from './run.ts';

/** One run to be made: a row of a sweep, or a dot of an experiment. */
export interface Task {
  run: Run;
  ticks: number;
  /** The ticks, in order, whose counts are to be kept. */
  samples?: readonly number[];
  /** The ticks, in order, at which to report on one of the model's genes. */
  trait?: { gene: number; ticks: readonly number[] };
  /** Real data to measure the run against. */
  data?: TimedData;
}

export interface Trial {
  counts: readonly number[];
  /** The final value of each of the model's extra series. */
  extras: readonly number[];
  /** The mean of each series over every tick from 0 at which it has a value. */
  means: number[];
  /** For each species, whether it is there at the end or can grow back. */
  survived: boolean[];
  /** For each species, the tick at which it first died out. It is null for one that never did, or was never there. */
  extinctAt: (number | null)[];
  /** The tick at which the run settled, with no change after it, or null. */
  settledAt: number | null;
  samples: (readonly number[])[];
  traits?: TraitReport[];
  gap?: number;
}

/** Runs a task to its last tick and returns the results. */
export function runTrial(model: Model, { run, ticks, samples: wanted = [], trait, data }: Task): Trial {
  const replay = new Replay(model, run);
  const extinctAt: (number | null)[] = model.species.map(() => null);
  const sums = model.series.map(() => 0);
  const samples: Trial['samples'] = [];
  const ticksWithoutValue = model.series.map(() => 0);
  const traits: TraitReport[] = [];
  const rows: number[][] = [];
  let settledAt: number | null = null;
  let survived = model.species.map(() => false);
  for (;;) {
    const { counts, dormant } = replay.world;
    const before = survived;
    survived = survivorsOf({ counts, dormant });
    counts.forEach((count, species) => {
      if (before[species] && !survived[species]) extinctAt[species] ??= replay.tick;
      (sums[species] as number) += count;
    });
    const extras = extrasOf(model, replay.world);
    for (const [at, value] of extras.entries()) {
      const place = counts.length + at;
      if (hasValue(item(model.series, place), counts)) (sums[place] as number) += value;
      else (ticksWithoutValue[place] as number)++;
    }
    if (replay.world.trait && trait?.ticks.includes(replay.tick)) traits.push(replay.world.trait(trait.gene));
    if (data) rows.push([...counts, ...extras]);
    if (replay.tick === wanted[samples.length]) samples.push(counts);
    if (replay.tick === ticks)
      return {
        counts,
        extras,
        means: sums.map((sum, place) => sum / (ticks + 1 - item(ticksWithoutValue, place) || 1)),
        survived,
        extinctAt,
        settledAt,
        samples,
        ...(trait && { traits }),
        ...(data && { gap: fitOf(model, data, rows)?.gap }),
      };
    if (replay.step()) settledAt = null;
    else if (settledAt === null && replay.world.conclusion()?.settled) settledAt = replay.tick;
  }
}
