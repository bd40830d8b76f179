// The Food Chain's events are each kind of kill, then a starvation for each species, then a birth for each. Stored
// keyframes total them by these numbers, so the order is fixed.

import { t } from '../../text/message.ts';
import type { Cause } from '../model.ts';
import { CRICKET, HUNTER } from './animal.ts';
import { KINDS, oneOf } from './species.ts';

const KILLS = KINDS.flatMap(({ species, diet }) => diet.map((prey) => ({ predator: species, prey })));

/** The species that can starve and breed, which is all but the hunter. */
export const WILD: readonly number[] = KINDS.map(({ species }) => species).filter((species) => species !== HUNTER);

export const EVENT_COUNT: number = KILLS.length + 2 * WILD.length;

const KILL_EVENTS = KINDS.map(({ species }) =>
  KINDS.map((other) => KILLS.findIndex(({ predator, prey }) => predator === species && prey === other.species)),
);

export const killEvent = (predator: number, prey: number): number => KILL_EVENTS[predator]?.[prey] ?? -1;
export const starveEvent = (species: number): number => KILLS.length + species;
export const birthEvent = (species: number): number => KILLS.length + WILD.length + species;

export function takenBy(predator: number): string {
  const one = oneOf(predator);
  return predator === HUNTER ? t('foodChain.killedBy', { one }) : t('foodChain.eatenBy', { one });
}

/** Returns the label for a death by hunger. A cricket never eats, so its hunger limit is a lifespan. */
export const starvationLabel = (species: number): string =>
  species === CRICKET ? t('common.diedOfOldAge') : t('common.starved');

export const CAUSES: readonly Cause[] = [
  ...KILLS.map(
    ({ predator, prey }, event): Cause => ({
      event,
      species: prey,
      kind: 'death',
      label: takenBy(predator),
      by: predator,
    }),
  ),
  ...WILD.map(
    (species): Cause => ({ event: starveEvent(species), species, kind: 'death', label: starvationLabel(species) }),
  ),
  ...WILD.map((species): Cause => ({ event: birthEvent(species), species, kind: 'birth', label: t('common.born') })),
];
