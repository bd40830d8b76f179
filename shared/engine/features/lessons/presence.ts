// Notes who was in the class while an assignment was being taught, so that the gradebook can tell absent from unanswered.

import type { RoomContext } from '../../core/classroom.ts';
import type { StoredOutcome } from '../../core/outcome.ts';
import { isFromHost } from '../../core/permissions.ts';
import { keys, type Records } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { latestKeys } from './records.ts';

/** Returns whether a lesson or an open question is up, and this student has not yet been noted as here for it. */
export function isNewlyPresent(records: Records, student: string): boolean {
  const assignment = latestKeys(records);
  const progress = records.get(assignment.progress);
  const isOpen = (id: number): boolean => records.get(assignment.question(id))?.state === 'open';
  const isUp = progress ? !progress.ended : (records.get(assignment.shown) ?? []).some(isOpen);
  const isBeingTaught = isUp && !records.get(assignment.record)?.returned;
  return isBeingTaught && records.get(keys.student(student)) !== undefined && !records.get(assignment.present(student));
}

export function notePresent(tx: Transaction, student: string): void {
  if (isNewlyPresent(tx, student)) tx.put(latestKeys(tx).present(student), true);
}

/** Notes everyone who is here when the host begins a step or asks a question. */
export function withPresenceNoted(context: RoomContext, outcome: StoredOutcome): StoredOutcome {
  if (!outcome.final || !isFromHost(context)) return outcome;
  return {
    ...outcome,
    write(tx) {
      outcome.write?.(tx);
      for (const { id } of context.classroom.participants.people()) notePresent(tx, id);
    },
  };
}
