// These are the two rules of death that more than one animal shares.
import { t } from '../../text/message.ts';
import { numberValue } from '../parameters.ts';
import type { LifeForm, Newborn, Rule } from './living.ts';
import { badgers, foxes, outnumber, rabbits } from './phrases.ts';

export function oldAge(who: LifeForm, newborn: Newborn): Rule {
  const key = `lifespan.${who}`;
  return {
    when: (params) => t('plain.oldAge.condition', { age: numberValue(params, key) }),
    applies: ({ age, params }) => age >= numberValue(params, key),
    evidence: ({ age, params }, holds) =>
      t('plain.oldAge.evidence', { age, holds, lifespan: numberValue(params, key) }),
    becomes: newborn.empty,
    outcome: t('plain.oldAge.outcome'),
    death: t('plain.oldAge.cause'),
  };
}

export function tooFewRabbits(newborn: Newborn): Rule {
  return {
    when: () => t('plain.starvation.condition'),
    applies: (near) => near.badgers + near.foxes > near.rabbits,
    evidence: (near, holds) =>
      outnumber(`${badgers(near.badgers)} + ${foxes(near.foxes)}`, 2, holds, rabbits(near.rabbits)),
    becomes: newborn.empty,
    outcome: t('plain.starvation.outcome'),
    death: t('plain.starvation.cause'),
  };
}
