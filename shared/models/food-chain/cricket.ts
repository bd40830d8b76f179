import { t } from '../../text/message.ts';
import type { Random } from '../random.ts';
import { Animal, CRICKET, type Kind } from './animal.ts';
import type { Field } from './field.ts';
import { ANY_WAY, type Move, movesOf } from './moves.ts';

export class Cricket extends Animal {
  static readonly kind: Kind = {
    species: CRICKET,
    gait: 'hop',
    moves: movesOf(ANY_WAY, [1]),
    diet: [],
    habit: t('foodChain.cricket.movement'),
  };

  constructor(id: number) {
    super(id, Cricket.kind);
  }

  move(field: Field<Animal>, random: Random): Move | undefined {
    return this.anyFree(field, random);
  }
}
