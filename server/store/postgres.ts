import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Refusal } from '../../shared/refusal.ts';
import type { Engine, Tables } from './schema.ts';

/** Any number, so long as every Wildlife uses the same. */
const MIGRATION_LOCK = 0x57494c44;

export function openPostgres(url: string): Engine {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Refusal('bad-parameter', 'The database URL must look like postgres://user:password@host/database.');
  }
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'wildlife',
    connectionTimeoutMillis: 2000,
    query_timeout: 30_000,
    keepAlive: true,
    // A server that freezes in a transaction must lose its row locks before its lease runs out.
    idle_in_transaction_session_timeout: 2500,
  });
  // A connection that breaks also fails its query, which is where that is handled. Unheard, it would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    db,
    name: 'The PostgreSQL database',
    now: sql<number>`cast(extract(epoch from clock_timestamp()) * 1000 as double precision)`,
    migrationLock: sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
    close: () => db.destroy(),
  };
}
