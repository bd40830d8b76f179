import { whole } from '../parameters.ts';
import { Empty } from './empty.ts';
import { Living, otherwise, type Rule } from './living.ts';
import { atLeast, grasses, rabbits } from './phrases.ts';
import { Rabbit } from './rabbit.ts';

export class Grass extends Living {
  readonly who = 'grass';

  get rules(): readonly Rule[] {
    return RULES;
  }
}

const RULES: readonly Rule[] = [
  {
    when: (params) => `There are at least ${rabbits(whole(params, 'rabbitsToOvergraze'))} for each grass square`,
    applies: (near) => near.rabbits >= whole(near.params, 'rabbitsToOvergraze') * near.grass,
    evidence: (near, holds) => {
      const each = whole(near.params, 'rabbitsToOvergraze');
      const crowd = atLeast(rabbits(near.rabbits), near.rabbits, each * near.grass, holds);
      return `${crowd} (${each} × ${grasses(near.grass)})`;
    },
    becomes: () => new Empty(),
    outcome: 'is eaten bare',
    death: 'Eaten bare by rabbits',
  },
  {
    when: (params) => `There are ${whole(params, 'rabbitsToTakeGrass')} or more rabbits`,
    applies: (near) => near.rabbits >= whole(near.params, 'rabbitsToTakeGrass'),
    evidence: (near, holds) =>
      atLeast(rabbits(near.rabbits), near.rabbits, whole(near.params, 'rabbitsToTakeGrass'), holds),
    becomes: () => new Rabbit(),
    outcome: 'is taken over by a rabbit',
    death: 'Taken over by rabbits',
    birth: 'Took over grass',
  },
  otherwise('stays'),
];
