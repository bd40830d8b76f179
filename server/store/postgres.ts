import { sql } from 'kysely';
import { OperatorError } from '../operator-error.ts';
import { PostgresPools } from './postgres-pools.ts';
import type { Database, Queries } from './schema.ts';

/** This is the key of the advisory lock for migrations. Its value is arbitrary, but every server must use the same. */
export const MIGRATION_LOCK = 0x57494c44;
/** A server that freezes in a transaction must lose its row locks before its lease runs out. */
const IDLE_TRANSACTION_MS = 2500;

export function openPostgres(url: string): Database {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new OperatorError('bad-parameter', 'The database URL must look like postgres://user:password@host/database.');
  }
  const pools = new PostgresPools(url);
  const db = pools.open({ connections: 10, silenceMs: 5000, idleTransactionMs: IDLE_TRANSACTION_MS });
  // Lease renewals have their own connection and a shorter timeout, since a slower renewal would come too late.
  const heartbeat = pools.open({ connections: 1, silenceMs: 2500, idleTransactionMs: IDLE_TRANSACTION_MS });
  return {
    db,
    heartbeat,
    name: 'The PostgreSQL database',
    now: sql<number>`cast(extract(epoch from clock_timestamp()) * 1000 as double precision)`,
    byteOrder: '"C"',
    async migration(job: (db: Queries) => Promise<void>): Promise<void> {
      // This pool has no silence timeout, since a migration, or the wait for another server's, may take any time.
      const patient = pools.open({ connections: 1, silenceMs: 0, idleTransactionMs: 60_000 });
      try {
        await patient.transaction().execute(async (transaction) => {
          await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
          await job(transaction);
        });
      } finally {
        await patient.destroy();
      }
    },
    isStalled: () => pools.isStalled(),
    close: () => Promise.all([db.destroy(), heartbeat.destroy()]).then(() => undefined),
  };
}
