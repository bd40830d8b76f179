import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { Refusal } from '../../shared/refusal.ts';
import { OperatorError } from '../operator-error.ts';
import { checkFormat, MIGRATIONS } from './migrations.ts';
import { createPrivateFile, makePrivate } from './private-files.ts';
import { type Database, databaseFile, type Tables } from './schema.ts';
import { SqliteDisk } from './sqlite-disk.ts';
import { dialectFor, isBusy } from './sqlite-driver.ts';
import { loadSqlite, type SqliteFile, type SqliteLibrary } from './sqlite-library.ts';

/** Every database begins with a header this long. SQLite would mistake a shorter file for a new database. */
const HEADER_BYTES = 100;
const DATA_FILES = ['wildlife.db', 'wildlife.db-wal', 'wildlife.db-shm', 'wildlife.lock', 'wildlife.reserve'];

/**
 * Opens the database in `dataDir`. A `server` locks the folder against other servers. A `tool` (`wildlife host`) works
 * beside a server, and takes the lock only if it must migrate. A `reader` (`wildlife backup`) never takes it.
 */
export async function openSqlite(
  dataDir: string,
  as: 'server' | 'tool' | 'reader',
): Promise<Database & { disk: SqliteDisk }> {
  const sqlite = await loadSqlite();
  const file = databaseFile(dataDir);
  let lock: SqliteFile | undefined;
  let isNew = false;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (as === 'server') lock = takeLock(sqlite, dataDir);
    isNew = !existsSync(file);
    const format = isNew ? 0 : inspect(sqlite, file, as === 'server');
    if (as === 'tool' && format < MIGRATIONS.length) lock = takeLock(sqlite, dataDir);
    if (isNew) createPrivateFile(file);
    // SQLite gives the side files that it makes later the database's own permissions.
    makePrivate(DATA_FILES.map((name) => join(dataDir, name)));
    const database = sqlite.open(file);
    if (isNew) database.exec('pragma auto_vacuum = incremental');
    // In WAL mode, NORMAL keeps every commit through a crash of the process, without an fsync on the event loop.
    database.exec('pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = normal');
    // From here on the driver does the waiting, which leaves the event loop free.
    database.exec('pragma busy_timeout = 0; pragma foreign_keys = on; pragma secure_delete = on');
    // `WriteAheadLog` makes the checkpoints.
    database.exec('pragma wal_autocheckpoint = 0');
    const db = new Kysely<Tables>({ dialect: dialectFor(database) });
    const disk = new SqliteDisk(dataDir, db, (statement) => database.exec(statement));
    return {
      db,
      heartbeat: db,
      name: file,
      now: sql<number>`((julianday('now') - 2440587.5) * 86400000)`,
      byteOrder: 'binary',
      migration: (job) => db.transaction().execute(job),
      disk,
      async close(): Promise<void> {
        // A tool leaves the log to the server beside it, which must see which pages were in the log to scrub them.
        if (lock) await disk.emptyLog();
        await db.destroy();
        database.close();
        await disk.log.close();
        lock?.close();
      },
    };
  } catch (error) {
    if (isNew && existsSync(file)) rmSync(file);
    lock?.close();
    if (error instanceof Refusal) throw error;
    const advice = 'Check that it is writable and has space, or choose another with --data-dir.';
    throw new OperatorError(
      'store-failed',
      `Cannot use the data folder ${dataDir} (${(error as Error).message}). ${advice}`,
    );
  }
}

/**
 * Locks the data folder by holding an exclusive transaction on an empty side file. The operating system releases the
 * lock however the process ends.
 */
function takeLock(sqlite: SqliteLibrary, dataDir: string): SqliteFile {
  const lock = sqlite.open(join(dataDir, 'wildlife.lock'));
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    const advice = 'Stop that one first, or give this one its own --data-dir.';
    throw new OperatorError('store-failed', `Another Wildlife server is using ${dataDir}. ${advice}`);
  }
}

/** Checks the database and returns its format. It only reads, so that a refused database stays exactly as it was. */
function inspect(sqlite: SqliteLibrary, file: string, thoroughly: boolean): number {
  const advice = 'It was not changed. Restore a backup, or move it away to start afresh.';
  let database: SqliteFile | undefined;
  try {
    if (statSync(file).size < HEADER_BYTES) throw new Error('it is empty or cut short');
    const opened = sqlite.open(file, { readOnly: true });
    database = opened;
    const values = (query: string): unknown[] => (opened.prepare(query).all([]) as object[]).flatMap(Object.values);
    const [verdict] = thoroughly ? values('pragma quick_check(1)') : ['ok'];
    if (verdict !== 'ok') throw new Error(String(verdict).replace(/\s+/g, ' '));
    const tables = values("select name from sqlite_master where type = 'table'");
    if (tables.length === 0) return 0;
    if (!tables.includes('format'))
      throw new OperatorError('store-failed', `${file} is not a Wildlife database. ${advice}`);
    const format = Number(values('select version from format')[0]);
    checkFormat(file, format);
    return format;
  } catch (error) {
    if (error instanceof Refusal || /unable to open/i.test((error as Error).message)) throw error;
    throw new OperatorError('store-failed', `${file} is damaged (${(error as Error).message}). ${advice}`);
  } finally {
    database?.close();
  }
}
