import { Refusal } from '../../shared/refusal.ts';
import { OperatorError } from '../operator-error.ts';
import { migrate } from './migrations.ts';
import type { Database } from './schema.ts';
import { SqlStore } from './sql-store.ts';

export interface StoreLocation {
  dataDir: string;
  databaseUrl?: string;
}

export async function openStore({ dataDir, databaseUrl }: StoreLocation, as: 'server' | 'tool'): Promise<SqlStore> {
  // Each driver is loaded only when it is used, so that a platform without libsql's binary can still use PostgreSQL.
  if (databaseUrl) return migrated((await import('./postgres.ts')).openPostgres(databaseUrl));
  const database = await (await import('./sqlite.ts')).openSqlite(dataDir, as);
  const store = await migrated(database);
  if (as === 'server') {
    await database.disk.makeShrinkable();
    await database.disk.log.keepEmpty();
    database.disk.fillReserve();
  }
  return store;
}

async function migrated(database: Database): Promise<SqlStore> {
  try {
    await migrate(database);
    return new SqlStore(database);
  } catch (error) {
    await database.close();
    if (error instanceof Refusal) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError('store-failed', `${database.name} cannot be opened: ${message || code}.`);
  }
}
