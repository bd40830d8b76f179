import { isOnlyInTab, recallJson, rememberInTab, store } from './memory.ts';

type Items<T> = Record<string, T>;

interface Encoding<T> {
  read(key: string): Items<T>;
  write(items: Items<T>): string;
}

/** Returns the key under which a tab keeps the changes to a collection that localStorage has refused. */
export const unsavedKeyOf = (key: string): string => `unsaved ${key}`;

/**
 * A set of items, such as lessons, kept under one localStorage key. Each change is applied to what is stored at that
 * moment, and a change that does not fit waits in this tab. So no tab ever overwrites another's items.
 */
export class Collection<T> {
  constructor(
    private readonly keyOrGetter: string | (() => string),
    private readonly encoding: Encoding<T> = { read: (name) => recallJson(name) ?? {}, write: JSON.stringify },
  ) {}

  private get key(): string {
    return typeof this.keyOrGetter === 'string' ? this.keyOrGetter : this.keyOrGetter();
  }

  /** Returns the items, keyed by id. */
  items(): Items<T> {
    return withChanges(this.encoding.read(this.key), this.unsaved());
  }

  /** Whether the current version of this item would be lost if the tab closed. */
  isOnlyInTab(id: string): boolean {
    return isOnlyInTab(this.key) || id in this.unsaved();
  }

  /** Stores an item, or deletes it if `item` is undefined. It then retries earlier changes that did not fit. */
  set(id: string, item: T | undefined): void {
    const { [id]: _replaced, ...earlier } = this.unsaved();
    const changes: [string, T | null][] = [[id, item ?? null], ...Object.entries(earlier)];
    const left = changes.filter(([changed, value]) => !this.store(changed, value));
    rememberInTab(
      unsavedKeyOf(this.key),
      left.length > 0 ? JSON.stringify(Object.fromEntries(left.reverse())) : undefined,
    );
  }

  private store(id: string, item: T | null): boolean {
    const { key, encoding } = this;
    return store(key, encoding.write(withChanges(encoding.read(key), { [id]: item })));
  }

  private unsaved(): Items<T | null> {
    return recallJson(unsavedKeyOf(this.key)) ?? {};
  }
}

/** Returns `items` with the changes applied. A null deletes its item, and a changed item moves to the end. */
function withChanges<T>(items: Items<T>, changes: Items<T | null>): Items<T> {
  const unchanged = Object.entries(items).filter(([id]) => !(id in changes));
  const changed = Object.entries(changes).filter((entry): entry is [string, T] => entry[1] !== null);
  return Object.fromEntries([...unchanged, ...changed]);
}
