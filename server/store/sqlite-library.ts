// Finds a SQLite to use. No one driver serves every platform: Node 20 has none built in, and libsql has no binary for
// Windows on ARM. Both drivers keep the same files and locks.
import { pathToFileURL } from 'node:url';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import { OperatorError } from '../operator-error.ts';

export interface SqliteFile extends SqliteDatabase {
  exec(statements: string): void;
}

export interface SqliteLibrary {
  open(file: string, options?: { readOnly: boolean }): SqliteFile;
}

/** Declares the part of `node:sqlite` that is used here, since Node 20's types lack it. */
interface NodeSqlite {
  DatabaseSync: new (
    file: string,
    options: { readOnly?: boolean },
  ) => Omit<SqliteFile, 'prepare'> & {
    prepare(query: string): {
      all(...values: unknown[]): unknown[];
      run(...values: unknown[]): ReturnType<SqliteStatement['run']>;
    };
  };
}

export async function loadSqlite(): Promise<SqliteLibrary> {
  try {
    return fromLibsql((await import('libsql')).default);
  } catch (error) {
    const builtIn = process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
    if (builtIn) return fromNode(builtIn);
    const [cause] = (error as Error).message.split('\n');
    throw new OperatorError(
      'store-failed',
      `SQLite cannot be loaded on this machine (${cause}), and Node ${process.versions.node} has none of its own. ` +
        'Install Node 24 or later from https://nodejs.org and start again: your rooms are kept.',
    );
  }
}

/**
 * libsql has no way to finalize a statement, and keeps a closed database's files open until all its statements have
 * been garbage-collected or the process ends. That does no harm, since the log is emptied before closing.
 */
function fromLibsql(Database: typeof Libsql): SqliteLibrary {
  return {
    open: (file, options) => new Database(options?.readOnly ? `${pathToFileURL(file)}?mode=ro` : file) as SqliteFile,
  };
}

function fromNode({ DatabaseSync }: NodeSqlite): SqliteLibrary {
  return {
    open(file: string, options?: { readOnly: boolean }): SqliteFile {
      const database = new DatabaseSync(file, options ?? {});
      return {
        exec: (statements) => database.exec(statements),
        close: () => database.close(),
        prepare(query: string): SqliteStatement {
          const statement = database.prepare(query);
          return {
            // Before Node 22.16 a statement cannot say whether it gives rows.
            reader: /^\s*(select|with|pragma)\b|\breturning\b/i.test(query),
            all: (values) => statement.all(...values),
            run: (values) => statement.run(...values),
            iterate: (values) => statement.all(...values).values(),
          };
        },
      };
    },
  };
}
