import { MODELS } from '../../../shared/models/index.ts';
import { modelOf } from '../../../shared/models/lookup.ts';
import { runTrial, type Task, type Trial } from '../../../shared/runs/trial.ts';

export interface Timed {
  trial: Trial;
  ms: number;
}

addEventListener('message', ({ data: task }: MessageEvent<Task>) => {
  const started = performance.now();
  const trial = runTrial(modelOf(MODELS, task.run), task);
  postMessage({ trial, ms: performance.now() - started } satisfies Timed);
});
