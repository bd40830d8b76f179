// Stores the latest experiment's results in this browser, so that a reload does not mean running it again.

import { MODELS } from '../../../shared/models/index.ts';
import { modelOf } from '../../../shared/models/lookup.ts';
import { tasksOf } from '../../../shared/runs/experiment.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import { personal } from '../../connection/profile.ts';
import type { Progress } from './batch.ts';
import type { Planned } from './plan.ts';

/** An experiment and its results so far, as JSON data. */
interface Packed {
  about: Omit<Planned, 'model'>;
  trials: Progress<Planned>['trials'];
}

export const packResults = ({ about: { model: _, ...about }, trials }: Progress<Planned>): Packed => ({
  about,
  trials,
});

export function keepResults(progress: Progress<Planned>): void {
  remember(personal('results'), JSON.stringify(packResults(progress)));
}

export function lastResults(): Progress<Planned> | undefined {
  const kept = recallJson<Packed>(personal('results'));
  return kept && unpackResults(kept);
}

export function unpackResults(kept: Packed): Progress<Planned> {
  const { about } = kept;
  // Results that were kept without `survived` have only their final counts to go by.
  const trials = kept.trials.map(
    (trial) => trial && { ...trial, extras: trial.extras ?? [], survived: trial.survived ?? trial.counts.map(Boolean) },
  );
  const model = modelOf(MODELS, about.design.base);
  return { about: { ...about, model }, tasks: tasksOf(about.design), trials, stage: 'done', expectedMs: 0 };
}
