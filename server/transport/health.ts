import { storeUnavailable } from '../../shared/engine/storage/store.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Services } from './services.ts';

/** The check times out after this long, so that a hung store is reported and does not hang the caller too. */
const LONGEST_CHECK_MS = 2000;

/** Resolves if this server can run its classes just now, and otherwise rejects with the reason. */
export async function checkHealth({ store, engine }: Services): Promise<void> {
  const { database } = store;
  if (database.disk?.isNearlyFull()) throw new Refusal('store-failed', 'store.diskLow');
  // One connection can be silent while the check below gets an answer on another.
  const hasLapsedLease = engine.loaded().some(({ state }) => !state.closed && !state.lease.held());
  if (hasLapsedLease || database.isStalled?.()) throw storeUnavailable();
  await new Promise((resolve, reject) => {
    const cancel = engine.env.clock.after(LONGEST_CHECK_MS, () => reject(storeUnavailable()));
    store.check().then(resolve, reject).finally(cancel);
  });
}
