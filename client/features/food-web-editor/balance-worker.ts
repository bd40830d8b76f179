import { type Balanced, balance } from '../../../shared/models/ecosystem/balance.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';

export interface BalanceRequest {
  web: Ecosystem;
  seed: number;
}

/** A message from the worker: the fraction of the search that is done, or the final result. */
export type BalanceReport = number | Balanced;

addEventListener('message', ({ data: { web, seed } }: MessageEvent<BalanceRequest>) => {
  const report = (message: BalanceReport): void => postMessage(message);
  report(balance(web, seed, report));
});
