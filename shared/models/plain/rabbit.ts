import { t } from '../../text/message.ts';
import { oldAge } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { badgers, foxes, grasses, outnumber, rabbits } from './phrases.ts';

export const rabbitRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('rabbit', newborn),
  {
    when: () => t('plain.noGrass'),
    applies: (near) => near.grass === 0,
    evidence: (near, holds) => (holds ? t('plain.noGrassNearby') : t('plain.grassEat', { grass: grasses(near.grass) })),
    becomes: newborn.empty,
    outcome: t('plain.starves'),
    death: t('plain.starvedNoGrass'),
  },
  {
    when: () => t('plain.badgersFoxesTogetherAt'),
    applies: (near) => near.badgers + near.foxes >= near.rabbits && near.foxes > near.badgers,
    evidence: (near, holds) => {
      const hunters = `${badgers(near.badgers)} + ${foxes(near.foxes)}`;
      const sides = { hunters, rabbits: rabbits(near.rabbits) };
      if (near.badgers + near.foxes < near.rabbits) return t('plain.huntersFewerThan', sides);
      const lead = outnumber(foxes(near.foxes), near.foxes, holds, badgers(near.badgers));
      return t('plain.huntersEnoughRabbits', { ...sides, holds, lead });
    },
    becomes: newborn.fox,
    outcome: t('plain.eatenByFox'),
    death: t('plain.eatenByFoxLabel'),
    birth: t('plain.tookRabbitSquare'),
  },
  {
    when: () => t('plain.badgersOutnumberRabbits'),
    applies: (near) => near.badgers > near.rabbits,
    evidence: (near, holds) => outnumber(badgers(near.badgers), near.badgers, holds, rabbits(near.rabbits)),
    becomes: newborn.badger,
    outcome: t('plain.eatenByBadger'),
    death: t('plain.eatenByBadgerLabel'),
    birth: t('plain.tookRabbitSquare'),
  },
  otherwise(t('plain.livesOn')),
];
