import type { Ownership } from '../../shared/engine/core/ownership.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { BrowserStore } from './browser-store.ts';

/** Ownership is polled at this interval. Web Locks would tell at once, but a page on plain http has none. */
const POLL_INTERVAL_MS = 500;

/**
 * Gives each class to the tab that opened it last. `fences` holds this tab's fencing tokens. While a class's token
 * there is stale, this tab does not take the class back, so that two tabs never fight over it.
 */
export function tabOwnership(store: BrowserStore, fences: Map<string, number>): Ownership {
  return {
    async take(classCode, { ended }) {
      if (fences.has(classCode) && fences.get(classCode) !== (await store.fenceOf(classCode)))
        throw new Refusal('outdated', 'singleFile.openedInAnotherTab');
      const fence = await store.takeOver(classCode);
      fences.set(classCode, fence);
      const look = async (): Promise<void> => {
        if ((await store.fenceOf(classCode).catch(() => fence)) !== fence) ended();
      };
      const watch = setInterval(look, POLL_INTERVAL_MS);
      return { classCode, fence, held: () => true, release: async () => clearInterval(watch) };
    },
    close: () => undefined,
  };
}
