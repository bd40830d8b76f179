// Kysely's SQLite dialect, made to fit libsql.
import { setImmediate, setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type Dialect, type Driver, SqliteDialect, SqliteDriver, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';

/** How long a transaction waits for another process to finish writing, and how often it asks. */
const BUSY = { waitMs: 2000, retryMs: 10 };

export function dialectFor(database: Libsql.Database): Dialect {
  // Kysely prepares each query anew, and libsql frees statements only when they are collected; so they are reused.
  const statements = new Map<string, SqliteStatement>();
  const config = {
    database: {
      prepare(query: string): SqliteStatement {
        const statement = statements.get(query) ?? (database.prepare(query) as SqliteStatement);
        statements.set(query, statement);
        return statement;
      },
      close: () => statements.clear(),
    },
  };

  // These go through `exec`, since a prepared statement that finds the database busy is left running for good.
  class LibsqlDriver extends SqliteDriver {
    override async beginTransaction(): Promise<void> {
      for (let waited = 0; ; waited += BUSY.retryMs) {
        try {
          database.exec('begin immediate');
          return;
        } catch (error) {
          if (!isBusy(error) || waited >= BUSY.waitMs) throw error;
          await setTimeout(BUSY.retryMs);
        }
      }
    }

    override async commitTransaction(): Promise<void> {
      database.exec('commit');
    }

    override async rollbackTransaction(): Promise<void> {
      // SQLite rolls back by itself when the disk is full; a second rollback would fail and hide that cause.
      if (database.inTransaction) database.exec('rollback');
    }
  }

  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new LibsqlDriver(config);
    }
  })(config);
}

export function isBusy(error: unknown): boolean {
  return /locked|busy/i.test((error as Error).message);
}

/** libsql keeps a closed database's files open until all its statements are collected, and has no other way to end one. */
export async function releaseClosedDatabases(): Promise<void> {
  setFlagsFromString('--expose-gc');
  await setImmediate();
  runInNewContext('gc')();
  await setImmediate();
}
