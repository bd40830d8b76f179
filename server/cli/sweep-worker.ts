import { MODELS } from '../../shared/models/index.ts';
import { modelOf } from '../../shared/models/lookup.ts';
import { trialsRow } from '../../shared/runs/tables.ts';
import { runTrial, type Task } from '../../shared/runs/trial.ts';
import { csvLine } from '../../shared/text/table.ts';

export interface RowTask extends Task {
  means: boolean | undefined;
}

export default function row(task: RowTask): string {
  const model = modelOf(MODELS, task.run);
  return csvLine(trialsRow(model, task.run, task.ticks, runTrial(model, task), task.means));
}
