// Takes a homework report into the class, as one student's answers to one assignment.

import { hasQuestionsOf } from '../../../lessons/identity.ts';
import type { Report } from '../../../lessons/report.ts';
import type { HandedIn } from '../../../protocol/lesson-view.ts';
import { Refusal } from '../../../refusal.ts';
import { quoted } from '../../../text/wording.ts';
import type { Context } from '../../core/classroom.ts';
import { commit } from '../../core/commit.ts';
import { nameOnWork } from '../../core/participants.ts';
import { checkSpace } from '../../shares/space.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys, type Participant } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { isSameValue, setEntry, storeAttachment, updateMark } from '../lessons/answers.ts';
import { assignmentsOf } from '../lessons/assignments.ts';
import { type AssignmentKeys, assignmentKeys, attachmentKey } from '../lessons/records.ts';
import { addStudent, hasRoster, newId, studentOf, studentsIn, studentsNamed } from '../students/enrolment.ts';
import { updateTally } from './commands.ts';
import { type FittedAnswer, fitAnswers, readReport } from './read-report.ts';

/**
 * Marks a report and stores its answers, or refuses it and changes nothing. `student` overrules the name on it, and
 * with `replaces` it takes the place of a report by another author. The sender must be a host.
 */
export async function handIn(
  context: Context,
  file: unknown,
  student: string | undefined,
  replaces: boolean,
): Promise<HandedIn> {
  const { state } = context.classroom;
  const report = readReport(file);
  const record = assignmentsOf(state)
    .reverse()
    .find(({ lessonId, title }) => (lessonId ?? title) === report.lessonId);
  const otherLesson = new Refusal('not-found', 'report.otherLesson', { title: quoted(report.title, 80) });
  if (!record) throw otherLesson;
  const assignment = assignmentKeys(record.id);
  const records = await state.readFolder(assignment.folder);
  const lesson = records.get(assignment.lesson);
  if (!lesson || !hasQuestionsOf(lesson, report.answers)) throw otherLesson;
  const answers = await fitAnswers(state, records, assignment, report);
  if (answers.length === 0) throw new Refusal('bad-request', 'report.noAnswers');
  const result = { assignment: record.id, name: '', added: 0, leftOut: report.answers.length - answers.length };
  await commit(context, () => {
    checkSpace(context, 'essentials');
    return {
      kind: 'records',
      folders: assignment.folders,
      write(tx) {
        // The lesson may have been edited while the report's runs were being replayed.
        if (tx.get(assignment.progress)?.edition !== records.get(assignment.progress)?.edition)
          throw new Refusal('stale', 'refused.stale');
        const author = authorOf(context, tx, report, student);
        result.name = nameOnWork(state, author);
        const name = { name: result.name };
        for (const [id, answer] of Object.entries(tx.get(assignment.answers(author.id)) ?? {})) {
          if (answer.handedIn === report.author && answer.at > report.savedAt)
            throw new Refusal('stale', 'report.older', name);
          if (!answer.handedIn || answer.handedIn === report.author) continue;
          if (!replaces) throw new Refusal('stale', 'report.otherAuthor', name);
          if (answer.attachment) tx.erase(attachmentKey(answer.attachment));
          setEntry(tx, assignment.answers(author.id), Number(id), undefined);
          setEntry(tx, assignment.marks(author.id), Number(id), undefined);
        }
        result.added = answers.filter((answer) => storeAnswer(state, tx, assignment, author.id, answer, report)).length;
        if (result.added === 0) throw new Refusal('stale', 'report.repeated', { name: result.name });
        // Homework is set whole, so the host is shown every question.
        for (const id of tx.get(assignment.progress)?.questions.flat() ?? [])
          tx.update(assignment.question(id), { reached: true });
        tx.update(keys.student(author.id), { unclaimed: undefined });
        updateTally(tx, assignment);
      },
    };
  });
  return result;
}

/** Finds the one student with the report's name. In a class with no roster, a new name is a new student. */
function authorOf({ classroom }: Context, tx: Transaction, { name }: Report, chosen: string | undefined): Participant {
  const { state, participants } = classroom;
  if (chosen !== undefined) return studentOf(tx, chosen).participant;
  const [first, second] = studentsNamed(studentsIn(tx), name);
  if (first && !second) return first.participant;
  if (first || hasRoster(state))
    throw new Refusal('not-found', first ? 'report.severalStudents' : 'report.unknownStudent', { name });
  return addStudent(state, tx, { ...participants.newParticipant(newId(classroom)), name }, {}).participant;
}

/** Stores one answer, and returns whether that changed anything. An answer that was given in class stands, with this one beside it. */
function storeAnswer(
  state: ClassState,
  tx: Transaction,
  assignment: AssignmentKeys,
  author: string,
  answer: FittedAnswer,
  { savedAt: at, author: handedIn }: Report,
): boolean {
  const { record, value, checked, snapshot, expected, moment } = answer;
  const { id } = record;
  const before = tx.get(assignment.answers(author))?.[id];
  if (before && [before.value, ...(before.others ?? [])].some((given) => isSameValue(given, value))) return false;
  tx.update(assignment.question(id), {
    moment: record.moment ?? moment,
    picked: tx.get(assignment.question(id))?.picked.filter((other) => other !== author || !before?.handedIn),
  });
  if (before && !before.handedIn) {
    setEntry(tx, assignment.answers(author), id, { ...before, others: [...(before.others ?? []), value].slice(-10) });
    return true;
  }
  const isRevision = before?.returned ?? before?.revised;
  if (before?.returned && !tx.get(assignment.record)?.revising) throw new Refusal('locked', 'report.returned');
  const attachment = storeAttachment(state, tx, `${author} ${id}`, before?.attachment, snapshot ?? null);
  setEntry(tx, assignment.answers(author), id, {
    value,
    at,
    handedIn,
    ...(isRevision && { revised: true }),
    ...(isRevision && record.state === 'revealed' && { late: true }),
    ...(checked && { checked }),
    ...(attachment && { attachment }),
  });
  updateMark(tx, assignment, author, id, { points: undefined, expected });
  return true;
}
