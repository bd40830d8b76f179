// The sections of the view that show a lesson and its questions. No answer is in them before its reveal.

import { lessonIdOf } from '../../../lessons/identity.ts';
import { withoutKey } from '../../../lessons/marking.ts';
import { kindOf } from '../../../lessons/question.ts';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import type { Asked, GivenAnswer, LessonView } from '../../../protocol/lesson-view.ts';
import type { PersonalView, SharedView } from '../../../protocol/view.ts';
import { isHost, type Viewer } from '../../core/viewer.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { cachedUntilChanged } from '../../storage/folder-cache.ts';
import { keys } from '../../storage/records.ts';
import { assignmentsOf } from './assignments.ts';
import { type LessonState, lessonStateOf, type Place } from './lesson-state.ts';
import { ASSIGNMENTS, assignmentKeys, type QuestionRecord } from './records.ts';

type Sections = Pick<SharedView, 'assignment' | 'lesson' | 'questions' | 'answered' | 'predicting'>;

const made = new WeakMap<LessonState, { removed: string[]; sections: Sections }>();

/** Returns the lesson's sections of the view. They are cached until something changes, since a room asks often. */
export function lessonSections(state: ClassState, code: string): Sections {
  const lessonState = lessonStateOf(state, code);
  const { removed } = state.record;
  const cached = made.get(lessonState);
  if (cached?.removed === removed) return cached.sections;
  const { assignment, place, owner, questions, predicting } = lessonState;
  // Only the class's own room counts the answers, so that an answer need not be announced on every board.
  const counts = code === state.code;
  const needsAnswers = questions.some((record) => counts || record.state === 'revealed');
  const everyones = needsAnswers ? [...state.all(assignment.answers(''))] : [];
  const given = ({ id, leftOut = removed }: QuestionRecord): [string, GivenAnswer][] =>
    everyones.flatMap(([author, answers]) => (answers[id] && !leftOut.includes(author) ? [[author, answers[id]]] : []));
  // Someone at their own pace sees the class's answers only after giving their own.
  const mayShow = (record: QuestionRecord): boolean =>
    /* guard: only-when-revealed */ record.state === 'revealed' &&
    (!place?.ownPace || given(record).some(([author]) => author === owner));
  const sections = {
    assignment: assignment.id || null,
    lesson: place ? lessonViewOf(place) : null,
    questions: questions.map((record) => ({
      ...askedOf(record, mayShow(record)),
      ...(mayShow(record) && { results: resultsOf(record, given(record)) }),
    })),
    answered: counts ? Object.fromEntries(questions.map((record) => [record.id, given(record).length])) : {},
    predicting: predicting !== undefined,
  };
  made.set(lessonState, { removed, sections });
  return sections;
}

function lessonViewOf({ lesson, progress, index, step, pace, behind }: Place): LessonView {
  const { title, instruction, work, tool, graph, experiment, data } = step;
  const { edition } = progress;
  return {
    lesson: lesson.title,
    lessonId: lessonIdOf(lesson),
    ...(lesson.version > 1 && { markdown: true }),
    question: lesson.question,
    pace,
    edition,
    behind,
    step: index,
    steps: lesson.steps.length,
    title,
    instruction,
    tool,
    graph,
    experiment,
    data,
    work: pace === 'own' ? 'alone' : work,
  };
}

export function askedOf({ id, question, state, moment, step, ran }: QuestionRecord, withKey: boolean): Asked {
  return { id, question: withKey ? question : withoutKey(question), state, moment, step, ran };
}

function resultsOf({ question, picked }: QuestionRecord, given: [string, GivenAnswer][]): AnswerValue[] {
  const { isFreeText, mostResults } = kindOf(question);
  return given
    .filter(([author]) => !isFreeText || /* guard: only-picked-texts */ picked.includes(author))
    .slice(0, mostResults)
    .map(([, { value }]) => value)
    .sort();
}

const NONE = {};

type OwnSections = Pick<PersonalView, 'allowed' | 'answers' | 'drafts' | 'catchUps' | 'returned'>;

export function ownSections(state: ClassState, viewer: Viewer): OwnSections {
  const { participant, projector, code } = viewer;
  const { assignment, allowed } = lessonStateOf(state, code);
  return {
    allowed: isHost(state, viewer) ? null : allowed,
    answers: (!projector && state.get(assignment.answers(participant.id))) || NONE,
    drafts: (!projector && state.get(assignment.drafts(participant.id))) || NONE,
    catchUps: (!projector && catchUpsByStudent(state).get(participant.id)) || NO_CATCH_UPS,
    returned: projector ? null : returnedTo(state, participant.id),
  };
}

function returnedTo(state: ClassState, student: string): PersonalView['returned'] {
  const returned = state.get(keys.student(student))?.returned;
  if (!returned) return null;
  const { record, marks } = assignmentKeys(returned.assignment);
  return { ...returned, version: state.lastWriteOf(marks(student)).version + (state.get(record)?.changedAt ?? 0) };
}

const NO_CATCH_UPS: PersonalView['catchUps'] = [];

/** Returns each student's catch-ups. They are cached, since every screen asks after every command. */
const catchUpsByStudent = cachedUntilChanged(ASSIGNMENTS, (state) => {
  const catchUps = new Map<string, PersonalView['catchUps']>();
  for (const { id, title, openFor } of assignmentsOf(state))
    for (const student of openFor)
      catchUps.set(student, [...(catchUps.get(student) ?? []), { assignment: id, title: title ?? '' }]);
  return catchUps;
});

/** Returns a version that changes with the students, their work and drafts in any open assignment, and their boards. */
export function workVersionOf(state: ClassState): string {
  const open = state.get(keys.openFolders) ?? [];
  const versions = [...open, ASSIGNMENTS, keys.student('')].map((folder) => state.versionOf(folder));
  return `${Math.max(...versions)} ${state.record.lastTeam}`;
}
