import { whole } from '../parameters.ts';
import { oldAge, tooFewRabbits } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { atLeast, badgers, foxes } from './phrases.ts';

export const badgerRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('badger', newborn),
  {
    when: (params) => `It is the only badger, with at least ${foxes(whole(params, 'foxesToAttack'))}`,
    applies: (near) => near.badgers === 1 && near.foxes >= whole(near.params, 'foxesToAttack'),
    evidence: (near, holds) =>
      near.badgers === 1
        ? `it is alone; ${atLeast(foxes(near.foxes), near.foxes, whole(near.params, 'foxesToAttack'), holds)}`
        : `it is not alone: there are ${badgers(near.badgers)}`,
    becomes: newborn.fox,
    outcome: 'loses its square to a fox',
    death: 'Attacked by foxes',
    birth: 'Took a badger’s square',
  },
  tooFewRabbits(newborn),
  otherwise('lives on'),
];
