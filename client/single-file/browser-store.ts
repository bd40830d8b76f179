import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { sizeOf } from '../../shared/engine/storage/memory-store.ts';
import {
  type Claim,
  type Entry,
  LeaseLost,
  type Range,
  type Size,
  type Store,
  type Write,
} from '../../shared/engine/storage/store.ts';
import { Refusal } from '../../shared/refusal.ts';

/** This is a stored format: a change here needs a new version of the database. */
interface Schema extends DBSchema {
  classes: { key: string; value: { code: string; fence: number; usedAt: number } };
  records: { key: [code: string, key: string]; value: Entry };
}

type Change = IDBPTransaction<Schema, ['classes', 'records'], 'readwrite'>;

const within = (code: string, { from, to }: Range): IDBKeyRange =>
  IDBKeyRange.bound([code, from], [code, to], false, true);

/** A store in IndexedDB. Each write checks its class's fencing token in its transaction, so only one tab can write. */
export class BrowserStore implements Store {
  private constructor(private readonly database: IDBPDatabase<Schema>) {}

  /** Opens the database. It rejects if storage is blocked. */
  static async open(): Promise<BrowserStore> {
    const database = await openDB<Schema>('wildlife', 1, {
      upgrade(fresh) {
        fresh.createObjectStore('classes', { keyPath: 'code' });
        fresh.createObjectStore('records');
      },
    });
    return new BrowserStore(database);
  }

  createClass(code: string, writes: readonly Write[]): Promise<boolean> {
    return this.change(async (tx) => {
      if (await tx.objectStore('classes').get(code)) return false;
      await Promise.all([tx.objectStore('classes').put({ code, fence: 0, usedAt: Date.now() }), put(tx, code, writes)]);
      return true;
    });
  }

  async deleteClass(claim: Claim): Promise<void> {
    const { classCode } = claim;
    await this.changeOwn(claim, (tx) =>
      Promise.all([
        tx.objectStore('classes').delete(classCode),
        tx.objectStore('records').delete(within(classCode, { from: '', to: '~' })),
      ]),
    );
  }

  countClasses(): Promise<number> {
    return refusing(() => this.database.count('classes'));
  }

  classWithLink(key: string): Promise<string | undefined> {
    return refusing(async () => {
      for (const code of await this.database.getAllKeys('classes'))
        if (await this.database.getKey('records', [code, key])) return code;
      return undefined;
    });
  }

  read(code: string, range: Range, { limit, reverse }: { limit?: number; reverse?: boolean } = {}): Promise<Entry[]> {
    return refusing(async () => {
      if (range.from >= range.to) return [];
      if (!reverse) return this.database.getAll('records', within(code, range), limit);
      const entries: Entry[] = [];
      for await (const { value } of this.database.transaction('records').store.iterate(within(code, range), 'prev'))
        if (entries.push(value) === limit) break;
      return entries;
    });
  }

  async measure(code: string, range: Range): Promise<Size> {
    return sizeOf(await this.read(code, range));
  }

  async write(claim: Claim, writes: readonly Write[]): Promise<void> {
    await this.changeOwn(claim, (tx) => put(tx, claim.classCode, writes));
  }

  async erase(claim: Claim, range: Range): Promise<Size> {
    const size = await this.measure(claim.classCode, range);
    if (size.records > 0)
      await this.changeOwn(claim, (tx) => tx.objectStore('records').delete(within(claim.classCode, range)));
    return size;
  }

  async check(): Promise<void> {
    await this.countClasses();
  }

  /** Returns the classes' codes, most recently opened first. */
  async codes(): Promise<string[]> {
    const classes = await refusing(() => this.database.getAll('classes'));
    return classes.sort((a, b) => b.usedAt - a.usedAt).map(({ code }) => code);
  }

  async fenceOf(code: string): Promise<number | undefined> {
    return (await refusing(() => this.database.get('classes', code)))?.fence;
  }

  /** Ends every other tab's right to write to a class, and returns the new fencing token. */
  takeOver(code: string): Promise<number> {
    return this.change(async (tx) => {
      const before = await tx.objectStore('classes').get(code);
      if (!before) throw new LeaseLost();
      await tx.objectStore('classes').put({ code, fence: before.fence + 1, usedAt: Date.now() });
      return before.fence + 1;
    });
  }

  private changeOwn<T>({ classCode, fence }: Claim, work: (tx: Change) => Promise<T>): Promise<T> {
    return this.change(async (tx) => {
      if ((await tx.objectStore('classes').get(classCode))?.fence !== fence) throw new LeaseLost();
      return work(tx);
    });
  }

  private change<T>(work: (tx: Change) => Promise<T>): Promise<T> {
    return refusing(async () => {
      const tx: Change = this.database.transaction(['classes', 'records'], 'readwrite');
      return (await Promise.all([work(tx), tx.done]))[0];
    });
  }
}

function put(tx: Change, code: string, writes: readonly Write[]): Promise<unknown> {
  const records = tx.objectStore('records');
  return Promise.all(
    writes.map(({ key, value }) => (value ? records.put({ key, value }, [code, key]) : records.delete([code, key]))),
  );
}

async function refusing<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new Refusal('store-failed', isFull ? 'store.full' : 'store.failed').causedBy(error);
  }
}
