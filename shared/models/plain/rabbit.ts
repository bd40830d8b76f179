import { oldAge } from './deaths.ts';
import { type Newborn, otherwise, type Rule } from './living.ts';
import { badgers, foxes, grasses, outnumber, rabbits } from './phrases.ts';

export const rabbitRules = (newborn: Newborn): readonly Rule[] => [
  oldAge('rabbit', newborn),
  {
    when: () => 'There is no grass',
    applies: (near) => near.grass === 0,
    evidence: (near, holds) => (holds ? 'there is no grass nearby' : `it has ${grasses(near.grass)} to eat`),
    becomes: newborn.empty,
    outcome: 'starves',
    death: 'Starved: no grass',
  },
  {
    when: () => 'Badgers and foxes together are at least as many as rabbits, and foxes outnumber badgers',
    applies: (near) => near.badgers + near.foxes >= near.rabbits && near.foxes > near.badgers,
    evidence: (near, holds) => {
      const hunters = `${badgers(near.badgers)} + ${foxes(near.foxes)}`;
      if (near.badgers + near.foxes < near.rabbits) return `${hunters} are fewer than ${rabbits(near.rabbits)}`;
      const lead = `${outnumber(foxes(near.foxes), near.foxes, holds)} ${badgers(near.badgers)}`;
      return `${hunters} are enough for ${rabbits(near.rabbits)}, ${holds ? 'and' : 'but'} ${lead}`;
    },
    becomes: newborn.fox,
    outcome: 'is eaten by a fox',
    death: 'Eaten by a fox',
    birth: 'Took a rabbit’s square',
  },
  {
    when: () => 'Badgers outnumber rabbits',
    applies: (near) => near.badgers > near.rabbits,
    evidence: (near, holds) => `${outnumber(badgers(near.badgers), near.badgers, holds)} ${rabbits(near.rabbits)}`,
    becomes: newborn.badger,
    outcome: 'is eaten by a badger',
    death: 'Eaten by a badger',
    birth: 'Took a rabbit’s square',
  },
  otherwise('lives on'),
];
