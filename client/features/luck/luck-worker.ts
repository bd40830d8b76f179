import { MODELS } from '../../../shared/models/index.ts';
import { modelOf } from '../../../shared/models/lookup.ts';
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
  report(tryLuck(modelOf(MODELS, run), run, ticks, report));
});
