import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { type SelectQueryBuilder, sql } from 'kysely';
import { under } from '../../shared/engine/storage/records.ts';
import {
  type Claim,
  type Entry,
  LeaseLost,
  type Range,
  type Size,
  type Store,
  type Write,
} from '../../shared/engine/storage/store.ts';
import { TEACHER_PARTITION } from '../../shared/engine/storage/teacher-records.ts';
import { Refusal } from '../../shared/refusal.ts';
import { Batch } from './batch.ts';
import { QueryCache } from './query-cache.ts';
import type { Database, Queries, Tables } from './schema.ts';

const ROWS_IN_A_STATEMENT = 32;
/** An erasure is split into transactions of this size at most, so that each is quick and fits in the reserve. */
const ERASE = { rows: 500, bytes: 1_000_000 };
/** The health check's test write is this large, which is more than a room usually writes at once. */
const PROBE_BYTES = 256_000;

const LENGTH = sql<number>`length(value)`;

/** This is the condition of the partial index on links. A query must repeat it exactly, or the index is not used. */
const IS_LINK = sql<boolean>`key >= 'link/' and key < 'link0'`;

const isDiskFull = (error: unknown): boolean => error instanceof Refusal && error.reason.key === 'store.full';

/** The engine's store, in one table of records. The same queries serve SQLite and PostgreSQL. */
export class SqlStore implements Store {
  /** This is true from a failed transaction until `check` next passes. */
  private failing = false;
  private readonly cache = new QueryCache();
  /** SQLite commits block the event loop, so simultaneous writes share one transaction. */
  private readonly groupCommit = new Batch((jobs: { claim: Claim; writes: readonly Write[] }[]) =>
    this.transaction(async (db) => {
      const written: boolean[] = [];
      for (const { claim, writes } of jobs) {
        written.push(await this.lockIfCurrent(db, claim));
        if (written.at(-1)) await writeRecords(db, claim.classCode, writes, this.cache);
      }
      return written;
    }),
  );

  constructor(readonly database: Database) {}

  async write(claim: Claim, writes: readonly Write[], { useReserve = false } = {}): Promise<void> {
    const job = (): Promise<void> => this.claimed(claim, (db) => writeRecords(db, claim.classCode, writes, this.cache));
    if (useReserve) await this.evenWhenFull(job);
    else if (!this.database.disk) await job();
    else if (!(await this.groupCommit.add({ claim, writes }))) throw new LeaseLost();
  }

  read(classCode: string, range: Range, options: { limit?: number; reverse?: boolean } = {}): Promise<Entry[]> {
    return this.query(async (db) => {
      const live = db.selectFrom('classes').select('code').where('code', '=', classCode).where('deleted', '=', 0);
      const query = recordsIn(db, classCode, range)
        .where((eb) => eb.exists(live))
        .select(['key', 'value'])
        .orderBy('key', options.reverse ? 'desc' : 'asc');
      const rows = await (options.limit === undefined ? query : query.limit(options.limit)).execute();
      // libsql gives an ArrayBuffer, and pg a Buffer.
      return rows.map(({ key, value }) => ({ key, value: new Uint8Array(value) }));
    });
  }

  async measure(classCode: string, range: Range): Promise<Size> {
    const { records, bytes } = await this.query((db) =>
      recordsIn(db, classCode, range)
        .select([db.fn.countAll().as('records'), db.fn.sum(LENGTH).as('bytes')])
        .executeTakeFirstOrThrow(),
    );
    return { records: Number(records), bytes: Number(bytes) };
  }

  async erase(claim: Claim, range: Range): Promise<Size> {
    const erased = await this.eraseInBatches(claim.classCode, range, (queries) => this.claimed(claim, queries));
    if (erased.records > 0) await this.database.disk?.emptyLog();
    return erased;
  }

  createClass(code: string, writes: readonly Write[]): Promise<boolean> {
    return this.transaction(async (db) => {
      const { numInsertedOrUpdatedRows: created } = await db
        .insertInto('classes')
        .values({ code, active_at: this.database.now })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (created) await writeRecords(db, code, writes, this.cache);
      return Boolean(created);
    });
  }

  async deleteClass(claim: Claim): Promise<void> {
    await this.markDeleted(claim);
    await this.purge(claim.classCode);
  }

  /** Hides a class and refuses all writes to it. Its code stays taken until it is purged. */
  async markDeleted(claim: Claim): Promise<void> {
    await this.evenWhenFull(() =>
      this.claimed(claim, (db) =>
        db.updateTable('classes').set({ deleted: 1 }).where('code', '=', claim.classCode).execute(),
      ),
    );
  }

  /** Returns those of these classes that have not been deleted. */
  async existingClasses(codes: readonly string[]): Promise<string[]> {
    const rows = await this.query((db) =>
      partitions(db, 'classes').select('code').where('code', 'in', codes).execute(),
    );
    return rows.map(({ code }) => code);
  }

  countClasses(): Promise<number> {
    return this.countPartitions('classes');
  }

  async countPartitions(kind: PartitionKind): Promise<number> {
    const { count } = await this.query((db) =>
      partitions(db, kind).select(db.fn.countAll().as('count')).executeTakeFirstOrThrow(),
    );
    return Number(count);
  }

  /** Lists the classes or the teachers, with the one that was written to last at the front. */
  listPartitions(kind: PartitionKind): Promise<{ code: string; usedAt: number }[]> {
    return this.query((db) =>
      partitions(db, kind).select(['code', 'active_at as usedAt']).orderBy('active_at', 'desc').execute(),
    );
  }

  async classWithLink(key: string): Promise<string | undefined> {
    const row = await this.query((db) =>
      db.selectFrom('records').select('class').where('key', '=', key).where(IS_LINK).executeTakeFirst(),
    );
    return row?.class;
  }

  /** Checks that the store works. It only reads, unless a write has failed since the last successful check. */
  async check(): Promise<void> {
    await this.setting('listening');
    if (!this.failing) return;
    await this.transaction(async (db) => {
      // The value is random so that PostgreSQL cannot compress it away.
      const value = randomBytes(PROBE_BYTES / 2).toString('hex');
      const key = `probe ${value.slice(0, 16)}`;
      await db.insertInto('settings').values({ key, value }).execute();
      await db.deleteFrom('settings').where('key', '=', key).execute();
    });
    this.failing = false;
  }

  /** Returns a class's current fencing token as a claim, so that a tool can write without displacing the owner. */
  async claimOn(classCode: string): Promise<Claim | undefined> {
    const row = await this.query((db) =>
      db
        .selectFrom('classes')
        .select('fence')
        .where('code', '=', classCode)
        .where('deleted', '=', 0)
        .executeTakeFirst(),
    );
    return row && { classCode, fence: row.fence };
  }

  /** Marks as deleted the classes that have been idle for `idleMs`, except those that are leased or are in `except`. */
  async expire(idleMs: number, except: readonly string[]): Promise<string[]> {
    const { now } = this.database;
    const idle = await this.query((db) =>
      partitions(db, 'classes')
        .select(['code', 'active_at'])
        .where((eb) => eb('active_at', '<', eb(now, '-', idleMs)))
        .where('code', 'not in', db.selectFrom('leases').select('class').where('owned_until', '>', now))
        .execute(),
    );
    const expired: string[] = [];
    for (const { code, active_at } of idle.filter((one) => !except.includes(one.code))) {
      // A class that has been written to since it was listed is not marked.
      const mark = (db: Queries): Promise<unknown[]> =>
        db
          .updateTable('classes')
          .set({ deleted: 1 })
          .where('code', '=', code)
          .where('active_at', '=', active_at)
          .where('deleted', '=', 0)
          .returning('code')
          .execute();
      const marked = await this.evenWhenFull(() => this.transaction(mark));
      if (marked.length > 0) expired.push(code);
    }
    return expired;
  }

  async purgeDeleted(): Promise<void> {
    const deleted = await this.query((db) =>
      db.selectFrom('classes').select('code').where('deleted', '=', 1).execute(),
    );
    for (const { code } of deleted) await this.purge(code);
  }

  async setting(key: string): Promise<string | undefined> {
    const row = await this.query((db) =>
      db.selectFrom('settings').select('value').where('key', '=', key).executeTakeFirst(),
    );
    return row?.value;
  }

  async setSetting(key: string, value: string): Promise<void> {
    await this.transaction((db) =>
      db
        .insertInto('settings')
        .values({ key, value })
        .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
        .execute(),
    );
  }

  /** Runs a transaction. Every write must use one, since a busy SQLite could leave a bare statement half-run. */
  async transaction<T>(queries: (db: Queries) => Promise<T>): Promise<T> {
    try {
      const result = await this.query((db) => db.transaction().execute(queries));
      await this.database.disk?.emptyLogIfLong();
      return result;
    } catch (error) {
      if (!(error instanceof LeaseLost)) this.failing = true;
      throw error;
    }
  }

  /** Runs queries, turning any failure into a refusal that users can be shown. */
  private async query<T>(queries: (db: Queries) => Promise<T>): Promise<T> {
    try {
      return await queries(this.database.db);
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
      const full = /disk is full|no space left/i.test(String(cause)) || this.database.disk?.isNearlyFull();
      throw new Refusal('store-failed', full ? 'store.full' : 'store.failed').causedBy(cause);
    }
  }

  /** Runs a transaction if `claim` has the class's current fencing token, and otherwise throws `LeaseLost`. */
  private claimed<T>(claim: Claim, queries: (db: Queries) => Promise<T>): Promise<T> {
    return this.transaction(async (db) => {
      if (!(await this.lockIfCurrent(db, claim))) throw new LeaseLost();
      return queries(db);
    });
  }

  /**
   * Checks a claim's fencing token. If it is current, this also locks the class's row and marks the class as active.
   */
  private async lockIfCurrent(db: Queries, { classCode, fence }: Claim): Promise<boolean> {
    const { numAffectedRows } = await this.cache.run(db, 'claim', [classCode, fence], () =>
      db
        .updateTable('classes')
        .set({ active_at: this.database.now })
        .where('code', '=', classCode)
        .where('fence', '=', fence)
        .where('deleted', '=', sql.lit(0)),
    );
    return Boolean(numAffectedRows);
  }

  private evenWhenFull<T>(job: () => Promise<T>): Promise<T> {
    const { disk } = this.database;
    return job().catch((error: unknown) => (disk && isDiskFull(error) ? disk.withReserve(job) : Promise.reject(error)));
  }

  private async purge(code: string): Promise<void> {
    const stillDeleted = (db: Queries): Promise<unknown> =>
      db
        .updateTable('classes')
        .set({ deleted: 1 })
        .where('code', '=', code)
        .where('deleted', '=', 1)
        .returning('code')
        .executeTakeFirst();
    // Each batch checks that the class is still deleted. Another server may have purged it, and even recreated `main`.
    await this.eraseInBatches(code, under(''), (queries) =>
      this.transaction(async (db) => Boolean(await stillDeleted(db)) && queries(db)),
    );
    await this.evenWhenFull(() =>
      this.transaction((db) => db.deleteFrom('classes').where('code', '=', code).where('deleted', '=', 1).execute()),
    );
    await this.database.disk?.emptyLog();
  }

  private async eraseInBatches(
    classCode: string,
    range: Range,
    inTransaction: (queries: (db: Queries) => Promise<Size>) => Promise<Size | false>,
  ): Promise<Size> {
    const erased = { records: 0, bytes: 0 };
    await this.evenWhenFull(async () => {
      for (; ; await setImmediate()) {
        const batch = await inTransaction((db) => eraseBatch(db, classCode, range));
        if (!batch || batch.records === 0) break;
        erased.records += batch.records;
        erased.bytes += batch.bytes;
      }
      await this.query(async () => this.database.disk?.shrink());
    });
    return erased;
  }
}

type PartitionKind = 'classes' | 'teachers';

function partitions(db: Queries, kind: PartitionKind): SelectQueryBuilder<Tables, 'classes', object> {
  return db
    .selectFrom('classes')
    .where('deleted', '=', 0)
    .where('code', kind === 'teachers' ? 'like' : 'not like', `${TEACHER_PARTITION}%`);
}

function recordsIn(db: Queries, classCode: string, { from, to }: Range): SelectQueryBuilder<Tables, 'records', object> {
  return db.selectFrom('records').where('class', '=', classCode).where('key', '>=', from).where('key', '<', to);
}

async function writeRecords(
  db: Queries,
  classCode: string,
  writes: readonly Write[],
  cache: QueryCache,
): Promise<void> {
  for (let first = 0; first < writes.length; first += ROWS_IN_A_STATEMENT) {
    const batch = writes.slice(first, first + ROWS_IN_A_STATEMENT);
    const rows = batch.flatMap(({ key, value }) => (value ? { class: classCode, key, value: Buffer.from(value) } : []));
    const gone = batch.filter(({ value }) => !value).map(({ key }) => key);
    if (gone.length > 0)
      await db.deleteFrom('records').where('class', '=', classCode).where('key', 'in', gone).execute();
    if (rows.length === 0) continue;
    await cache.run(db, `put ${rows.length}`, rows.flatMap(Object.values), () =>
      db
        .insertInto('records')
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(['class', 'key']).doUpdateSet((eb) => ({ value: eb.ref('excluded.value') })),
        ),
    );
  }
}

async function eraseBatch(db: Queries, classCode: string, range: Range): Promise<Size> {
  const rows = await recordsIn(db, classCode, range)
    .select(['key', LENGTH.as('bytes')])
    .orderBy('key')
    .limit(ERASE.rows)
    .execute();
  const size = { records: 0, bytes: 0 };
  let last: string | undefined;
  for (const { key, bytes } of rows) {
    if (size.bytes >= ERASE.bytes) break;
    size.records++;
    size.bytes += bytes;
    last = key;
  }
  if (last === undefined) return size;
  await db
    .deleteFrom('records')
    .where('class', '=', classCode)
    .where('key', '>=', range.from)
    .where('key', '<=', last)
    .execute();
  return size;
}
