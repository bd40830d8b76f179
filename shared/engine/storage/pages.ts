import { after } from './records.ts';
import type { Entry, Range, Store } from './store.ts';

/** Reads a range of any length, `limit` records at a time. It awaits `nextTurn` between pages, so that rooms keep ticking. */
export async function* readInPages(
  store: Store,
  partition: string,
  { from, to }: Range,
  limit: number,
  nextTurn: () => Promise<void>,
): AsyncGenerator<Entry> {
  for (let next = from; ; await nextTurn()) {
    const page = await store.read(partition, { from: next, to }, { limit });
    yield* page;
    const last = page[limit - 1];
    if (!last) return;
    next = after(last.key);
  }
}
