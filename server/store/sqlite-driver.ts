// Kysely's SQLite dialect, made to fit libsql and Node's own SQLite.
import { setTimeout } from 'node:timers/promises';
import { type Dialect, type Driver, SqliteDialect, SqliteDriver, type SqliteStatement } from 'kysely';
import type { SqliteFile } from './sqlite-library.ts';

/** How long a transaction waits for another process to finish writing, and how often it asks. */
const BUSY = { waitMs: 2000, retryMs: 10 };

export function dialectFor(database: SqliteFile): Dialect {
  // Kysely prepares each query anew, and libsql frees statements only when they are collected; so they are reused.
  const statements = new Map<string, SqliteStatement>();
  const config = {
    database: {
      prepare(query: string): SqliteStatement {
        const statement = statements.get(query) ?? database.prepare(query);
        statements.set(query, statement);
        return statement;
      },
      close: () => statements.clear(),
    },
  };

  // These go through `exec`, since a prepared statement that finds the database busy is left running for good.
  class WaitingDriver extends SqliteDriver {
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
      try {
        database.exec('rollback');
      } catch (error) {
        // SQLite rolls back by itself when the disk is full, and this error would hide that cause.
        if (!/no transaction is active/.test((error as Error).message)) throw error;
      }
    }
  }

  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new WaitingDriver(config);
    }
  })(config);
}

export function isBusy(error: unknown): boolean {
  return /locked|busy/i.test((error as Error).message);
}
