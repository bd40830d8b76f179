import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { type Attempt, type Balanced, balance, type Outcome } from '../../shared/models/ecosystem/balance.ts';
import type { Ecosystem } from '../../shared/models/ecosystem/web.ts';

/** Balances a web on worker threads. */
export async function balanceInThreads(
  web: Ecosystem,
  seed: number,
  threads = availableParallelism(),
): Promise<Balanced> {
  const filename = new URL('balance-worker.js', import.meta.url).href;
  const pool = new Piscina<Attempt, Outcome>({ filename, minThreads: 1, maxThreads: threads });
  try {
    return await balance(web, seed, (attempt) => pool.run(attempt));
  } finally {
    await pool.destroy();
  }
}
