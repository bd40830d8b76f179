import type { Logger } from 'pino';
import type { Engine } from '../shared/engine/engine.ts';
import type { Cancel } from '../shared/engine/scheduling/clock.ts';
import type { SqlStore } from './store/sql-store.ts';

const HOUR_MS = 3_600_000;

/** Deletes classes that have been idle for `days`, and finishes interrupted deletions. It runs now and then hourly. */
export async function startExpiry(engine: Engine, store: SqlStore, log: Logger, days?: number): Promise<Cancel> {
  let cancel: Cancel;
  const expire = async (): Promise<void> => {
    cancel = engine.env.clock.after(HOUR_MS, () => void expire());
    try {
      const open = engine.loaded().map(({ state }) => state.code);
      const rooms = days ? await store.expire(days * 24 * HOUR_MS, open) : [];
      if (rooms.length > 0) log.info({ rooms }, 'Deleted expired rooms');
      await store.purgeDeleted();
    } catch (err) {
      log.warn({ err }, 'Could not delete expired rooms');
    }
  };
  await expire();
  return () => cancel();
}
