// Finds a SQLite to use: libsql, or Node's own where libsql's binary does not load. Both keep the same files and locks.
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import { OperatorError } from '../operator-error.ts';

export interface SqliteFile extends SqliteDatabase {
  exec(statements: string): void;
}

export interface SqliteLibrary {
  open(file: string, options?: { readOnly: boolean }): SqliteFile;
  /** Resolves when the files of closed databases have been let go. */
  release(): Promise<void>;
}

/** What is used of `node:sqlite`, which the types of Node 20 lack. */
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
    const builtIn = loadBuiltIn();
    if (builtIn) return fromNode(builtIn);
    const [cause] = (error as Error).message.split('\n');
    throw new OperatorError(
      'store-failed',
      `SQLite cannot be loaded on this machine (${cause}), and Node ${process.versions.node} has none of its own. ` +
        'Install Node 24 or later from https://nodejs.org and start again: your rooms are kept.',
    );
  }
}

function fromLibsql(Database: typeof Libsql): SqliteLibrary {
  return {
    open: (file, options) => new Database(options?.readOnly ? `${pathToFileURL(file)}?mode=ro` : file) as SqliteFile,
    // libsql keeps a closed database's files open until all its statements are collected, and has no other way to end one.
    async release(): Promise<void> {
      setFlagsFromString('--expose-gc');
      await setImmediate();
      runInNewContext('gc')();
      await setImmediate();
    },
  };
}

/** Some versions warn that the module is experimental, which is no use to a teacher, and is not a line of JSON. */
function loadBuiltIn(): NodeSqlite | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => undefined;
  try {
    return process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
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
    release: () => Promise.resolve(),
  };
}
