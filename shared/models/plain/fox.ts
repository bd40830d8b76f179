import { oldAge, tooFewRabbits } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { badgers, foxes, outnumber } from './phrases.ts';

export const foxRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('fox', newborn),
  {
    when: () => 'Badgers outnumber foxes',
    applies: (near) => near.badgers > near.foxes,
    evidence: (near, holds) => `${outnumber(badgers(near.badgers), near.badgers, holds)} ${foxes(near.foxes)}`,
    becomes: newborn.badger,
    outcome: 'loses its square to a badger',
    death: 'Attacked by badgers',
    birth: 'Took a fox’s square',
  },
  tooFewRabbits(newborn),
  otherwise('lives on'),
];
