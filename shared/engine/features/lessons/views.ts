// The sections of the view that show a lesson and its questions. No answer is in them before its reveal.

import { kindOf } from '../../../lessons/question.ts';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import type { Asked, GivenAnswer, LessonView } from '../../../protocol/lesson-view.ts';
import type { PersonalView, SharedView } from '../../../protocol/view.ts';
import { isHost, type Viewer } from '../../core/viewer.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';
import { type LessonState, lessonStateOf, type Place } from './lesson-state.ts';
import { LESSON, lessonKeys, type QuestionRecord } from './records.ts';

type Sections = Pick<SharedView, 'lesson' | 'questions' | 'answered' | 'predicting'>;

const made = new WeakMap<LessonState, { removed: string[]; sections: Sections }>();

/** Returns the lesson's sections of the view. They are cached until something changes, since a room asks often. */
export function lessonSections(state: ClassState, code: string): Sections {
  const lessonState = lessonStateOf(state, code);
  const { removed } = state.record;
  const cached = made.get(lessonState);
  if (cached?.removed === removed) return cached.sections;
  const { place, owner, questions, predicting } = lessonState;
  const everyones = questions.length > 0 ? [...state.all(lessonKeys.answers(''))] : [];
  const given = ({ id, leftOut = removed }: QuestionRecord): [string, GivenAnswer][] =>
    everyones.flatMap(([author, answers]) => (answers[id] && !leftOut.includes(author) ? [[author, answers[id]]] : []));
  // Someone at their own pace sees the class's answers only after giving their own.
  const mayShow = (record: QuestionRecord): boolean =>
    /* guard: only-when-revealed */ record.state === 'revealed' &&
    (!place?.ownPace || given(record).some(([author]) => author === owner));
  const sections = {
    lesson: place ? lessonViewOf(place) : null,
    questions: questions.map((record) => ({
      ...askedOf(record),
      ...(mayShow(record) && { results: resultsOf(record, given(record)) }),
    })),
    answered: Object.fromEntries(questions.map((record) => [record.id, given(record).length])),
    predicting: predicting !== undefined,
  };
  made.set(lessonState, { removed, sections });
  return sections;
}

function lessonViewOf({ lesson, progress, index, step, behind }: Place): LessonView {
  const { title, instruction, work } = step;
  const { pace, edition } = progress;
  return {
    lesson: lesson.title,
    question: lesson.question,
    pace,
    edition,
    behind,
    step: index,
    steps: lesson.steps.length,
    title,
    instruction,
    work: pace === 'own' ? 'alone' : work,
  };
}

export function askedOf({ id, question, state, moment, step, ran }: QuestionRecord): Asked {
  return { id, question, state, moment, step, ran };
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

export function ownSections(state: ClassState, viewer: Viewer): Pick<PersonalView, 'allowed' | 'answers' | 'drafts'> {
  const { participant, projector, code } = viewer;
  return {
    allowed: isHost(state, viewer) ? null : lessonStateOf(state, code).allowed,
    answers: (!projector && state.get(lessonKeys.answers(participant.id))) || NONE,
    drafts: (!projector && state.get(lessonKeys.drafts(participant.id))) || NONE,
  };
}

/** Returns a version that changes with students' work, including the step that each student is on. */
export function workVersionOf(state: ClassState): string {
  const steps = state.record.teams.map(({ code }) => state.get(keys.room(code))?.step?.index ?? 0);
  return `${state.versionOf(LESSON)} ${steps.length} ${steps.reduce((sum, step) => sum + step, 0)}`;
}
