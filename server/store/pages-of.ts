import { setImmediate } from 'node:timers/promises';
import { readInPages } from '../../shared/engine/storage/pages.ts';
import type { Entry, Range, Store } from '../../shared/engine/storage/store.ts';

/** A record may be as large as 1 MB, so few are read at once. */
const PAGE = 20;

/** Reads a range of any length, with a turn of the event loop after each page so that rooms keep ticking. */
export function pagesOf(store: Store, partition: string, range: Range): AsyncGenerator<Entry> {
  return readInPages(store, partition, range, PAGE, () => setImmediate());
}
