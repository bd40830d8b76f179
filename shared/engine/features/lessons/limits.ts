// Works out what a lesson's step or an open prediction keeps a student from doing. Hosts are never limited by either.

import { allows, groupOf } from '../../../lessons/controls.ts';
import { Refusal } from '../../../refusal.ts';
import type { Availability } from '../../core/availability.ts';
import type { Context } from '../../core/classroom.ts';
import { isFromHost } from '../../core/permissions.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { type LessonState, lessonStateOf, PREDICTING } from './lesson-state.ts';

type WorkMode = 'together' | 'teams' | 'alone';

const NOT_IN_STEP = new Refusal('locked', 'refused.notInStep');
const ON_OTHER_STEP = new Refusal('locked', 'refused.otherStep');
const DONE_ELSEWHERE: Record<WorkMode, Refusal> = {
  together: new Refusal('locked', 'refused.workTogether'),
  teams: new Refusal('locked', 'refused.workInTeams'),
  alone: new Refusal('locked', 'refused.workAlone'),
};

/** Returns the reason that the lesson withholds a command with this availability from the sender, if it does. */
export function lessonRefusal(
  context: Context,
  { lessonControl, spoilsPrediction }: Availability,
): Refusal | undefined {
  if (isFromHost(context)) return undefined;
  const { state } = context.classroom;
  const lessonState = lessonStateOf(state, context.code);
  const { place, owner, allowed, predicting } = lessonState;
  const inTeam = context.code !== state.code;
  const steers = lessonControl !== 'none';
  if (predicting && (spoilsPrediction || (steers && inTeam))) return PREDICTING;

  const work = workModeOf(lessonState);
  if (!steers || !work || limitsNothing(lessonState)) return undefined;
  if (work !== (inTeam ? (owner ? 'alone' : 'teams') : 'together')) return DONE_ELSEWHERE[work];
  if (place?.behind) return ON_OTHER_STEP;
  const groups = lessonControl === 'playPause' ? ['playPause', 'play'] : [lessonControl];
  const isAllowed = allowed?.some((control) => lessonControl === 'any' || groups.includes(groupOf(control))) ?? true;
  return isAllowed ? undefined : NOT_IN_STEP;
}

/** Refuses to open a team or a student's own board in a step that is not done on such a board. */
export function unlessStepIsDoneElsewhere(context: Context, wanted: 'teams' | 'alone'): Refusal | undefined {
  return isFromHost(context) ? undefined : whyStepIsElsewhere(context.classroom.state, context.code, wanted);
}

export function whyStepIsElsewhere(state: ClassState, code: string, wanted: 'teams' | 'alone'): Refusal | undefined {
  const lessonState = lessonStateOf(state, code);
  const { predicting } = lessonState;
  if (predicting === 'class' || (predicting && wanted === 'teams')) return PREDICTING;
  const work = workModeOf(lessonState);
  if (!work || work === wanted || (wanted === 'teams' && limitsNothing(lessonState))) return undefined;
  return DONE_ELSEWHERE[work];
}

/** Checks one setting or disturbance, since a step may allow only some of those that a command covers. */
export function checkControl(context: Context, control: string): void {
  if (!isFromHost(context) && !allows(lessonStateOf(context.classroom.state, context.code).allowed, control))
    throw NOT_IN_STEP;
}

/** Returns where the present step is done: on the class's board, in teams, or alone. */
function workModeOf({ place }: LessonState): WorkMode | undefined {
  return place && (place.pace === 'own' ? 'alone' : place.step.work);
}

/** A step that is done together and lists no controls leaves the class as free as it is without a lesson. */
function limitsNothing(lessonState: LessonState): boolean {
  return workModeOf(lessonState) === 'together' && !lessonState.allowed;
}

/** Keeps a student off another student's own board, and off every team's while the class predicts, since it may show the outcome. */
export function whyNotInTeamRoom({ classroom, code, sender }: Context): Refusal | undefined {
  const { owner, predicting, catchingUp, place } = lessonStateOf(classroom.state, code);
  if (owner !== undefined && owner !== sender.participant?.id) return new Refusal('locked', 'refused.ownBoard');
  if (catchingUp && !place) return new Refusal('locked', 'refused.assignmentNotOpen');
  return predicting === 'class' ? PREDICTING : undefined;
}

/** Refuses a student a run's file or counts while a prediction is open, since either could give the outcome away. */
export function checkNotPredicting(context: Context): void {
  if (!isFromHost(context) && lessonStateOf(context.classroom.state, context.code).predicting) throw PREDICTING;
}
