import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { OperatorError } from '../operator-error.ts';
import type { Database, Queries, Tables } from './schema.ts';

/** Any number, so long as every Wildlife uses the same. */
const MIGRATION_LOCK = 0x57494c44;

export function openPostgres(url: string): Database {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new OperatorError('bad-parameter', 'The database URL must look like postgres://user:password@host/database.');
  }
  const [db, heartbeat] = [connect(url, 10), connect(url, 1)];
  return {
    db,
    heartbeat,
    name: 'The PostgreSQL database',
    now: sql<number>`cast(extract(epoch from clock_timestamp()) * 1000 as double precision)`,
    byteOrder: '"C"',
    migrationLock: sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
    close: () => Promise.all([db.destroy(), heartbeat.destroy()]).then(() => undefined),
  };
}

function connect(url: string, connections: number): Queries {
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    application_name: 'wildlife',
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    keepAlive: true,
    // A server that freezes in a transaction must lose its row locks before its lease runs out.
    idle_in_transaction_session_timeout: 2500,
  });
  // A connection that breaks also fails its query, which is where that is handled. Unheard, it would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}
