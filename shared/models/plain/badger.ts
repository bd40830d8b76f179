import { t } from '../../text/message.ts';
import { numberValue } from '../parameters.ts';
import { oldAge, tooFewRabbits } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { atLeast, badgers, foxes } from './phrases.ts';

export const badgerRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('badger', newborn),
  {
    when: (params) => t('plain.badger.attacked.condition', { foxes: foxes(numberValue(params, 'foxesToAttack')) }),
    applies: (near) => near.badgers === 1 && near.foxes >= numberValue(near.params, 'foxesToAttack'),
    evidence: (near, holds) =>
      near.badgers === 1
        ? t('plain.badger.attacked.evidenceAlone', {
            foxes: atLeast(foxes(near.foxes), near.foxes, numberValue(near.params, 'foxesToAttack'), holds),
          })
        : t('plain.badger.attacked.evidenceNotAlone', { badgers: badgers(near.badgers) }),
    becomes: newborn.fox,
    outcome: t('plain.badger.attacked.outcome'),
    death: t('plain.badger.attacked.cause'),
    birth: t('plain.tookBadgerSquare'),
  },
  tooFewRabbits(newborn),
  otherwise(t('plain.livesOn')),
];
