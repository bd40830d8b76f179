import type { Model } from '../models/model.ts';
import { Replay } from './replay.ts';
import type { Run } from './run.ts';

export interface Trial {
  counts: readonly number[];
  /** For each species, the first tick with none of it, or null. */
  extinctAt: (number | null)[];
  /** The tick at which the run settled, with no change after it, or null. */
  settledAt: number | null;
}

/** Runs to the end and says how it went. One row of a sweep, or one seed of "Was it luck?". */
export function runTrial(model: Model, run: Run, ticks: number, observe?: (replay: Replay) => void): Trial {
  const replay = new Replay(model, run);
  const extinctAt: (number | null)[] = model.species.map(() => null);
  let settledAt: number | null = null;
  for (;;) {
    const { counts } = replay.world;
    counts.forEach((count, species) => {
      if (count === 0) extinctAt[species] ??= replay.tick;
    });
    observe?.(replay);
    if (replay.tick === ticks) return { counts, extinctAt, settledAt };
    if (replay.step()) settledAt = null;
    else if (settledAt === null && replay.world.conclusion()?.settled) settledAt = replay.tick;
  }
}
