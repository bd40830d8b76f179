import { t } from '../../text/message.ts';
import { oldAge, tooFewRabbits } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { badgers, foxes, outnumber } from './phrases.ts';

export const foxRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('fox', newborn),
  {
    when: () => t('plain.fox.attacked.condition'),
    applies: (near) => near.badgers > near.foxes,
    evidence: (near, holds) => outnumber(badgers(near.badgers), near.badgers, holds, foxes(near.foxes)),
    becomes: newborn.badger,
    outcome: t('plain.fox.attacked.outcome'),
    death: t('plain.fox.attacked.cause'),
    birth: t('plain.tookFoxSquare'),
  },
  tooFewRabbits(newborn),
  otherwise(t('plain.livesOn')),
];
