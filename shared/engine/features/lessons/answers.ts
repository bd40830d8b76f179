// Writes one student's answers, drafts and marks. Each of those is a single record that is indexed by question.

import { dequal } from 'dequal/lite';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import type { Snapshot } from '../../../protocol/evidence.ts';
import { shortHash } from '../../core/environment.ts';
import type { ClassState } from '../../storage/class-state.ts';
import type { Key } from '../../storage/records.ts';
import { type Transaction, withoutUndefined } from '../../storage/transaction.ts';
import { type AssignmentKeys, attachmentKey, type MarkRecord } from './records.ts';

/** Compares two answers' values. A curve is a list, so they cannot be compared by identity. */
export const isSameValue = (one: AnswerValue | undefined, other: AnswerValue | undefined): boolean =>
  String(one) === String(other);

/** Sets or drops one question's entry in a participant's record. */
export function setEntry<T>(tx: Transaction, key: Key<Record<number, T>>, id: number, value: T | undefined): void {
  const { [id]: _, ...others } = tx.get(key) ?? {};
  const all = value === undefined ? others : { ...others, [id]: value };
  if (Object.keys(all).length > 0) tx.put(key, all);
  else tx.delete(key);
}

/** Changes what is noted beside one answer. A field that is given as undefined is removed. */
export function updateMark(
  tx: Transaction,
  assignment: AssignmentKeys,
  student: string,
  id: number,
  fields: MarkRecord,
): void {
  const old = tx.get(assignment.marks(student))?.[id] ?? {};
  const now = withoutUndefined({ ...old, ...fields });
  if (!dequal(now, old)) setEntry(tx, assignment.marks(student), id, Object.keys(now).length > 0 ? now : undefined);
}

/** Replaces an answer's snapshot, and returns its name. With null it is removed, and with undefined it stays. */
export function storeAttachment(
  { env }: ClassState,
  tx: Transaction,
  answerName: string,
  old: string | undefined,
  snapshot: Snapshot | null | undefined,
): string | undefined {
  if (snapshot === undefined) return old;
  const name = snapshot ? shortHash(env.secrets, `${answerName} ${JSON.stringify(snapshot)}`) : undefined;
  if (old && old !== name) tx.erase(attachmentKey(old));
  if (snapshot && name && name !== old) tx.put(attachmentKey(name), snapshot);
  return name;
}
