// Writes a run's own records: its entry in the room's list, its start and its changes.

import { lineupOf, modelOf } from '../../models/lookup.ts';
import { bytesOfChanges, type Run } from '../../runs/run.ts';
import { BYTES_PER_RECORD, type ClassState } from '../storage/class-state.ts';
import { keys, numbered, type RunId, type RunRecord } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import { toStored } from './authors.ts';

export type Origin = Pick<RunRecord, 'how' | 'given'>;

export function newRecord({ env }: ClassState, id: RunId, run: Run, origin: Origin): RunRecord {
  const { model, seed } = run;
  const made = run.data && modelOf(env.models, run);
  const now = env.clock.date();
  const progress = { people: [], parent: null, head: 0, tick: 0, changes: 0, ending: null };
  return {
    ...id,
    ...origin,
    ...progress,
    model,
    ...(made && { world: { name: made.name, lineup: lineupOf(made) } }),
    seed,
    startedAt: now,
    usedAt: now,
    name: null,
    linked: false,
    deleted: false,
  };
}

/** Writes a run's record, and whatever the store lacks of its start and its changes. Returns about how many bytes that adds. */
export function saveRun(
  tx: Transaction,
  record: RunRecord,
  { changes, ...start }: Run,
  progress: Partial<RunRecord> = {},
): number {
  const stored = tx.get(keys.run(record));
  const isNewStart = !stored && !record.parent;
  if (isNewStart) tx.put(keys.start(record), start);
  const first = (stored ?? record).changes;
  const added = changes.slice(first);
  for (const [at, change] of added.entries()) tx.put(numbered(keys.changes(record), first + at), toStored(change));
  tx.put(keys.run(record), { ...(stored ?? record), ...progress, changes: changes.length });
  const ofChanges = added.length > 0 ? bytesOfChanges(added) + added.length * BYTES_PER_RECORD : 0;
  return ofChanges + (isNewStart ? JSON.stringify(start).length + BYTES_PER_RECORD : 0);
}
