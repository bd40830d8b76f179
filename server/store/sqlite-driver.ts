// Adapts Kysely's SQLite dialect to libsql and to Node's built-in SQLite.
import { setTimeout } from 'node:timers/promises';
import { type Dialect, type Driver, SqliteDialect, SqliteDriver, type SqliteStatement } from 'kysely';
import type { SqliteFile } from './sqlite-library.ts';

/** These set how long a transaction waits for another process's write lock, and how often it retries. */
const BUSY = { waitMs: 2000, retryMs: 10 };

export function dialectFor(database: SqliteFile): Dialect {
  // Prepared statements are cached, since Kysely prepares each query anew and libsql frees one only when it is
  // garbage-collected.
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

  // Transaction statements use `exec`, since a prepared statement that finds the database busy is never reset.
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
