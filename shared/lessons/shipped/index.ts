import type { Model } from '../../models/model.ts';
import { Refusal } from '../../refusal.ts';
import { unknownName } from '../../text/phrases.ts';
import type { Lesson } from '../lesson.ts';
import { readLesson } from '../read-lesson.ts';
import { drift } from './drift.ts';
import { ducks } from './ducks.ts';
import { energy } from './energy.ts';
import { finches } from './finches.ts';
import { foxes } from './foxes.ts';
import { frogs } from './frogs.ts';
import { invader } from './invader.ts';
import { lynx } from './lynx.ts';
import { mice } from './mice.ts';
import { otters } from './otters.ts';
import { rivals } from './rivals.ts';
import { sheep } from './sheep.ts';

/** The lessons, in the order of the unit. */
export const SHIPPED: readonly { id: string; lesson: Lesson }[] = Object.entries({
  foxes,
  sheep,
  rivals,
  otters,
  energy,
  frogs,
  invader,
  lynx,
  mice,
  finches,
  drift,
  ducks,
}).map(([id, lesson]) => ({ id, lesson }));

/** Returns the lesson in a parsed file, or the shipped lesson that a string id names. */
export function lessonFrom(models: readonly Model[], given: unknown): Lesson {
  if (typeof given !== 'string') return readLesson(models, given);
  const shipped = SHIPPED.find(({ id }) => id === given);
  if (shipped) return readLesson(models, shipped.lesson);
  throw new Refusal(
    'not-found',
    'unknown.lesson',
    unknownName(
      given,
      SHIPPED.map(({ id }) => id),
    ),
  );
}
