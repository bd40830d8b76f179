// Decides which runs a room keeps.
import { RUNS_KEPT } from '../../protocol/constants.ts';
import type { ClassState } from '../storage/class-state.ts';
import { keys, type RunId, type RunRecord } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';

/** A placeholder among a run's people for whoever made the room, whose participant id is not known. */
export const CREATOR = 'creator';

/** All requests that name nobody count as one person. */
const personOf = (by: { id: string } | null): string => by?.id ?? 'anonymous';

export const isPinned = ({ name, linked }: RunRecord): boolean => name !== null || linked;

export function markDeleted(tx: Transaction, run: RunId): void {
  revokeLink(tx, run);
  tx.update(keys.run(run), { deleted: true, name: null, namedBy: undefined });
}

export function revokeLink(tx: Transaction, run: RunId): void {
  const token = tx.get(keys.run(run))?.linkToken;
  if (token) tx.erase(keys.link(token));
  tx.update(keys.run(run), { linked: false, linkToken: undefined, linkedBy: undefined });
}

/** Notes that the sender has worked on a run. */
export function markUsed(tx: Transaction, run: RunId): void {
  const people = [...new Set([...(tx.get(keys.run(run))?.people ?? []), personOf(tx.by)])].slice(0, 2);
  tx.update(keys.run(run), { people, usedAt: tx.at });
}

/** Counts the lesson among those who have worked on a run, so that it is nobody's own and is never pruned. */
export function keepForLesson(tx: Transaction, run: RunId): void {
  const people = tx.get(keys.run(run))?.people ?? [];
  tx.update(keys.run(run), { people: [...new Set([...people, 'lesson'])].slice(0, 2) });
}

/**
 * Prunes runs as a room switches run. It deletes the run being left if nobody would miss it, and the sender's own
 * oldest runs beyond `RUNS_KEPT`. A run that anyone else has worked on is never among those.
 */
export function pruneRuns(state: ClassState, tx: Transaction, left: RunId, opened: RunRecord): void {
  const last = tx.get(keys.run(left));
  const untouched = last && !last.given && last.changes === 0 && last.head === 0;
  // Starting again with the same model gives a similar board. Switching model would lose a board that someone set up.
  const prepared = last?.model !== opened.model && Boolean(last?.people.length);
  if (untouched && !prepared && !isPinned(last)) markDeleted(tx, left);

  // Runs that the room starts by itself have no people, and so are pruned as a group of their own.
  const person = opened.how.key === 'start.automatic' ? '' : personOf(tx.by);
  const own = state
    .runs(left.room)
    .flatMap((run) => tx.get(keys.run(run)) ?? [])
    .filter((run) => run.id !== opened.id && !run.deleted && !isPinned(run) && String(run.people) === person)
    .sort((a, b) => b.usedAt - a.usedAt || b.id - a.id);
  for (const run of own.slice(RUNS_KEPT)) markDeleted(tx, run);
}
