import type { Services } from '../rooms/services.ts';
import type { Cancel } from '../scheduling/clock.ts';
import type { Directory } from './directory.ts';

const HOUR_MS = 3_600_000;

/** Deletes classes that have been idle for `days`, now and every hour. */
export async function startExpiry(
  { store, clock, log }: Services,
  directory: Directory,
  days: number,
): Promise<Cancel> {
  let cancel: Cancel;
  const sweep = async (): Promise<void> => {
    cancel = clock.after(HOUR_MS, () => void sweep());
    try {
      const open = directory.loaded().map(({ code }) => code);
      const rooms = await store.expire(days * 24 * HOUR_MS, open);
      if (rooms.length > 0) log.info({ rooms }, 'Deleted expired rooms');
    } catch (err) {
      log.warn({ err }, 'Could not delete expired rooms');
    }
  };
  await sweep();
  return () => cancel();
}
