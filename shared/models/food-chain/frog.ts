import { t } from '../../text/message.ts';
import type { Random } from '../random.ts';
import { Animal, CRICKET, FROG, type Kind } from './animal.ts';
import type { Field } from './field.ts';
import { ANY_WAY, type Move, movesOf } from './moves.ts';

const SITS_PERCENT = 50;

export class Frog extends Animal {
  static readonly kind: Kind = {
    species: FROG,
    gait: 'hop',
    moves: movesOf(ANY_WAY, [2]),
    sits: true,
    diet: [CRICKET],
    habit: t('foodChain.frog.movement'),
  };

  constructor(id: number) {
    super(id, Frog.kind);
  }

  move(field: Field<Animal>, random: Random): Move | undefined {
    return random.percent(SITS_PERCENT) ? undefined : this.anyFree(field, random);
  }
}
