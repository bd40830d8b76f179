// Defines the five life forms' classes. Each one's rules are in the file of its name.
import { Animal } from './animal.ts';
import { badgerRules } from './badger.ts';
import { emptyRules } from './empty.ts';
import { foxRules } from './fox.ts';
import { grassRules } from './grass.ts';
import { Living, type Newborn, type Rule } from './living.ts';
import { rabbitRules } from './rabbit.ts';

const NEWBORN: Newborn = {
  badger: () => new Badger(),
  fox: () => new Fox(),
  rabbit: () => new Rabbit(),
  grass: () => new Grass(),
  empty: () => new Empty(),
};

const RULES = {
  badger: badgerRules(NEWBORN),
  fox: foxRules(NEWBORN),
  rabbit: rabbitRules(NEWBORN),
  grass: grassRules(NEWBORN),
  empty: emptyRules(NEWBORN),
};

export class Badger extends Animal {
  readonly who = 'badger';

  get rules(): readonly Rule[] {
    return RULES.badger;
  }

  protected survivor(): Badger {
    return new Badger(this.myAge() + 1);
  }
}

export class Fox extends Animal {
  readonly who = 'fox';

  get rules(): readonly Rule[] {
    return RULES.fox;
  }

  protected survivor(): Fox {
    return new Fox(this.myAge() + 1);
  }
}

export class Rabbit extends Animal {
  readonly who = 'rabbit';

  get rules(): readonly Rule[] {
    return RULES.rabbit;
  }

  protected survivor(): Rabbit {
    return new Rabbit(this.myAge() + 1);
  }
}

export class Grass extends Living {
  readonly who = 'grass';

  get rules(): readonly Rule[] {
    return RULES.grass;
  }
}

export class Empty extends Living {
  readonly who = 'empty';

  get rules(): readonly Rule[] {
    return RULES.empty;
  }
}
