import { t } from '../../text/message.ts';
import type { Random } from '../random.ts';
import { Animal, FROG, type Kind, MOUSE, SNAKE } from './animal.ts';
import type { Field } from './field.ts';
import { ANY_WAY, type Move, movesOf } from './moves.ts';

const KEEPS_HEADING_PERCENT = 80;
/** The turns that a snake tries, in eighths of a circle and gentlest first. */
const TURNS = [1, -1, 2, -2, 3, -3, 4];

export class Snake extends Animal {
  static readonly kind: Kind = {
    species: SNAKE,
    gait: 'slither',
    moves: movesOf(ANY_WAY, [1]),
    diet: [MOUSE, FROG],
    habit: t('foodChain.snake.movement'),
  };

  constructor(id: number) {
    super(id, Snake.kind);
  }

  move(field: Field<Animal>, random: Random): Move | undefined {
    const ahead = this.kind.moves[this.heading];
    const straightOn = ahead && field.isFree(this, ahead) ? ahead : undefined;
    if (straightOn && random.percent(KEEPS_HEADING_PERCENT)) return straightOn;
    const side = random.percent(50) ? 1 : -1;
    for (const turn of TURNS) {
      const move = this.kind.moves[(this.heading + 8 + side * turn) % 8];
      if (move && field.isFree(this, move)) return move;
    }
    return straightOn;
  }
}
