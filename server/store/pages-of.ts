import { setImmediate } from 'node:timers/promises';
import { after } from '../../shared/engine/storage/records.ts';
import type { Entry, Range, Store } from '../../shared/engine/storage/store.ts';

/** A record may be as large as 1 MB, so few are read at once. */
const PAGE = 20;

/** Reads a range of any length, with a turn of the event loop after each page so that rooms keep ticking. */
export async function* pagesOf(store: Store, partition: string, { from, to }: Range): AsyncGenerator<Entry> {
  for (let next = from; ; await setImmediate()) {
    const page = await store.read(partition, { from: next, to }, { limit: PAGE });
    yield* page;
    const last = page[PAGE - 1];
    if (!last) return;
    next = after(last.key);
  }
}
