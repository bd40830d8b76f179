import { closeDeletedClass } from '../shared/engine/core/commit.ts';
import type { Engine } from '../shared/engine/engine.ts';
import type { Cancel } from '../shared/engine/scheduling/clock.ts';
import type { SqlStore } from './store/sql-store.ts';

/** A server notices within this time that `wildlife delete` has erased one of its open classes. */
export const DELETION_CHECK_MS = 1000;

/** Closes open classes that have been deleted from outside this server. */
export function watchForDeletions(engine: Engine, store: SqlStore): Cancel {
  let isChecking = false;
  const check = async (): Promise<void> => {
    const open = engine.loaded();
    if (isChecking || open.length === 0) return;
    isChecking = true;
    // A store that cannot be read is reported by whatever needs it, so the check is simply tried again.
    const existing = await store.existingClasses(open.map(({ state }) => state.code)).catch(() => undefined);
    isChecking = false;
    const kept = existing && new Set(existing);
    // This waits in the class's queue, so that a host who is deleting the class there gets their reply first.
    for (const classroom of open.filter(({ state }) => kept && !kept.has(state.code)))
      classroom.state.queue
        .add(async () => classroom.state.closed || closeDeletedClass(classroom))
        .catch(() => undefined);
  };
  const timer = setInterval(check, DELETION_CHECK_MS).unref();
  return () => clearInterval(timer);
}
