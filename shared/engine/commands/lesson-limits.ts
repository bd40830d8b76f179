// Works out what a lesson's step or an open prediction keeps a student from doing. Hosts are never limited by either.

import { allows, groupOf } from '../../lessons/controls.ts';
import { Refusal } from '../../refusal.ts';
import type { Context } from '../classroom.ts';
import { PREDICTING, type Standing, standingOf } from '../lessons/standing.ts';
import type { Availability } from './command.ts';
import { isFromHost } from './permissions.ts';

type Work = 'together' | 'teams' | 'alone';

const NOT_IN_STEP = new Refusal('locked', 'refused.notInStep');
const ON_OTHER_STEP = new Refusal('locked', 'refused.otherStep');
const DONE_ELSEWHERE: Record<Work, Refusal> = {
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
  const standing = standingOf(state, context.code);
  const { place, owner, allowed, predicting } = standing;
  const inTeam = context.code !== state.code;
  const steers = lessonControl !== 'none';
  if (predicting && (spoilsPrediction || (steers && inTeam))) return PREDICTING;

  const work = workOf(standing);
  if (!steers || !work || limitsNothing(standing)) return undefined;
  if (work !== (inTeam ? (owner ? 'alone' : 'teams') : 'together')) return DONE_ELSEWHERE[work];
  if (place?.behind) return ON_OTHER_STEP;
  const isAllowed = allowed?.some((control) => lessonControl === 'any' || lessonControl === groupOf(control)) ?? true;
  return isAllowed ? undefined : NOT_IN_STEP;
}

/** Refuses to open a team or a student's own board in a step that is not done on such a board. */
export function unlessStepIsDoneElsewhere(context: Context, wanted: 'teams' | 'alone'): Refusal | undefined {
  if (isFromHost(context)) return undefined;
  const standing = standingOf(context.classroom.state, context.code);
  const { predicting } = standing;
  if (predicting === 'class' || (predicting && wanted === 'teams')) return PREDICTING;
  const work = workOf(standing);
  if (!work || work === wanted || (wanted === 'teams' && limitsNothing(standing))) return undefined;
  return DONE_ELSEWHERE[work];
}

/** Checks one setting or disturbance, since a step may allow only some of those that a command covers. */
export function checkControl(context: Context, control: string): void {
  if (!isFromHost(context) && !allows(standingOf(context.classroom.state, context.code).allowed, control))
    throw NOT_IN_STEP;
}

function workOf({ place }: Standing): Work | undefined {
  return place && (place.progress.pace === 'own' ? 'alone' : place.step.work);
}

/** A step that is done together and lists no controls leaves the class as free as it is without a lesson. */
function limitsNothing(standing: Standing): boolean {
  return workOf(standing) === 'together' && !standing.allowed;
}
