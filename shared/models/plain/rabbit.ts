import { t } from '../../text/message.ts';
import { oldAge } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { badgers, foxes, grasses, outnumber, rabbits } from './phrases.ts';

export const rabbitRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('rabbit', newborn),
  {
    when: () => t('plain.rabbit.starved.condition'),
    applies: (near) => near.grass === 0,
    evidence: (near, holds) =>
      holds
        ? t('plain.rabbit.starved.evidenceNoGrass')
        : t('plain.rabbit.starved.evidenceHasGrass', { grass: grasses(near.grass) }),
    becomes: newborn.empty,
    outcome: t('plain.starvation.outcome'),
    death: t('plain.rabbit.starved.cause'),
  },
  {
    when: () => t('plain.rabbit.eatenByFox.condition'),
    applies: (near) => near.badgers + near.foxes >= near.rabbits && near.foxes > near.badgers,
    evidence: (near, holds) => {
      const hunters = `${badgers(near.badgers)} + ${foxes(near.foxes)}`;
      const sides = { hunters, rabbits: rabbits(near.rabbits) };
      if (near.badgers + near.foxes < near.rabbits) return t('plain.rabbit.eatenByFox.evidenceTooFew', sides);
      const lead = outnumber(foxes(near.foxes), near.foxes, holds, badgers(near.badgers));
      return t('plain.rabbit.eatenByFox.evidenceEnough', { ...sides, holds, lead });
    },
    becomes: newborn.fox,
    outcome: t('plain.rabbit.eatenByFox.outcome'),
    death: t('plain.rabbit.eatenByFox.cause'),
    birth: t('plain.tookRabbitSquare'),
  },
  {
    when: () => t('plain.rabbit.eatenByBadger.condition'),
    applies: (near) => near.badgers > near.rabbits,
    evidence: (near, holds) => outnumber(badgers(near.badgers), near.badgers, holds, rabbits(near.rabbits)),
    becomes: newborn.badger,
    outcome: t('plain.rabbit.eatenByBadger.outcome'),
    death: t('plain.rabbit.eatenByBadger.cause'),
    birth: t('plain.tookRabbitSquare'),
  },
  otherwise(t('plain.livesOn')),
];
