// Starts and closes a class's assignments, and finds them.

import { markOf, needsMarking } from '../../../lessons/marking.ts';
import { kindOf } from '../../../lessons/question.ts';
import type { AssignmentListing, AssignmentTally } from '../../../protocol/lesson-view.ts';
import { Refusal } from '../../../refusal.ts';
import type { Context } from '../../core/classroom.ts';
import { isFromHost } from '../../core/permissions.ts';
import { keys, type Records } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { keepForLesson } from '../../timeline/retention.ts';
import {
  ASSIGNMENTS,
  type AssignmentKeys,
  type AssignmentRecord,
  assignmentKeys,
  COUNTERS,
  latestKeys,
} from './records.ts';

export const MOST_ASSIGNMENTS = 1000;

/** Lists a class's assignments, oldest first. */
export function assignmentsOf(records: Records): AssignmentRecord[] {
  return [...records.all(ASSIGNMENTS).values()].sort((a, b) => a.id - b.id);
}

/** Returns the keys of an assignment that exists, or of the latest if none is named. */
export function findAssignment(records: Records, id: number | undefined): AssignmentKeys {
  if (id === undefined) return latestKeys(records);
  if (!records.get(assignmentKeys(id).record)) throw new Refusal('not-found', 'refused.unknownAssignment');
  return assignmentKeys(id);
}

export function assignmentOfQuestion(records: Records, question: number): AssignmentKeys {
  const latest = latestKeys(records);
  if ((records.get(latest.record)?.firstQuestion ?? 0) <= question) return latest;
  const earlier = assignmentsOf(records).filter(({ firstQuestion }) => firstQuestion <= question);
  return assignmentKeys(earlier.at(-1)?.id ?? 0);
}

export function isCatchingUp(records: Records, assignment: AssignmentKeys, student: string | undefined): boolean {
  return student !== undefined && records.get(assignment.record)?.openFor.includes(student) === true;
}

/** Starts a new assignment. The one before it takes no more answers, and is dropped if nobody got anywhere in it. */
export function startAssignment(tx: Transaction, title: string | null): AssignmentKeys {
  const { latest = 0, lastQuestion = 0, lastEdition = 0 } = tx.get(COUNTERS) ?? {};
  const [before, next] = [assignmentKeys(latest), assignmentKeys(latest + 1)];
  if (wasUsed(tx, before)) closeAssignment(tx, before);
  else {
    tx.delete(before.record);
    for (const rest of tx.all<unknown>(before.folder).keys()) tx.delete(before.folder + rest);
  }
  if (tx.all(ASSIGNMENTS).size >= MOST_ASSIGNMENTS)
    throw new Refusal('limit', 'limit.assignments', { limit: MOST_ASSIGNMENTS });
  tx.put(COUNTERS, { latest: next.id, lastQuestion, lastEdition });
  tx.put(next.record, { id: next.id, title, startedAt: tx.at, firstQuestion: lastQuestion + 1, openFor: [] });
  updateOpenFolders(tx);
  return next;
}

const SAME_DAY_MS = 12 * 3_600_000;

/**
 * Returns whether a question that is asked now begins a new assignment. It does if no lesson is under way, and the
 * latest assignment has been returned or had its lesson on an earlier day.
 */
export function isLatestOver(tx: Transaction): boolean {
  const [record, progress] = [tx.get(latestKeys(tx).record), tx.get(latestKeys(tx).progress)];
  if (!record || (progress && !progress.ended)) return false;
  return record.returned === true || (progress !== undefined && tx.at - record.startedAt > SAME_DAY_MS);
}

function wasUsed(tx: Transaction, assignment: AssignmentKeys): boolean {
  const laterQuestions = tx.get(assignment.progress)?.questions.slice(1).flat() ?? [];
  return (
    tx.all(assignment.answers('')).size + tx.all(assignment.drafts('')).size + tx.all(assignment.marks('')).size > 0 ||
    Boolean(tx.get(assignment.record)?.openFor.length) ||
    laterQuestions.some((id) => tx.get(assignment.question(id))?.asked)
  );
}

function closeAssignment(tx: Transaction, assignment: AssignmentKeys): void {
  for (const { id, state } of tx.all(assignment.question('')).values())
    tx.update(assignment.question(id), {
      ...(state === 'open' && { state: 'closed', openToTheEnd: true }),
      locks: undefined,
    });
  tx.delete(assignment.shown);
  prepareToLeaveMemory(tx, assignment);
}

/** Notes what must be known of an assignment without its records, and keeps the runs that its sketches are about. */
export function prepareToLeaveMemory(tx: Transaction, assignment: AssignmentKeys): void {
  tx.update(assignment.record, { tally: tallyOf(tx, assignment) });
  const everyones = [...tx.all(assignment.answers('')).values()];
  for (const { id, question, moment } of tx.all(assignment.question('')).values()) {
    if (kindOf(question).refersTo !== 'run') continue;
    for (const answers of everyones) {
      const where = answers[id] && (answers[id].tested ?? moment);
      if (where) keepForLesson(tx, { room: where.room, id: where.run });
    }
  }
}

/** Lists as open the folders of the latest assignment, and of any that someone is catching up on or revising. */
export function updateOpenFolders(tx: Transaction): void {
  const open = assignmentsOf(tx).filter((record) => isOpen(tx, record));
  tx.put(
    keys.openFolders,
    open.flatMap(({ id }) => assignmentKeys(id).folders),
  );
}

export function isOpen(records: Records, { id, openFor, revising }: AssignmentRecord): boolean {
  return revising === true || openFor.length > 0 || id === records.get(COUNTERS)?.latest;
}

export function tallyOf(records: Records, assignment: AssignmentKeys): AssignmentTally {
  const everyones = records.all(assignment.answers(''));
  let toMark = 0;
  const inLesson = new Set(records.get(assignment.progress)?.questions.flat());
  const counted = [...records.all(assignment.question('')).values()].filter(
    ({ id, step }) => step === undefined || inLesson.has(id),
  );
  for (const { id, question } of counted)
    for (const [student, { [id]: answer }] of everyones)
      toMark += Number(needsMarking(question, markOf(question, answer, records.get(assignment.marks(student))?.[id])));
  return { answered: everyones.size, toMark };
}

/** Lists the class's assignments, newest first. */
export function listAssignments(context: Context): AssignmentListing[] {
  const { state } = context.classroom;
  return assignmentsOf(state)
    .reverse()
    .map((record) => {
      const { id, title, startedAt, tally, lessonId = title ?? undefined } = record;
      if (!isFromHost(context)) return { id, title, startedAt };
      return {
        id,
        title,
        lessonId,
        startedAt,
        ...(isOpen(state, record) ? tallyOf(state, assignmentKeys(id)) : tally),
      };
    });
}
