import { whole } from '../parameters.ts';
import { Badger } from './badger.ts';
import { Fox } from './fox.ts';
import { Grass } from './grass.ts';
import { type Census, type LifeForm, Living, otherwise, type Rule } from './living.ts';
import { atLeast, badgers, foxes, grasses, rabbits } from './phrases.ts';
import { Rabbit } from './rabbit.ts';

export class Empty extends Living {
  readonly who = 'empty';

  get rules(): readonly Rule[] {
    return RULES;
  }
}

const RULES: readonly Rule[] = [
  spread('rabbit', 'rabbits', rabbits, () => new Rabbit()),
  spread('fox', 'foxes', foxes, () => new Fox()),
  spread('badger', 'badgers', badgers, () => new Badger()),
  { ...spread('grass', 'grass', grasses, () => new Grass()), outcome: 'grows grass', birth: 'Grew on an empty square' },
  otherwise('stays empty'),
];

/** A life form moves in where enough of its kind are near. */
function spread(who: LifeForm, kind: keyof Census, phrase: (count: number) => string, becomes: () => Living): Rule {
  const key = `spread.${who}`;
  return {
    when: (params) => `It has at least ${phrase(whole(params, key))} near it`,
    applies: (near) => near[kind] >= whole(near.params, key),
    evidence: (near, holds) => atLeast(phrase(near[kind]), near[kind], whole(near.params, key), holds),
    becomes,
    outcome: `gets a newborn ${who}`,
    birth: 'Born on an empty square',
  };
}
