import type { Ownership } from '../../shared/engine/core/ownership.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { BrowserStore } from './browser-store.ts';

/** Web Locks would tell at once, but a page on plain http has none. */
const LOOK_EVERY_MS = 500;

/**
 * The tab that opens a class last has it. `fences` are those that this tab has had: while one is there and out of date, it
 * does not take that class back, so that two tabs never fight over one.
 */
export function tabOwnership(store: BrowserStore, fences: Map<string, number>): Ownership {
  return {
    async take(classCode, { ended }) {
      if (fences.has(classCode) && fences.get(classCode) !== (await store.fenceOf(classCode)))
        throw new Refusal('outdated', 'alone.otherTab');
      const fence = await store.takeOver(classCode);
      fences.set(classCode, fence);
      const look = async (): Promise<void> => {
        if ((await store.fenceOf(classCode).catch(() => fence)) !== fence) ended();
      };
      const watch = setInterval(look, LOOK_EVERY_MS);
      return { classCode, fence, held: () => true, release: async () => clearInterval(watch) };
    },
    close: () => undefined,
  };
}
