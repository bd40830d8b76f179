import { Refusal } from '../../shared/refusal.ts';
import { migrate } from './migrations.ts';
import type { Engine } from './schema.ts';
import { Store } from './store.ts';

export interface StoreLocation {
  dataDir: string;
  databaseUrl?: string;
}

export async function openStore({ dataDir, databaseUrl }: StoreLocation, asServer: boolean): Promise<Store> {
  // Each driver is loaded only when it is used, so that a platform without libsql's binary can still use PostgreSQL.
  const engine: Engine = databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl)
    : (await import('./sqlite.ts')).openSqlite(dataDir, asServer);
  try {
    await migrate(engine);
    return new Store(engine);
  } catch (error) {
    await engine.close();
    if (error instanceof Refusal) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Refusal('store-failed', `${engine.name} cannot be opened: ${message || code}.`);
  }
}
