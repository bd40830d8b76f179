import { dequal } from 'dequal/lite';
import { FEED_LENGTH } from '../../protocol/constants.ts';
import type { Controls } from '../../protocol/view.ts';
import { type Message, message } from '../../text/message.ts';
import { encode } from './encoding.ts';
import { type Author, type FeedDetails, type FeedRecord, type Key, keys, type Records } from './records.ts';
import type { Write } from './store.ts';

/** One person's actions of the same kind count as one if they are this close together. */
export const SAME_GESTURE_MS = 5000;

export const withoutUndefined = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

/**
 * Collects changes to a class's records, to be stored atomically. It reads its own writes, and stores nothing itself.
 */
export class Transaction implements Records {
  /** The keys that this transaction replaces or erases without their old records being in memory. */
  readonly replaced = new Set<string>();
  private readonly changes = new Map<string, unknown>();

  constructor(
    private readonly stored: Records,
    readonly by: Author | null,
    readonly at: number,
  ) {}

  get keys(): string[] {
    return [...this.changes.keys()];
  }

  get<T>(key: Key<T>): T | undefined {
    return this.changes.has(key) ? ((this.changes.get(key) as T | null) ?? undefined) : this.stored.get(key);
  }

  all<T>(prefix: Key<T>): Map<string, T> {
    const found = this.stored.all(prefix);
    for (const [key, record] of this.changes) {
      if (!key.startsWith(prefix)) continue;
      if (record === null) found.delete(key.slice(prefix.length));
      else found.set(key.slice(prefix.length), record as T);
    }
    return found;
  }

  put<T>(key: Key<T>, record: NoInfer<T>): void {
    if (!dequal(record, this.get(key))) this.changes.set(key, record);
  }

  /** Merges fields into a record, if it exists. A field that is given as undefined is removed. */
  update<T extends object>(key: Key<T>, fields: NoInfer<Partial<T>>): void {
    const record = this.get(key);
    if (record) this.put(key, withoutUndefined({ ...record, ...fields }));
  }

  delete(key: Key<unknown>): void {
    if (this.get(key) !== undefined) this.changes.set(key, null);
  }

  /** Puts a record that is not kept in memory, in place of any that is stored. */
  replace<T>(key: Key<T>, record: NoInfer<T>): void {
    this.changes.set(key, record);
    this.replaced.add(key);
  }

  /** Deletes a record that is not kept in memory, which `delete` cannot look up. */
  erase(key: Key<unknown>): void {
    this.changes.set(key, null);
    this.replaced.add(key);
  }

  /**
   * Updates a room's controls. If that ends a run to a goal at `tick`, its feed entry is rewritten to say how far it
   * went.
   */
  setControls(code: string, controls: Partial<Controls>, tick?: number): void {
    const room = this.get(keys.room(code));
    if (!room) return;
    this.put(keys.room(code), { ...room, controls: { ...room.controls, ...controls } });
    const { goal } = room.controls;
    const feed = this.get(keys.feed(code));
    if (!goal || !feed || controls.goal === undefined || tick === undefined) return;
    const ended = ({ goalFrom: _, ...entry }: FeedRecord, from: number): FeedRecord => ({
      ...entry,
      message: message(goal.fast ? 'feed.skipped' : 'feed.ran', { count: tick - from }),
    });
    this.put(
      keys.feed(code),
      feed.map((entry) => (entry.goalFrom === undefined ? entry : ended(entry, entry.goalFrom))),
    );
  }

  /** Adds an entry to a room's feed, or replaces the latest entry if this one continues the same gesture. */
  post(code: string, what: Message, details: FeedDetails = {}): void {
    const id = this.nextEntryId(code, details.topic);
    const earlier = this.get(keys.feed(code))?.filter((entry) => entry.id !== id) ?? [];
    const entry = { id, by: this.by, message: what, at: this.at, ...details };
    this.put(keys.feed(code), [...earlier, entry].slice(-FEED_LENGTH));
  }

  /** Returns the id that `post` would give an entry on this topic. */
  nextEntryId(code: string, topic: FeedDetails['topic']): number {
    const { by, at } = this;
    const latest = this.get(keys.feed(code))?.at(-1);
    const carriesOn = topic && latest?.topic === topic && latest.by?.id === by?.id && at - latest.at < SAME_GESTURE_MS;
    return (latest?.id ?? 0) + Number(!carriesOn);
  }

  encode(): Write[] {
    return [...this.changes].map(([key, record]) => encode(key, record));
  }
}
