// An event of the Plain is one rule of one life form deciding one square.
import type { Cause } from '../model.ts';
import type { Living, Rule } from './living.ts';
import { SQUARES, speciesOf } from './squares.ts';

/** One instance of each life form. */
export const LIFE_FORMS: readonly Living[] = SQUARES.filter(
  (living, code) => SQUARES.findIndex(({ who }) => who === living.who) === code,
);

/** Every rule of every life form. Stored keyframes total events by their index here, so the order is fixed. */
export const EVENTS: readonly { rule: Rule; from: number; to: number }[] = LIFE_FORMS.flatMap((living) =>
  living.rules.map((rule) => ({ rule, from: speciesOf(living), to: speciesOf(living.after(rule)) })),
);

export const CAUSES: readonly Cause[] = EVENTS.flatMap(({ rule, from, to }, event): Cause[] => [
  ...(rule.death ? [{ event, species: from, kind: 'death' as const, label: rule.death }] : []),
  ...(rule.birth ? [{ event, species: to, kind: 'birth' as const, label: rule.birth }] : []),
]);
