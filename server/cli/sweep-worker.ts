import { MODELS } from '../../shared/models/index.ts';
import { modelOf } from '../../shared/models/lookup.ts';
import { trialsRow } from '../../shared/runs/csv.ts';
import type { Run } from '../../shared/runs/run.ts';
import { runTrial } from '../../shared/runs/trial.ts';

export interface Task {
  run: Run;
  ticks: number;
}

export default function row({ run, ticks }: Task): string {
  const model = modelOf(MODELS, run);
  return trialsRow(model, run, ticks, runTrial(model, run, ticks));
}
