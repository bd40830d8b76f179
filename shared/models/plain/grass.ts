import { t } from '../../text/message.ts';
import { numberValue } from '../parameters.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { atLeast, grasses, rabbits } from './phrases.ts';

export const grassRules = (newborn: Newborn): readonly Rule[] => [
  {
    when: (params) => t('plain.grass.eaten.condition', { rabbits: rabbits(numberValue(params, 'rabbitsToOvergraze')) }),
    applies: (near) => near.rabbits >= numberValue(near.params, 'rabbitsToOvergraze') * near.grass,
    evidence: (near, holds) => {
      const each = numberValue(near.params, 'rabbitsToOvergraze');
      const crowd = atLeast(rabbits(near.rabbits), near.rabbits, each * near.grass, holds);
      return `${crowd} (${each} × ${grasses(near.grass)})`;
    },
    becomes: newborn.empty,
    outcome: t('plain.grass.eaten.outcome'),
    death: t('plain.grass.eaten.cause'),
  },
  {
    when: (params) => t('plain.grass.takenOver.condition', { count: numberValue(params, 'rabbitsToTakeGrass') }),
    applies: (near) => near.rabbits >= numberValue(near.params, 'rabbitsToTakeGrass'),
    evidence: (near, holds) =>
      atLeast(rabbits(near.rabbits), near.rabbits, numberValue(near.params, 'rabbitsToTakeGrass'), holds),
    becomes: newborn.rabbit,
    outcome: t('plain.grass.takenOver.outcome'),
    death: t('plain.grass.takenOver.cause'),
    birth: t('plain.tookOverGrass'),
  },
  otherwise(t('plain.grass.stays')),
];
