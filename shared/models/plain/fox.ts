import { Animal } from './animal.ts';
import { Badger } from './badger.ts';
import { oldAge, tooFewRabbits } from './deaths.ts';
import { otherwise, type Rule } from './living.ts';
import { badgers, foxes, outnumber } from './phrases.ts';

export class Fox extends Animal {
  readonly who = 'fox';

  get rules(): readonly Rule[] {
    return RULES;
  }

  protected survivor(): Fox {
    return new Fox(this.myAge() + 1);
  }
}

const RULES: readonly Rule[] = [
  oldAge('fox'),
  {
    when: () => 'Badgers outnumber foxes',
    applies: (near) => near.badgers > near.foxes,
    evidence: (near, holds) => `${outnumber(badgers(near.badgers), near.badgers, holds)} ${foxes(near.foxes)}`,
    becomes: () => new Badger(),
    outcome: 'loses its square to a badger',
    death: 'Attacked by badgers',
    birth: 'Took a fox’s square',
  },
  tooFewRabbits(),
  otherwise('lives on'),
];
