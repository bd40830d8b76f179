// Moves or erases all that an assignment holds of one student. A new kind of record for each student belongs in both.

import { LONGEST_COMMENT } from '../../../lessons/marking.ts';
import { kindOf } from '../../../lessons/question.ts';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import type { GivenAnswer } from '../../../protocol/lesson-view.ts';
import type { Key } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { isSameValue, setEntry, updateMark } from './answers.ts';
import { tallyOf } from './assignments.ts';
import { type AssignmentKeys, attachmentKey } from './records.ts';

/** Returns a list of ids with `to` in the place of `from`. */
export const replaceId = (ids: string[], from: string, to: string): string[] => [
  ...new Set(ids.map((id) => (id === from ? to : id))),
];

export function moveWorkIn(tx: Transaction, assignment: AssignmentKeys, from: string, to: string): void {
  const answeredBefore = tx.get(assignment.answers(to)) ?? {};
  for (const { id, picked, leftOut } of tx.all(assignment.question('')).values()) {
    // A picked text that gives way to the other entry's is unpicked, since the host has not read that one.
    const stillPicked = answeredBefore[id] ? picked.filter((author) => author !== from) : replaceId(picked, from, to);
    tx.update(assignment.question(id), { picked: stillPicked, leftOut: leftOut && replaceId(leftOut, from, to) });
  }
  // Points go with the answer that they were given to. Comments are all kept.
  const answeredByOther = tx.get(assignment.answers(from)) ?? {};
  for (const id of Object.keys({ ...answeredBefore, ...answeredByOther }).map(Number)) {
    if (isSameValue(answeredBefore[id]?.value, answeredByOther[id]?.value)) continue;
    updateMark(tx, assignment, answeredBefore[id] ? from : to, id, {
      points: undefined,
      expected: undefined,
      run: undefined,
    });
  }
  moveEach(tx, assignment.marks(from), assignment.marks(to), (old, own) => {
    const comment = [...new Set([own.comment, old.comment])].filter(Boolean).join('\n').slice(0, LONGEST_COMMENT);
    return { ...old, ...own, ...(comment && { comment }) };
  });
  // Two drafts that are joined stay private, unless both were shared.
  for (const [one, other] of [
    [from, to],
    [to, from],
  ] as const)
    for (const id of Object.keys(tx.get(assignment.drafts(one)) ?? {}).map(Number))
      if (!tx.get(assignment.shared(one))?.[id]) setEntry(tx, assignment.shared(other), id, undefined);
  moveEach(tx, assignment.shared(from), assignment.shared(to), (_old, own) => own);
  if (tx.get(assignment.present(from))) tx.put(assignment.present(to), true);
  tx.delete(assignment.present(from));
  moveEach(tx, assignment.answers(from), assignment.answers(to), (old, own) => joinAnswers(tx, old, own));
  moveEach(tx, assignment.drafts(from), assignment.drafts(to), (old, own, id): AnswerValue => {
    const question = tx.get(assignment.question(id))?.question;
    return question && kindOf(question).isFreeText ? `${old}\n${own}` : own;
  });
  const step = tx.get(assignment.step(from));
  if (step !== undefined) tx.put(assignment.step(to), Math.max(step, tx.get(assignment.step(to)) ?? 0));
  tx.delete(assignment.step(from));
  const openFor = replaceId(tx.get(assignment.record)?.openFor ?? [], from, to);
  tx.update(assignment.record, { openFor, tally: tallyOf(tx, assignment) });
}

/** Moves a record that is indexed by question. `join` is called for each question that both records have. */
function moveEach<T>(
  tx: Transaction,
  from: Key<Record<number, T>>,
  to: Key<Record<number, T>>,
  join: (old: T, own: T, question: number) => T,
): void {
  const [old, merged] = [tx.get(from), { ...tx.get(to) }];
  if (!old) return;
  for (const id of Object.keys(old).map(Number)) {
    const [theirs, own] = [old[id] as T, merged[id]];
    merged[id] = own === undefined ? theirs : join(theirs, own, id);
  }
  tx.put(to, merged);
  tx.delete(from);
}

/** Keeps `own` as the answer, with any other value beside it. An answer holds one snapshot, so a second is erased. */
function joinAnswers(tx: Transaction, old: GivenAnswer, own: GivenAnswer): GivenAnswer {
  const others = [...(own.others ?? []), old.value, ...(old.others ?? [])].filter(
    (value) => !isSameValue(value, own.value),
  );
  const attachment = own.attachment ?? old.attachment;
  if (old.attachment && old.attachment !== attachment) tx.erase(attachmentKey(old.attachment));
  return { ...own, ...(attachment && { attachment }), ...(others.length > 0 && { others }) };
}

export function eraseWorkIn(tx: Transaction, assignment: AssignmentKeys, student: string): void {
  for (const { attachment } of Object.values(tx.get(assignment.answers(student)) ?? {}))
    if (attachment) tx.erase(attachmentKey(attachment));
  for (const part of ['answers', 'drafts', 'marks', 'shared', 'present', 'step'] as const)
    tx.delete(assignment[part](student));
  for (const { id, picked } of tx.all(assignment.question('')).values())
    tx.update(assignment.question(id), { picked: picked.filter((author) => author !== student) });
  const openFor = tx.get(assignment.record)?.openFor.filter((other) => other !== student);
  tx.update(assignment.record, { openFor, tally: tallyOf(tx, assignment) });
}
