// Works out where a room stands in its class's lesson: its step, its questions, and what its students may not do.

import type { Lesson, Step } from '../../../lessons/lesson.ts';
import { isPrediction } from '../../../lessons/question.ts';
import { Refusal } from '../../../refusal.ts';
import { teamOf } from '../../core/membership.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';
import { LESSON, lessonKeys, type ProgressRecord, type QuestionRecord } from './records.ts';

export interface Place {
  lesson: Lesson;
  progress: ProgressRecord;
  index: number;
  step: Step;
  /** The step that the room's board was last set up for, if any. */
  setUpFor: number | undefined;
  /** True for a team whose board is still that of another step. */
  behind: boolean;
  /** True on a student's own board, while they go at their own pace. */
  ownPace: boolean;
}

export interface LessonState {
  place: Place | undefined;
  owner: string | undefined;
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
  const stepOf = (room: string): unknown => state.get(keys.room(room))?.step;
  const basis = [state.versionOf(LESSON), teamOf(state, code)?.owner, stepOf(state.code), stepOf(code)];
  const rooms = known.get(state) ?? new Map();
  const last = rooms.get(code);
  if (last && basis.every((part, at) => part === last.basis[at])) return last.lessonState;
  const lessonState = computeLessonState(state, code);
  known.set(state, rooms.set(code, { basis, lessonState }));
  return lessonState;
}

function computeLessonState(state: ClassState, code: string): LessonState {
  const owner = teamOf(state, code)?.owner;
  const place = placeOf(state, code, owner !== undefined);
  const recordsOf = (ids: number[] = []): QuestionRecord[] =>
    ids.flatMap((id) => state.get(lessonKeys.question(id)) ?? []);
  const onTheSpot = recordsOf(state.get(lessonKeys.asking)?.shown);
  const ofStep = recordsOf(place?.progress.questions[place.index]);
  const atOwnPace = place?.progress.pace === 'own';
  const isOpen = ({ question, state: now }: QuestionRecord): boolean => now === 'open' && isPrediction(question);
  const answers = state.get(lessonKeys.answers(owner ?? ''));
  const untested = ({ id, question, state: now }: QuestionRecord): boolean =>
    isPrediction(question) && now !== 'closed' && (place?.ownPace ? !answers?.[id]?.tested : now === 'open');
  const forClass = [...onTheSpot, ...(atOwnPace ? [] : ofStep)].some(isOpen);
  const predicting = forClass ? 'class' : atOwnPace && ofStep.some(untested) ? 'board' : undefined;
  const questions = [...ofStep.filter(({ state: now }) => now !== 'closed'), ...onTheSpot];
  const allowed = place ? allowedAt(place, ofStep.some(untested)) : null;
  return { place, owner, questions, predicting, allowed };
}

/**
 * Returns the controls that students may use in a step. A prediction bars them all unless the step lists some. At their
 * own pace students may also play, since no host presses Play for them.
 */
function allowedAt({ step: { controls }, ownPace }: Place, predicts: boolean): string[] | null {
  if (!controls) return predicts ? [] : null;
  return ownPace && !controls.includes('play') ? [...controls, 'play'] : controls;
}

function placeOf(state: ClassState, code: string, isOwnBoard: boolean): Place | undefined {
  const [lesson, progress] = [state.get(lessonKeys.lesson), state.get(lessonKeys.progress)];
  if (!lesson || !progress) return undefined;
  const stepOf = (room: string): number | undefined => {
    const step = state.get(keys.room(room))?.step;
    return step?.lesson === progress.lesson ? Math.min(step.index, lesson.steps.length - 1) : undefined;
  };
  const ownPace = isOwnBoard && progress.pace === 'own';
  const index = ownPace ? (stepOf(code) ?? progress.ownFrom) : (stepOf(state.code) ?? 0);
  const step = lesson.steps[index];
  // A team is also behind if the step has questions not yet asked, as when the lesson has been edited since.
  const isPut = progress.questions[index]?.every((id) => state.get(lessonKeys.question(id))?.asked !== false);
  return (
    step && {
      lesson,
      progress,
      index,
      step,
      ownPace,
      setUpFor: stepOf(code),
      behind: code !== state.code && (stepOf(code) !== index || !isPut),
    }
  );
}
