import { whole } from '../parameters.ts';
import { type Census, type LifeForm, type Living, type Newborn, otherwise, type Rule } from './living.ts';
import { atLeast, badgers, foxes, grasses, rabbits } from './phrases.ts';

export const emptyRules = (newborn: Newborn): readonly Rule[] => [
  spread('rabbit', 'rabbits', rabbits, newborn.rabbit),
  spread('fox', 'foxes', foxes, newborn.fox),
  spread('badger', 'badgers', badgers, newborn.badger),
  { ...spread('grass', 'grass', grasses, newborn.grass), outcome: 'grows grass', birth: 'Grew on an empty square' },
  otherwise('stays empty'),
];

/** A life form moves in where enough of its kind are near. */
function spread(who: LifeForm, kind: keyof Census, phrase: (count: number) => string, becomes: () => Living): Rule {
  const key = `spread.${who}`;
  return {
    when: (params) => `It has at least ${phrase(whole(params, key))} near it`,
    applies: (near) => near[kind] >= whole(near.params, key),
    evidence: (near, holds) => atLeast(phrase(near[kind]), near[kind], whole(near.params, key), holds),
    becomes,
    outcome: `gets a newborn ${who}`,
    birth: 'Born on an empty square',
  };
}
