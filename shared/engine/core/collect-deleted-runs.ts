// Garbage collection frees the space of deleted runs, apart from any past that other runs still share.

import { Refusal } from '../../refusal.ts';
import { BYTES_PER_RECORD } from '../storage/class-state.ts';
import { between, keys, only, type Past, type RunRecord } from '../storage/records.ts';
import type { Classroom } from './classroom.ts';
import { commit, SYSTEM_SENDER } from './commit.ts';

type Extent = Pick<Past, 'tick' | 'changes'>;

/**
 * Erases deleted runs, and never rejects. It can safely stop at any point, because a run's record is erased last and
 * the next collection carries on from there.
 */
export function collectDeletedRuns(classroom: Classroom): Promise<void> {
  const { state, collectionQueue } = classroom;
  if (!state.hasRunsToCollect) return Promise.resolve();
  return collectionQueue.add(async () => {
    try {
      while (state.hasRunsToCollect && !state.closed && state.failure?.certain !== false) {
        state.hasRunsToCollect = false;
        for (const [run, shared] of dueForCollection(classroom)) await eraseUnshared(classroom, run, shared);
      }
    } catch (error) {
      state.hasRunsToCollect = true;
      if (!(error instanceof Refusal)) state.env.log.error({ room: state.code, err: error }, 'A sweep failed');
    }
  });
}

/** Lists the deleted runs that have something left to erase, each with the extent of it that other runs share. */
function dueForCollection({ state, features }: Classroom): [RunRecord, Extent | undefined][] {
  const runs = state.runs();
  const shared = new Map<string, Extent>();
  for (const { parent } of runs) {
    if (!parent) continue;
    const { tick, changes } = shared.get(keys.run(parent)) ?? parent;
    shared.set(keys.run(parent), { tick: Math.max(tick, parent.tick), changes: Math.max(changes, parent.changes) });
  }
  const stillNeeded = new Set(features.runsStillNeeded(state).map(keys.run));
  return runs
    .filter((run) => run.deleted && !stillNeeded.has(keys.run(run)))
    .map((run): [RunRecord, Extent | undefined] => [run, shared.get(keys.run(run))])
    .filter(([run, needed]) => !needed || needed.tick < run.head || needed.changes < run.changes);
}

/** Erases all of a deleted run but the `shared` part. If nothing is shared, its record goes too. */
async function eraseUnshared(classroom: Classroom, run: RunRecord, shared: Extent | undefined): Promise<void> {
  const { state } = classroom;
  const { tick, changes } = shared ?? { tick: 0, changes: 0 };
  const ranges = [
    /* guard: checkpoints-erased */ tick < run.head && between(keys.checkpoints(run), tick + 1),
    tick < run.head && between(keys.counts(run), tick + 1),
    changes < run.changes && between(keys.changes(run), /* guard: shared-changes-kept */ changes),
    !shared && !run.parent && only(keys.start(run)),
  ];
  let freed = 0;
  for (const range of ranges) {
    if (!range) continue;
    const size = await state.env.store.erase(state.lease, range);
    state.count(size, -1);
    freed += size.bytes + size.records * BYTES_PER_RECORD;
  }
  const left = { head: tick, changes, spent: refunded(run.spent, freed) };
  await commit(
    { classroom, code: state.code, sender: SYSTEM_SENDER },
    () => ({ kind: 'records', write: (tx) => (shared ? tx.update(keys.run(run), left) : tx.delete(keys.run(run))) }),
    { freesSpace: true },
  );
  // The parent may have been kept only because this run shared its past.
  if (run.parent) state.hasRunsToCollect = true;
}

/** Shares the freed bytes among a run's spenders, in proportion to what each had added. */
function refunded(spent: RunRecord['spent'], freed: number): RunRecord['spent'] {
  if (!spent) return undefined;
  const total = Object.values(spent).reduce((sum, bytes) => sum + bytes, 0);
  const kept = total > freed ? 1 - freed / total : 0;
  return Object.fromEntries(Object.entries(spent).map(([person, bytes]) => [person, Math.round(bytes * kept)]));
}
