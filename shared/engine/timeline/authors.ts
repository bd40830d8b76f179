// Tracks which student made each change. A run, its file and its screens never hold this, so it is kept separately.

import type { Change } from '../../runs/run.ts';
import type { StoredChange } from '../storage/records.ts';

const authors = new WeakMap<Change, string>();

export const authorOf = (change: Change): string | undefined => authors.get(change);

export function setAuthor(change: Change, by: string | undefined): void {
  if (by !== undefined) authors.set(change, by);
}

export const toStored = (change: Change): StoredChange => ({ ...change, by: authorOf(change) });

export function fromStored({ by, ...change }: StoredChange): Change {
  setAuthor(change, by);
  return change;
}
