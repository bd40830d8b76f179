import { whole } from '../parameters.ts';
import { Animal } from './animal.ts';
import { oldAge, tooFewRabbits } from './deaths.ts';
import { Fox } from './fox.ts';
import { otherwise, type Rule } from './living.ts';
import { atLeast, badgers, foxes } from './phrases.ts';

export class Badger extends Animal {
  readonly who = 'badger';

  get rules(): readonly Rule[] {
    return RULES;
  }

  protected survivor(): Badger {
    return new Badger(this.myAge() + 1);
  }
}

const RULES: readonly Rule[] = [
  oldAge('badger'),
  {
    when: (params) => `It is the only badger, with at least ${foxes(whole(params, 'foxesToAttack'))}`,
    applies: (near) => near.badgers === 1 && near.foxes >= whole(near.params, 'foxesToAttack'),
    evidence: (near, holds) =>
      near.badgers === 1
        ? `it is alone; ${atLeast(foxes(near.foxes), near.foxes, whole(near.params, 'foxesToAttack'), holds)}`
        : `it is not alone: there are ${badgers(near.badgers)}`,
    becomes: () => new Fox(),
    outcome: 'loses its square to a fox',
    death: 'Attacked by foxes',
    birth: 'Took a badger’s square',
  },
  tooFewRabbits(),
  otherwise('lives on'),
];
