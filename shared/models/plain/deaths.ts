// The two ways to die that more than one animal shares.
import { whole } from '../parameters.ts';
import type { LifeForm, Newborn, Rule } from './living.ts';
import { badgers, foxes, outnumber, rabbits } from './phrases.ts';

export function oldAge(who: LifeForm, newborn: Newborn): Rule {
  const key = `lifespan.${who}`;
  return {
    when: (params) => `It has reached age ${whole(params, key)}`,
    applies: ({ age, params }) => age >= whole(params, key),
    evidence: ({ age, params }, holds) => `it is ${age}, ${holds ? 'and' : 'but'} its lifespan is ${params[key]}`,
    becomes: newborn.empty,
    outcome: 'dies of old age',
    death: 'Old age',
  };
}

export function tooFewRabbits(newborn: Newborn): Rule {
  return {
    when: () => 'Badgers and foxes together outnumber rabbits',
    applies: (near) => near.badgers + near.foxes > near.rabbits,
    evidence: (near, holds) =>
      `${outnumber(`${badgers(near.badgers)} + ${foxes(near.foxes)}`, 2, holds)} ${rabbits(near.rabbits)}`,
    becomes: newborn.empty,
    outcome: 'starves',
    death: 'Starved: too few rabbits',
  };
}
