// Works out where a room stands in its class's lesson: its step, its questions, and what its students may not do.

import type { Lesson, Step } from '../../../lessons/lesson.ts';
import { isPrediction } from '../../../lessons/question.ts';
import type { Pace } from '../../../protocol/lesson-view.ts';
import { Refusal } from '../../../refusal.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';
import { isCatchingUp } from './assignments.ts';
import {
  type AssignmentKeys,
  assignmentKeys,
  latestKeys,
  type ProgressRecord,
  type QuestionRecord,
} from './records.ts';

/** A room's place in a lesson. `index` and `step` are the step that its students should be on. */
export interface Place {
  lesson: Lesson;
  progress: ProgressRecord;
  index: number;
  step: Step;
  /** The step that the room's board was last set up for, if any. */
  setUpFor: number | undefined;
  /** True for a team whose board is still that of another step. */
  behind: boolean;
  /** The pace in this room. A student who is catching up goes at their own, whatever the class's is. */
  pace: Pace;
  /** True on a student's own board, while they go at their own pace. */
  ownPace: boolean;
}

export interface LessonState {
  assignment: AssignmentKeys;
  catchingUp: boolean;
  place: Place | undefined;
  /** The student whose own board the room is, if it is one. */
  owner: string | undefined;
  /** The questions that the room's screens show. */
  questions: QuestionRecord[];
  /** Whether a prediction is open for the whole class, or for this one board. */
  predicting: 'class' | 'board' | undefined;
  /** The controls that students may use, or null for all of them. */
  allowed: string[] | null;
}

export const PREDICTING = new Refusal('locked', 'refused.predicting');

const known = new WeakMap<ClassState, Map<string, { basis: unknown[]; lessonState: LessonState }>>();

/** Returns a room's lesson state. Every command needs it, so it is cached until a record that it depends on changes. */
export function lessonStateOf(state: ClassState, code: string): LessonState {
  const { step, owner, catchUp } = state.get(keys.room(code)) ?? {};
  const assignment = catchUp === undefined ? latestKeys(state) : assignmentKeys(catchUp);
  const classStep = state.get(keys.room(state.code))?.step;
  const basis = [state.versionOf(assignment.folder), state.get(assignment.record), owner, catchUp, classStep, step];
  const rooms = known.get(state) ?? new Map();
  const last = rooms.get(code);
  if (last && basis.every((part, at) => part === last.basis[at])) return last.lessonState;
  const lessonState = computeLessonState(state, code, assignment);
  known.set(state, rooms.set(code, { basis, lessonState }));
  return lessonState;
}

function computeLessonState(state: ClassState, code: string, assignment: AssignmentKeys): LessonState {
  const { owner, catchUp } = state.get(keys.room(code)) ?? {};
  const catchingUp = catchUp !== undefined;
  const place = placeOf(state, code, assignment);
  const recordsOf = (ids: number[] = []): QuestionRecord[] =>
    ids.flatMap((id) => state.get(assignment.question(id)) ?? []);
  const onTheSpot = catchingUp ? [] : recordsOf(state.get(assignment.shown));
  const ofStep = recordsOf(place?.progress.questions[place.index]).map((record) =>
    catchingUp ? openForCatchUp(record) : record,
  );
  const atOwnPace = place?.pace === 'own';
  const isOpen = ({ question, state: now }: QuestionRecord): boolean => now === 'open' && isPrediction(question);
  const answers = state.get(assignment.answers(owner ?? ''));
  const untested = ({ id, question, state: now }: QuestionRecord): boolean =>
    isPrediction(question) && now !== 'closed' && (place?.ownPace ? !answers?.[id]?.tested : now === 'open');
  const forClass = [...onTheSpot, ...(atOwnPace ? [] : ofStep)].some(isOpen);
  const predicting = forClass ? 'class' : atOwnPace && ofStep.some(untested) ? 'board' : undefined;
  const questions = [...ofStep.filter(({ state: now }) => now !== 'closed'), ...onTheSpot];
  const allowed = place ? allowedAt(place, ofStep.some(untested)) : null;
  return { assignment, catchingUp, place, owner, questions, predicting, allowed };
}

/** A student who is catching up finds every question open, and is not shown the class's answers. */
export const openForCatchUp = (record: QuestionRecord): QuestionRecord => ({ ...record, state: 'open' });

/**
 * Returns the controls that students may use in a step. A prediction bars them all unless the step lists some. At their
 * own pace students may also play, since no host presses Play for them.
 */
function allowedAt({ step: { controls }, ownPace }: Place, predicts: boolean): string[] | null {
  if (!controls) return predicts ? [] : null;
  return ownPace && !controls.includes('play') ? [...controls, 'play'] : controls;
}

function placeOf(state: ClassState, code: string, assignment: AssignmentKeys): Place | undefined {
  const [lesson, progress] = [state.get(assignment.lesson), state.get(assignment.progress)];
  const { owner, catchUp } = state.get(keys.room(code)) ?? {};
  const catchingUp = catchUp !== undefined;
  if (!lesson || !progress || (catchingUp ? !isCatchingUp(state, assignment, owner) : progress.ended)) return undefined;
  const last = lesson.steps.length - 1;
  const stepOf = (room: string): number | undefined => {
    const step = state.get(keys.room(room))?.step;
    return step?.lesson === progress.lesson ? Math.min(step.index, last) : undefined;
  };
  const pace = catchingUp ? 'own' : progress.pace;
  const ownPace = owner !== undefined && pace === 'own';
  const index = ownPace
    ? Math.min(state.get(assignment.step(owner)) ?? progress.ownFrom, last)
    : (stepOf(state.code) ?? 0);
  const step = lesson.steps[index];
  // A board is also behind if the step has questions not yet asked, as when the lesson has been edited since.
  const isAllAsked = progress.questions[index]?.every((id) => {
    const record = state.get(assignment.question(id));
    return !record || record.asked || (catchingUp && record.reached);
  });
  const behind = code !== state.code && (stepOf(code) !== index || !isAllAsked);
  return step && { lesson, progress, index, step, pace, ownPace, setUpFor: stepOf(code), behind };
}
