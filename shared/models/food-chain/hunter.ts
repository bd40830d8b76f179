import { t } from '../../text/message.ts';
import type { Random } from '../random.ts';
import type { Offset } from '../scene.ts';
import { Animal, BIRD, HUNTER, type Kind, SNAKE } from './animal.ts';
import { type Field, OFF_BOARD } from './field.ts';
import { type Move, movesOf, STRAIGHT } from './moves.ts';
import type { PreyIndex } from './prey-index.ts';

const WAITS_PERCENT = 75;
const LINES = movesOf(STRAIGHT, [1]);

export class Hunter extends Animal {
  static readonly kind: Kind = {
    species: HUNTER,
    gait: 'walk',
    moves: LINES,
    sits: true,
    diet: [BIRD, SNAKE],
    shoots: BIRD,
    habit: t('foodChain.hunter.movement'),
  };

  private aiming = false;

  constructor(id: number) {
    super(id, Hunter.kind);
  }

  override watch(reach: number, prey: PreyIndex<Animal>): void {
    this.aiming = prey.nearestInLine(this, reach, BIRD).length > 0;
  }

  move(field: Field<Animal>, random: Random): Move | undefined {
    return this.aiming || random.percent(WAITS_PERCENT) ? undefined : this.anyFree(field, random);
  }

  override moveTowards(way: Offset, field: Field<Animal>, random: Random): Move | undefined {
    return this.aiming ? undefined : super.moveTowards(way, field, random);
  }

  /** Targets birds within reach along the four lines, which nothing blocks, and snakes on the first square of each. */
  override targets(field: Field<Animal>, reach: number, prey: PreyIndex<Animal>): Animal[] {
    const beside = LINES.flatMap(({ rows, cols }) => field.at(field.beside(this, rows, cols)) ?? []);
    return prey.nearestInLine(
      this,
      reach,
      BIRD,
      beside.filter(({ kind }) => kind.species === SNAKE),
    );
  }

  override range(field: Field<Animal>, reach: number): number[] {
    const squares = new Set<number>();
    for (let distance = field.extent(reach).ahead; distance > 0; distance--) {
      for (const { rows, cols } of LINES) squares.add(field.beside(this, rows * distance, cols * distance));
    }
    squares.delete(OFF_BOARD);
    return [...squares];
  }
}
