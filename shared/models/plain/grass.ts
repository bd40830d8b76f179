import { t } from '../../text/message.ts';
import { whole } from '../parameters.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { atLeast, grasses, rabbits } from './phrases.ts';

export const grassRules = (newborn: Newborn): readonly Rule[] => [
  {
    when: (params) => t('plain.atLeastRabbits', { rabbits: rabbits(whole(params, 'rabbitsToOvergraze')) }),
    applies: (near) => near.rabbits >= whole(near.params, 'rabbitsToOvergraze') * near.grass,
    evidence: (near, holds) => {
      const each = whole(near.params, 'rabbitsToOvergraze');
      const crowd = atLeast(rabbits(near.rabbits), near.rabbits, each * near.grass, holds);
      return `${crowd} (${each} × ${grasses(near.grass)})`;
    },
    becomes: newborn.empty,
    outcome: t('plain.isEatenBare'),
    death: t('plain.eatenBareBy'),
  },
  {
    when: (params) => t('plain.countOrMore', { count: whole(params, 'rabbitsToTakeGrass') }),
    applies: (near) => near.rabbits >= whole(near.params, 'rabbitsToTakeGrass'),
    evidence: (near, holds) =>
      atLeast(rabbits(near.rabbits), near.rabbits, whole(near.params, 'rabbitsToTakeGrass'), holds),
    becomes: newborn.rabbit,
    outcome: t('plain.takenOverBy'),
    death: t('plain.takenOverByRabbits'),
    birth: t('plain.tookOverGrass'),
  },
  otherwise(t('plain.stays')),
];
