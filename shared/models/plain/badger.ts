import { t } from '../../text/message.ts';
import { numberValue } from '../parameters.ts';
import { oldAge, tooFewRabbits } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { atLeast, badgers, foxes } from './phrases.ts';

export const badgerRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('badger', newborn),
  {
    when: (params) => t('plain.onlyBadgerWith', { foxes: foxes(numberValue(params, 'foxesToAttack')) }),
    applies: (near) => near.badgers === 1 && near.foxes >= numberValue(near.params, 'foxesToAttack'),
    evidence: (near, holds) =>
      near.badgers === 1
        ? t('plain.aloneFoxes', {
            foxes: atLeast(foxes(near.foxes), near.foxes, numberValue(near.params, 'foxesToAttack'), holds),
          })
        : t('plain.notAloneBadgers', { badgers: badgers(near.badgers) }),
    becomes: newborn.fox,
    outcome: t('plain.losesSquareFox'),
    death: t('plain.attackedByFoxes'),
    birth: t('plain.tookBadgerSquare'),
  },
  tooFewRabbits(newborn),
  otherwise(t('plain.livesOn')),
];
