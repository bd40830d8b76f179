// These are the two rules of death that more than one animal shares.
import { t } from '../../text/message.ts';
import { numberValue } from '../parameters.ts';
import type { LifeForm, Newborn, Rule } from './living.ts';
import { badgers, foxes, outnumber, rabbits } from './phrases.ts';

export function oldAge(who: LifeForm, newborn: Newborn): Rule {
  const key = `lifespan.${who}`;
  return {
    when: (params) => t('plain.reachedAge', { age: numberValue(params, key) }),
    applies: ({ age, params }) => age >= numberValue(params, key),
    evidence: ({ age, params }, holds) => t('plain.ageButLifespan', { age, holds, lifespan: numberValue(params, key) }),
    becomes: newborn.empty,
    outcome: t('plain.diesOldAge'),
    death: t('plain.oldAge'),
  };
}

export function tooFewRabbits(newborn: Newborn): Rule {
  return {
    when: () => t('plain.badgersFoxesTogether'),
    applies: (near) => near.badgers + near.foxes > near.rabbits,
    evidence: (near, holds) =>
      outnumber(`${badgers(near.badgers)} + ${foxes(near.foxes)}`, 2, holds, rabbits(near.rabbits)),
    becomes: newborn.empty,
    outcome: t('plain.starves'),
    death: t('plain.starvedTooFew'),
  };
}
