import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Libsql from 'libsql';
import { Refusal } from '../../shared/refusal.ts';
import { checkFormat } from './migrations.ts';
import type { Engine, Tables } from './schema.ts';

const BUSY_TIMEOUT_MS = 2000;

export const databaseFile = (dataDir: string): string => join(dataDir, 'wildlife.db');

/** Opens the database in `dataDir`. A server opens it `exclusive`ly; `wildlife host` and `backup` come in beside it. */
export function openSqlite(dataDir: string, exclusive: boolean): Engine {
  const file = databaseFile(dataDir);
  let lock: Libsql.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (exclusive) lock = takeLock(dataDir);
    if (existsSync(file)) inspect(file, exclusive);
    const database = new Libsql(file);
    // In WAL mode, NORMAL keeps every commit through a crash of the process, without an fsync on the event loop.
    database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma journal_mode = wal; pragma synchronous = normal`);
    database.exec('pragma foreign_keys = on; pragma secure_delete = on');
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: adapt(database) }) });
    return {
      db,
      heartbeat: db,
      name: file,
      now: sql<number>`((julianday('now') - 2440587.5) * 86400000)`,
      async close(): Promise<void> {
        // Leaves everything in the one file. If the disk is full the log stays, and the next start reads it.
        await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => undefined);
        await db.destroy();
        lock?.close();
      },
    };
  } catch (error) {
    lock?.close();
    if (error instanceof Refusal) throw error;
    const advice = 'Check that it is writable and has space, or choose another with --data-dir.';
    throw new Refusal('store-failed', `Cannot use the data folder ${dataDir} (${(error as Error).message}). ${advice}`);
  }
}

/** An open transaction on an empty side file. The system lets go of it however the process ends. */
function takeLock(dataDir: string): Libsql.Database {
  const lock = new Libsql(join(dataDir, 'wildlife.lock'));
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if (!/locked|busy/i.test((error as Error).message)) throw error;
    const advice = 'Stop that one first, or give this one its own --data-dir.';
    throw new Refusal('store-failed', `Another Wildlife server is using ${dataDir}. ${advice}`);
  }
}

/** Looks without writing, so that a database that is refused stays exactly as it was. */
function inspect(file: string, thoroughly: boolean): void {
  const advice = 'It was not changed. Restore a backup, or move it away to start afresh.';
  let database: Libsql.Database | undefined;
  try {
    const opened = new Libsql(`${pathToFileURL(file)}?mode=ro`);
    database = opened;
    const values = (query: string): unknown[] => (opened.prepare(query).raw().all() as unknown[][]).flat();
    const [verdict] = thoroughly ? values('pragma quick_check(1)') : ['ok'];
    if (verdict !== 'ok') throw new Error(String(verdict).replace(/\s+/g, ' '));
    const tables = values("select name from sqlite_master where type = 'table'");
    if (tables.includes('format')) checkFormat(file, Number(values('select version from format')[0]));
    else if (tables.length > 0) throw new Refusal('store-failed', `${file} is not a Wildlife database. ${advice}`);
  } catch (error) {
    if (error instanceof Refusal || /unable to open/i.test((error as Error).message)) throw error;
    throw new Refusal('store-failed', `${file} is damaged (${(error as Error).message}). ${advice}`);
  } finally {
    database?.close();
  }
}

/** Kysely prepares each query anew, and libsql frees statements only when they are collected; so they are reused. */
function adapt(database: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => database.close(),
    prepare(query: string): SqliteStatement {
      // SQLite rolls back by itself when the disk is full; a second rollback would fail and hide that cause.
      const text =
        query === 'rollback' && !database.inTransaction ? 'select 1' : query === 'begin' ? 'begin immediate' : query;
      const statement = statements.get(text) ?? (database.prepare(text) as SqliteStatement);
      statements.set(text, statement);
      return statement;
    },
  };
}
