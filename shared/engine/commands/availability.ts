import { Refusal } from '../../refusal.ts';
import type { Context } from '../classroom.ts';
import type { Availability } from './command.ts';
import { lessonRefusal } from './lesson-limits.ts';

const NEEDS_CLASSMATES = new Refusal('locked', 'refused.needsClassmates');

/** Returns the reason that a command is withheld from a sender whom its own permission lets through, if it is. */
export function whyUnavailable(context: Context, availability: Availability): Refusal | undefined {
  if (availability.needsClassmates && context.classroom.state.env.singleUser) return NEEDS_CLASSMATES;
  return lessonRefusal(context, availability);
}
