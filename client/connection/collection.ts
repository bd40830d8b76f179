import { isOnlyInTab, recallJson, rememberInTab, store } from './memory.ts';

type Items<T> = Record<string, T>;

interface Encoding<T> {
  read(key: string): Items<T>;
  write(items: Items<T>): string;
}

/** The key in a tab's own memory for the changes to a collection that storage has not taken. */
export const unsavedKeyOf = (key: string): string => `unsaved ${key}`;

/**
 * Items that this browser keeps together under one key, such as its lessons. Each change is made to what is stored at
 * that moment, and one that does not fit waits in this tab by itself. So no tab ever writes over another's items.
 */
export class Collection<T> {
  constructor(
    private readonly key: string,
    private readonly encoding: Encoding<T> = { read: (name) => recallJson(name) ?? {}, write: JSON.stringify },
  ) {}

  /** The items by their ids. */
  items(): Items<T> {
    return withChanges(this.encoding.read(this.key), this.unsaved());
  }

  /** Whether this item, as it is now, would be lost with the tab. */
  isOnlyInTab(id: string): boolean {
    return isOnlyInTab(this.key) || id in this.unsaved();
  }

  /** Undefined deletes the item. Earlier changes that did not fit are tried again after this one. */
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

/** A change of null deletes its item. A changed item goes to the end. */
function withChanges<T>(items: Items<T>, changes: Items<T | null>): Items<T> {
  const unchanged = Object.entries(items).filter(([id]) => !(id in changes));
  const changed = Object.entries(changes).filter((entry): entry is [string, T] => entry[1] !== null);
  return Object.fromEntries([...unchanged, ...changed]);
}
