import { t } from '../../text/message.ts';
import { oldAge, tooFewRabbits } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { badgers, foxes, outnumber } from './phrases.ts';

export const foxRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('fox', newborn),
  {
    when: () => t('plain.badgersOutnumberFoxes'),
    applies: (near) => near.badgers > near.foxes,
    evidence: (near, holds) => outnumber(badgers(near.badgers), near.badgers, holds, foxes(near.foxes)),
    becomes: newborn.badger,
    outcome: t('plain.losesSquareBadger'),
    death: t('plain.attackedByBadgers'),
    birth: t('plain.tookFoxSquare'),
  },
  tooFewRabbits(newborn),
  otherwise(t('plain.livesOn')),
];
