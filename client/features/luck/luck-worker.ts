import { MODELS, modelNamed } from '../../../shared/models/index.ts';
import { type Luck, tryLuck } from '../../../shared/runs/luck.ts';
import type { Run } from '../../../shared/runs/run.ts';

export interface LuckRequest {
  run: Run;
  ticks: number;
}

/** How many seeds are done, and at last the result. */
export type LuckReport = number | Luck;

addEventListener('message', ({ data: { run, ticks } }: MessageEvent<LuckRequest>) => {
  const report = (message: LuckReport): void => postMessage(message);
  report(tryLuck(modelNamed(MODELS, run.model), run, ticks, report));
});
