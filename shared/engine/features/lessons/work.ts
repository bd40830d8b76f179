// Reads students' work. A host reads everyone's, and anyone else only their own.

import { type Lesson, picturesIn } from '../../../lessons/lesson.ts';
import type { Snapshot } from '../../../protocol/evidence.ts';
import type { Asked, StudentsWork, Work } from '../../../protocol/lesson-view.ts';
import { Refusal } from '../../../refusal.ts';
import type { Context } from '../../core/classroom.ts';
import { ownBoards } from '../../core/membership.ts';
import { nameOnWork } from '../../core/participants.ts';
import { HOST_ONLY, isFromHost } from '../../core/permissions.ts';
import { isHost } from '../../core/viewer.ts';
import { keys, type Participant, type Records } from '../../storage/records.ts';
import { Marker } from '../marks/marker.ts';
import { assignmentsOf, findAssignment, isCatchingUp } from './assignments.ts';
import { lessonStateOf, openForCatchUp } from './lesson-state.ts';
import { lessonQuestionsIn } from './progress.ts';
import {
  type AssignmentKeys,
  assignmentKeys,
  attachmentKey,
  latestKeys,
  type ProgressRecord,
  type QuestionRecord,
} from './records.ts';
import { askedOf } from './views.ts';

/** Returns the work in one assignment, or in that of the sender's room if none is named. */
export async function workOf(context: Context, id?: number): Promise<Work> {
  const { state } = context.classroom;
  const assignment = id === undefined ? lessonStateOf(state, context.code).assignment : findAssignment(state, id);
  const records = await state.readFolder(assignment.folder);
  const host = isFromHost(context);
  const drafts = host ? await state.readFolder(assignment.drafts('')) : undefined;
  const all = questionsInOrder(records, assignment);
  const { returned, revising, lessonId, title } = state.get(assignment.record) ?? {};
  const marker = new Marker(records, assignment, all, revising === true);
  const { participant: self } = context.sender;
  const listed = host ? await studentsOf(context, records, assignment) : self ? [self] : [];
  const boards = new Map(ownBoards(state).map(([code, { owner, catchUp }]) => [`${owner} ${catchUp}`, code]));
  const progress = records.get(assignment.progress);
  const students = listed.map((participant): StudentsWork => {
    const { id: student } = participant;
    const catchingUp = isCatchingUp(state, assignment, student);
    const usesBoard = catchingUp || assignment.id === latestKeys(state).id;
    const board = usesBoard ? boards.get(`${student} ${catchingUp ? assignment.id : undefined}`) : undefined;
    const step = records.get(assignment.step(student)) ?? (board ? progress?.ownFrom : undefined);
    return {
      id: student,
      name: nameOnWork(state, participant),
      schoolId: state.get(keys.student(student))?.schoolId,
      ...(!state.get(keys.student(student)) && { isVisitor: true }),
      board,
      ...(catchingUp && { catchingUp }),
      step: catchingUp || progress?.pace === 'own' ? (step ?? null) : null,
      answers: records.get(assignment.answers(student)) ?? {},
      ...(drafts ? marker.forHost(student, state.get(keys.student(student)), drafts) : marker.forStudent(student)),
    };
  });
  const identities = new Map(lessonQuestionsIn(records, assignment).map((one) => [one.id, one.identity]));
  const identified = (record: QuestionRecord, withKey: boolean): Asked => ({
    ...askedOf(record, withKey),
    identity: identities.get(record.id),
  });
  const questions = host
    ? all
        .filter(({ id, asked, reached }) => asked || reached || (progress?.pace === 'own' && identities.has(id)))
        .map((one) => ({ ...identified(one, true), picked: one.picked }))
    : questionsFor(students[0], all, progress).map((one) =>
        identified(one, one.state === 'revealed' && students[0]?.answers[one.id] !== undefined),
      );
  return {
    room: state.record.name,
    assignment: assignment.id || null,
    lesson: records.get(assignment.lesson)?.title ?? null,
    lessonId: lessonId ?? title ?? undefined,
    returned,
    revising,
    steps: progress?.questions.length ?? 0,
    questions,
    students: students.sort((a, b) => a.name.localeCompare(b.name)),
  };
}

/** Lists the lesson's questions in the order of its steps, and then any others in the order that they were asked. */
function questionsInOrder(records: Records, assignment: AssignmentKeys): QuestionRecord[] {
  const ofLesson = records.get(assignment.progress)?.questions.flat() ?? [];
  const order = (id: number): number => (ofLesson.includes(id) ? ofLesson.indexOf(id) : ofLesson.length + id);
  return [...records.all(assignment.question('')).values()].sort((a, b) => order(a.id) - order(b.id));
}

/** Leaves out the questions of steps that a student has not reached, since others may have at their own pace. */
function questionsFor(
  own: StudentsWork | undefined,
  all: QuestionRecord[],
  progress: ProgressRecord | undefined,
): QuestionRecord[] {
  const { questions = [], pace, ownFrom = 0 } = progress ?? {};
  const ahead = own?.catchingUp || pace === 'own' ? questions.slice((own?.step ?? ownFrom - 1) + 1).flat() : [];
  const toCatchUpOn = own?.catchingUp ? questions.flat() : [];
  return all
    .filter(
      ({ id, asked, reached }) =>
        own?.answers[id] || ((asked || (reached && toCatchUpOn.includes(id))) && !ahead.includes(id)),
    )
    .map((record) => (toCatchUpOn.includes(record.id) ? openForCatchUp(record) : record));
}

/**
 * Lists the class's students, and the visitors who are here or have begun at their own pace. Someone who was removed is
 * listed only if they answered.
 */
async function studentsOf(
  { classroom: { state, participants } }: Context,
  records: Records,
  assignment: AssignmentKeys,
): Promise<Participant[]> {
  const everyones = records.all(assignment.answers(''));
  const here = [...participants.viewers].filter((viewer) => !viewer.projector && !isHost(state, viewer));
  const begun = await Promise.all([...records.all(assignment.step('')).keys()].map((id) => participants.find(id)));
  const everyone = [...state.all(keys.student('')).values(), ...here].map(({ participant }) => participant);
  const listed = new Map<string, Participant>();
  for (const participant of [...everyone, ...begun.flatMap((one) => one ?? [])]) {
    const { id } = participant;
    if (everyones.has(id) || !state.record.removed.includes(id)) listed.set(id, participant);
  }
  // An answer is still listed if its author's record is damaged, under the author's id.
  for (const id of everyones.keys()) if (!listed.has(id)) listed.set(id, { id, alias: id, name: null, colour: '' });
  return [...listed.values()];
}

export async function attachmentOf(context: Context, name: string): Promise<Snapshot> {
  const { state } = context.classroom;
  if (!isFromHost(context) && !(await isOwnAttachment(context, name))) throw HOST_ONLY;
  const snapshot = /^[\w-]+$/.test(name) ? await state.read(attachmentKey(name)) : undefined;
  if (!snapshot) throw new Refusal('not-found', 'refused.unknownSnapshot');
  return snapshot;
}

async function isOwnAttachment({ classroom: { state }, sender }: Context, name: string): Promise<boolean> {
  const student = sender.participant?.id ?? '';
  for (const { id } of state.get(keys.student(student)) ? assignmentsOf(state).reverse() : []) {
    const key = assignmentKeys(id).answers(student);
    const answers = state.get(key) ?? (await state.read(key)) ?? {};
    if (Object.values(answers).some(({ attachment }) => attachment === name)) return true;
  }
  return false;
}

/** Returns the file of the lesson that the sender's room is on, or of a named assignment. The sender must be a host. */
export async function lessonFile(context: Context, id?: number): Promise<Lesson> {
  const { state } = context.classroom;
  const lesson =
    id === undefined
      ? lessonStateOf(state, context.code).place?.lesson
      : await state.read(findAssignment(state, id).lesson);
  if (!lesson) throw new Refusal('not-found', 'refused.noLesson');
  return lesson;
}

/** Returns a picture that the instruction on the sender's screen shows. */
export function pictureOf({ classroom, code }: Context, name: string): string {
  const { place } = lessonStateOf(classroom.state, code);
  const isShown = place && picturesIn(place.step.instruction).some((picture) => picture.name === name);
  const picture = isShown && place.lesson.pictures?.[name];
  if (typeof picture !== 'string') throw new Refusal('not-found', 'refused.unknownAddress');
  return picture;
}
