import { t } from '../../text/message.ts';
import type { Random } from '../random.ts';
import { Animal, FROG, type Kind, MOUSE } from './animal.ts';
import type { Field } from './field.ts';
import { type Move, movesOf, STRAIGHT } from './moves.ts';

export class Mouse extends Animal {
  static readonly kind: Kind = {
    species: MOUSE,
    gait: 'scurry',
    moves: movesOf(STRAIGHT, [1, 2]),
    diet: [FROG],
    habit: t('foodChain.mouse.movement'),
  };

  constructor(id: number) {
    super(id, Mouse.kind);
  }

  move(field: Field<Animal>, random: Random): Move | undefined {
    return this.anyFree(field, random);
  }
}
