// Keeps a host's screen up to date with the class's work, by sending only the answers and marks that have changed.

import { item } from '../../../item.ts';
import type { Activity, GivenAnswer, StudentsWork, WorkUpdate } from '../../../protocol/lesson-view.ts';
import type { Context } from '../../core/classroom.ts';
import { shortHash } from '../../core/environment.ts';
import type { LastWrite } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';
import { lessonStateOf } from './lesson-state.ts';
import { type AssignmentKeys, assignmentKeys, type QuestionRecord } from './records.ts';
import { workOf } from './work.ts';

/**
 * Returns what has changed since an earlier update. Its version has three parts: a hash of everything but the students'
 * own records, the count of the class's writes, and the time. If the hash no longer matches, everything is sent.
 */
export async function workUpdate(context: Context, id: number | undefined, since = ''): Promise<WorkUpdate> {
  const { state, participants } = context.classroom;
  // This is read first, so that a write while the work is being read is sent again and not missed.
  const [{ loadId, count }, now] = [state.version, state.env.clock.date()];
  const { students, ...outline } = await workOf(context, id);
  const assignment = assignmentKeys(outline.assignment ?? 0);
  const { questions, place, assignment: latest } = lessonStateOf(state, state.code);
  const forEveryone = questions.filter(
    ({ step }) => latest.id === assignment.id && (step === undefined || place?.pace === 'host'),
  );
  const roster = students.map(
    ({ answers: _answers, step: _step, marks, drafts: _drafts, absent: _absent, ...student }) => [
      student,
      Object.keys(marks),
    ],
  );
  const basis = [loadId, outline, roster, state.get(assignment.progress), forEveryone.map(({ id }) => id)];
  const hash = shortHash(state.env.secrets, JSON.stringify(basis));
  const [knownHash, knownCount, knownAt] = since.split('.');
  // Writes to an assignment that is not in memory leave no trace there, so it is always sent whole.
  const isWhole = knownHash !== hash || !state.get(keys.openFolders)?.includes(assignment.folder);
  const changed = students.flatMap((student) => {
    const own = [assignment.answers, assignment.drafts, assignment.step, assignment.marks, assignment.present].map(
      (keyOf) => keyOf(student.id),
    );
    const writes = own.map((key) => state.lastWriteOf(key));
    const command = { version: 0, at: participants.activeAt(student.id) ?? 0 };
    const isNews = writes.some(({ version }) => version > Number(knownCount)) || command.at >= Number(knownAt);
    if (!isWhole && !isNews) return [];
    const hasNewMarks = state.lastWriteOf(assignment.marks(student.id)).version > Number(knownCount);
    const answers = answersSince(student, item(writes, 0), isWhole ? -1 : Number(knownCount));
    const marks = Object.entries(student.marks).filter(([question]) => isWhole || hasNewMarks || question in answers);
    return {
      ...student,
      answers,
      marks: Object.fromEntries(marks),
      ...activityOf(context, assignment, student, forEveryone, [...writes.slice(0, 3), command]),
    };
  });
  return { version: `${hash}.${count}.${now}`, ...(isWhole && { outline }), students: changed };
}

/**
 * The version of its author's record in which each answer was first seen. A changed answer is a new object, so it gets
 * a new version.
 */
const firstSeenIn = new WeakMap<GivenAnswer, number>();

function answersSince({ answers }: StudentsWork, { version }: LastWrite, count: number): StudentsWork['answers'] {
  for (const answer of Object.values(answers)) firstSeenIn.set(answer, firstSeenIn.get(answer) ?? version);
  return Object.fromEntries(
    Object.entries(answers).filter(([, answer]) => (firstSeenIn.get(answer) ?? version) > count),
  );
}

function activityOf(
  { classroom: { state, participants } }: Context,
  assignment: AssignmentKeys,
  { id, step }: StudentsWork,
  forEveryone: QuestionRecord[],
  acts: LastWrite[],
): Activity {
  const ofOwnStep = step === null ? [] : (state.get(assignment.progress)?.questions[step] ?? []);
  const isWithClass = participants.viewersOf(id).some(({ code }) => state.get(keys.room(code))?.catchUp === undefined);
  const put = forEveryone.filter((question) => isWithClass && question.state === 'open').map((question) => question.id);
  const times = [...acts, ...put.map((question) => state.lastWriteOf(assignment.question(question)))];
  return {
    writing: Object.entries(state.get(assignment.drafts(id)) ?? {}).flatMap(([question, draft]) =>
      String(draft).trim() ? Number(question) : [],
    ),
    open: [...ofOwnStep, ...put],
    quietMs: Math.max(0, state.env.clock.date() - Math.max(...times.map(({ at }) => at))),
  };
}
