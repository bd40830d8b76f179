// The commands by which a host marks work and returns it.

import { z } from 'zod';
import { LONGEST_COMMENT, pointsOf } from '../../../lessons/marking.ts';
import { kindOf, type Question } from '../../../lessons/question.ts';
import { LARGEST_MARK } from '../../../lessons/question-kinds/kind.ts';
import { natural, word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { message } from '../../../text/message.ts';
import { classCommand } from '../../core/command.ts';
import { hostOnly } from '../../core/permissions.ts';
import { checkSpace } from '../../shares/space.ts';
import { keys } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { updateMark } from '../lessons/answers.ts';
import { assignmentOfQuestion, findAssignment, isOpen, tallyOf, updateOpenFolders } from '../lessons/assignments.ts';
import { takeEdition } from '../lessons/progress.ts';
import type { AssignmentKeys } from '../lessons/records.ts';
import { studentOf } from '../students/enrolment.ts';
import { Marker } from './marker.ts';

const points = z.number().min(0).max(LARGEST_MARK);

function questionIn(tx: Transaction, assignment: AssignmentKeys, id: number): Question {
  const record = tx.get(assignment.question(id));
  if (!record) throw new Refusal('not-found', 'refused.unknownQuestion');
  return record.question;
}

/** Notes a change to an assignment that is not in memory, so that its tally is right and hosts' screens fetch it again. */
export function updateTally(tx: Transaction, assignment: AssignmentKeys): void {
  const record = tx.get(assignment.record);
  if (record && !isOpen(tx, record)) tx.update(assignment.record, { tally: tallyOf(tx, assignment), changedAt: tx.at });
}

/**
 * Gives an answer points, a comment or both. Null points go back to the key's mark, and an empty comment removes it.
 * `answeredAt` is the time of the answer that the host read, which may have changed since.
 */
export const mark = classCommand({
  fields: {
    question: natural,
    participant: word,
    points: points.nullish(),
    comment: z.string().trim().max(LONGEST_COMMENT).optional(),
    answeredAt: z.number().nullish(),
  },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide(context, { question: id, participant: student, points: given, comment, answeredAt }) {
    const { state } = context.classroom;
    const assignment = assignmentOfQuestion(state, id);
    studentOf(state, student);
    checkSpace(context, 'essentials');
    return {
      kind: 'records',
      folders: assignment.folders,
      workOf: { student, holds: (key) => key === assignment.marks(student) },
      write(tx) {
        const outOf = pointsOf(questionIn(tx, assignment, id));
        if ((given ?? 0) > outOf) throw new Refusal('bad-parameter', 'refused.tooManyPoints', { outOf });
        if (answeredAt !== undefined && answeredAt !== (tx.get(assignment.answers(student))?.[id]?.at ?? null))
          throw new Refusal('stale', 'refused.answerChanged');
        if (given !== undefined) updateMark(tx, assignment, student, id, { points: given ?? undefined });
        if (comment !== undefined) updateMark(tx, assignment, student, id, { comment: comment || undefined });
        // The entry now holds something private, so typing its name is no longer enough to take it.
        tx.update(keys.student(student), { unclaimed: undefined });
        updateTally(tx, assignment);
      },
    };
  },
});

/** Changes what a question is worth in its assignment, as for one that was asked with no points. */
export const questionPoints = classCommand({
  fields: { question: natural, points },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide({ classroom: { state } }, { question: id, points: worth }) {
    const assignment = assignmentOfQuestion(state, id);
    return {
      kind: 'records',
      folders: assignment.folders,
      write(tx) {
        const question = questionIn(tx, assignment, id);
        const kind = kindOf(question);
        if (kind.isFreeText && kind.keyPoints(question) > worth)
          throw new Refusal('bad-parameter', 'refused.badKey', { mistake: message('mistake.rubricOverPoints') });
        tx.update(assignment.question(id), { question: { ...question, points: worth } });
        // The lesson's file changes too, or the next edit of it would take the points back.
        const [lesson, ids] = [tx.get(assignment.lesson), tx.get(assignment.progress)?.questions];
        const steps = lesson?.steps.map((step, at) => ({
          ...step,
          questions: step.questions.map((one, place) => (ids?.[at]?.[place] === id ? { ...one, points: worth } : one)),
        }));
        tx.update(assignment.lesson, { steps });
        if (tx.keys.includes(assignment.lesson)) tx.update(assignment.progress, { edition: takeEdition(tx) });
        updateTally(tx, assignment);
      },
    };
  },
});

/** Shows each student their own marks and comments so far. Their answers are then final, unless they may `revise`. */
export const returnWork = classCommand({
  fields: { assignment: natural.optional(), revise: z.boolean().optional() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide(context, { assignment: id, revise }) {
    const { state } = context.classroom;
    const assignment = findAssignment(state, id);
    if (!state.get(assignment.record)) throw new Refusal('not-found', 'refused.unknownAssignment');
    checkSpace(context, 'essentials');
    return {
      kind: 'records',
      folders: assignment.folders,
      feed: message('feed.returnedWork'),
      write(tx) {
        const marker = new Marker(tx, assignment, [...tx.all(assignment.question('')).values()], false);
        const parts = [assignment.answers, assignment.marks, assignment.present];
        for (const student of new Set(parts.flatMap((keyOf) => [...tx.all<unknown>(keyOf('')).keys()]))) {
          const [answers, marks] = [
            { ...tx.get(assignment.answers(student)) },
            { ...tx.get(assignment.marks(student)) },
          ];
          for (const { id: question } of marker.questionsFor(student)) {
            const answer = answers[question];
            if (answer) answers[question] = { ...answer, returned: true };
            marks[question] = { ...marks[question], returned: true };
          }
          if (Object.keys(answers).length > 0) tx.put(assignment.answers(student), answers);
          if (Object.keys(marks).length > 0) tx.put(assignment.marks(student), marks);
          tx.update(keys.student(student), { returned: { assignment: assignment.id, at: tx.at } });
        }
        tx.update(assignment.record, { returned: true, revising: revise || undefined });
        updateOpenFolders(tx);
        updateTally(tx, assignment);
      },
    };
  },
});
