import { type Claim, type Entry, LeaseLost, type Range, type Size, type Store, type Write } from './store.ts';

/** A store that keeps everything in memory, and so lasts only as long as the object does. */
export class MemoryStore implements Store {
  private readonly classes = new Map<string, Map<string, Uint8Array>>();

  async createClass(code: string, writes: readonly Write[]): Promise<boolean> {
    if (this.classes.has(code)) return false;
    this.classes.set(code, new Map());
    await this.write({ classCode: code, fence: 0 }, writes);
    return true;
  }

  async deleteClass(claim: Claim): Promise<void> {
    this.claimed(claim);
    this.classes.delete(claim.classCode);
  }

  async countClasses(): Promise<number> {
    return this.classes.size;
  }

  async classWithLink(key: string): Promise<string | undefined> {
    return [...this.classes].find(([, records]) => records.has(key))?.[0];
  }

  async read(classCode: string, range: Range, options: { limit?: number; reverse?: boolean } = {}): Promise<Entry[]> {
    const entries = this.within(classCode, range).sort((a, b) => (a.key < b.key ? -1 : 1));
    if (options.reverse) entries.reverse();
    return entries.slice(0, options.limit).map(({ key, value }) => ({ key, value: value.slice() }));
  }

  async measure(classCode: string, range: Range): Promise<Size> {
    return sizeOf(this.within(classCode, range));
  }

  async write(claim: Claim, writes: readonly Write[]): Promise<void> {
    const records = this.claimed(claim);
    for (const { key, value } of writes) {
      if (value) records.set(key, value.slice());
      else records.delete(key);
    }
  }

  async erase(claim: Claim, range: Range): Promise<Size> {
    const records = this.claimed(claim);
    const entries = this.within(claim.classCode, range);
    for (const { key } of entries) records.delete(key);
    return sizeOf(entries);
  }

  async check(): Promise<void> {}

  async codes(): Promise<string[]> {
    return [...this.classes.keys()];
  }

  /**
   * Returns a claimed class's records. Nobody else can take a class from this store, so its fencing token is always 0.
   */
  private claimed({ classCode, fence }: Claim): Map<string, Uint8Array> {
    const records = this.classes.get(classCode);
    if (!records || fence !== 0) throw new LeaseLost();
    return records;
  }

  private within(classCode: string, { from, to }: Range): Entry[] {
    const entries: Entry[] = [];
    for (const [key, value] of this.classes.get(classCode) ?? [])
      if (key >= from && key < to) entries.push({ key, value });
    return entries;
  }
}

export function sizeOf(entries: Entry[]): Size {
  return { records: entries.length, bytes: entries.reduce((sum, { value }) => sum + value.length, 0) };
}
