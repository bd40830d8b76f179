import { t } from '../../text/message.ts';
import type { Random } from '../random.ts';
import { Animal, BIRD, CRICKET, type Kind } from './animal.ts';
import type { Field } from './field.ts';
import { ANY_WAY, type Move, movesOf } from './moves.ts';

export class Bird extends Animal {
  static readonly kind: Kind = {
    species: BIRD,
    gait: 'fly',
    moves: movesOf(ANY_WAY, [2, 3, 4]),
    diet: [CRICKET],
    habit: t('foodChain.bird.movement'),
  };

  constructor(id: number) {
    super(id, Bird.kind);
  }

  move(field: Field<Animal>, random: Random): Move | undefined {
    return this.anyFree(field, random);
  }
}
