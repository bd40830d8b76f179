import { whole } from '../parameters.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { atLeast, grasses, rabbits } from './phrases.ts';

export const grassRules = (newborn: Newborn): readonly Rule[] => [
  {
    when: (params) => `There are at least ${rabbits(whole(params, 'rabbitsToOvergraze'))} for each grass square`,
    applies: (near) => near.rabbits >= whole(near.params, 'rabbitsToOvergraze') * near.grass,
    evidence: (near, holds) => {
      const each = whole(near.params, 'rabbitsToOvergraze');
      const crowd = atLeast(rabbits(near.rabbits), near.rabbits, each * near.grass, holds);
      return `${crowd} (${each} × ${grasses(near.grass)})`;
    },
    becomes: newborn.empty,
    outcome: 'is eaten bare',
    death: 'Eaten bare by rabbits',
  },
  {
    when: (params) => `There are ${whole(params, 'rabbitsToTakeGrass')} or more rabbits`,
    applies: (near) => near.rabbits >= whole(near.params, 'rabbitsToTakeGrass'),
    evidence: (near, holds) =>
      atLeast(rabbits(near.rabbits), near.rabbits, whole(near.params, 'rabbitsToTakeGrass'), holds),
    becomes: newborn.rabbit,
    outcome: 'is taken over by a rabbit',
    death: 'Taken over by rabbits',
    birth: 'Took over grass',
  },
  otherwise('stays'),
];
