// Reads students' work. A host reads everyone's, and anyone else only their own.

import type { Lesson } from '../../../lessons/lesson.ts';
import type { Snapshot } from '../../../protocol/evidence.ts';
import type { StudentsWork, Work } from '../../../protocol/lesson-view.ts';
import { Refusal } from '../../../refusal.ts';
import type { Context } from '../../core/classroom.ts';
import { nameOnWork } from '../../core/participants.ts';
import { HOST_ONLY, isFromHost } from '../../core/permissions.ts';
import { isHost } from '../../core/viewer.ts';
import { keys, type Participant, under } from '../../storage/records.ts';
import { lessonStateOf } from './lesson-state.ts';
import { lessonKeys } from './records.ts';
import { askedOf } from './views.ts';

export async function workOf(context: Context): Promise<Work> {
  const { state } = context.classroom;
  const host = isFromHost(context);
  const { participant: self } = context.sender;
  const students = (host ? await studentsOf(context) : self ? [self] : []).map((participant): StudentsWork => {
    const [{ id }, name] = [participant, nameOnWork(state, participant)];
    const board = state.record.teams.find(({ owner }) => owner === id);
    const place = board && lessonStateOf(state, board.code).place;
    return { id, name, step: place?.ownPace ? place.index : null, answers: state.get(lessonKeys.answers(id)) ?? {} };
  });
  const progress = state.get(lessonKeys.progress);
  const ofLesson = progress?.questions.flat() ?? [];
  const [own] = host ? [] : students;
  // Questions from later steps are hidden, since other students may have reached them at their own pace.
  const ahead =
    host || progress?.pace !== 'own' ? [] : progress.questions.slice((own?.step ?? progress.ownFrom - 1) + 1).flat();
  const order = (id: number): number => (ofLesson.includes(id) ? ofLesson.indexOf(id) : ofLesson.length + id);
  const questions = [...state.all(lessonKeys.question('')).values()]
    .filter(({ id, asked }) => asked && (own?.answers[id] || !ahead.includes(id)))
    .sort((a, b) => order(a.id) - order(b.id))
    .map((record) => ({ ...askedOf(record), ...(host && { picked: record.picked }) }));
  students.sort((a, b) => a.name.localeCompare(b.name));
  return { room: state.record.name, lesson: state.get(lessonKeys.lesson)?.title ?? null, questions, students };
}

/** Lists the students who are present, have an answer or a draft, or belong to a team or a board of their own. */
async function studentsOf({ classroom: { state, participants } }: Context): Promise<Participant[]> {
  const here = [...participants.viewers].filter((viewer) => !viewer.projector && !isHost(state, viewer));
  const boards = state.record.teams
    .flatMap(({ members }) => members)
    .filter((id) => !state.get(keys.hosts)?.includes(id));
  const others = new Set([
    ...here.map(({ participant }) => participant.id),
    ...boards,
    ...state.all(lessonKeys.drafts('')).keys(),
  ]);
  for (const id of state.record.removed) others.delete(id);
  const unnamed = new Set(state.all(lessonKeys.answers('')).keys());
  const students: Participant[] = [];
  for await (const entry of state.entries(under(keys.participant('')))) {
    const participant = state.decode<Participant>(entry);
    if (participant && (unnamed.delete(participant.id) || others.has(participant.id))) students.push(participant);
  }
  // An answer is still listed if its author's record is damaged, under the author's id.
  return [...students, ...[...unnamed].map((id) => ({ id, alias: id, name: null, colour: '' }))];
}

export async function attachmentOf(context: Context, name: string): Promise<Snapshot> {
  const { state } = context.classroom;
  const own = Object.values(state.get(lessonKeys.answers(context.sender.participant?.id ?? '')) ?? {});
  if (!isFromHost(context) && !own.some(({ attachment }) => attachment === name)) throw HOST_ONLY;
  const snapshot = /^[\w-]+$/.test(name) ? await state.read(lessonKeys.attachment(name)) : undefined;
  if (!snapshot) throw new Refusal('not-found', 'refused.unknownSnapshot');
  return snapshot;
}

export function lessonFile(context: Context): Lesson {
  if (!isFromHost(context)) throw HOST_ONLY;
  const lesson = context.classroom.state.get(lessonKeys.lesson);
  if (!lesson) throw new Refusal('not-found', 'refused.noLesson');
  return lesson;
}
