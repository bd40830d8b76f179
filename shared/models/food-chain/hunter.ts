import type { Random } from '../random.ts';
import { Animal, BIRD, HUNTER, type Kind, SNAKE } from './animal.ts';
import { type Field, OFF_BOARD } from './field.ts';
import { type Move, movesOf, STRAIGHT } from './moves.ts';

const WAITS_PERCENT = 75;
const LINES = movesOf(STRAIGHT, [1]);

export class Hunter extends Animal {
  static readonly kind: Kind = {
    species: HUNTER,
    gait: 'walk',
    moves: LINES,
    diet: [BIRD, SNAKE],
    shoots: BIRD,
    habit:
      'Waits three ticks in four; otherwise walks one square up, down, left or right. ' +
      'Stands still if a bird was in sight when the tick began.',
  };

  private aiming = false;

  constructor(id: number) {
    super(id, Hunter.kind);
  }

  override watch(field: Field, reach: number): void {
    this.aiming = this.nearestInSight(field, reach, false).length > 0;
  }

  move(field: Field, random: Random): Move | undefined {
    return this.aiming || random.percent(WAITS_PERCENT) ? undefined : this.anyFree(field, random);
  }

  override targets(field: Field, reach: number): Animal[] {
    return this.nearestInSight(field, reach, true);
  }

  override range(field: Field, reach: number): number[] {
    const squares = new Set<number>();
    for (let distance = field.extent(reach).ahead; distance > 0; distance--) {
      for (const { rows, cols } of LINES) squares.add(field.beside(this, rows * distance, cols * distance));
    }
    squares.delete(OFF_BOARD);
    return [...squares];
  }

  /** Birds anywhere along the four lines, which nothing blocks; snakes only on the first square of each. */
  private nearestInSight(field: Field, reach: number, snakesToo: boolean): Animal[] {
    const seen: Animal[] = [];
    const farthest = field.extent(reach).ahead;
    for (let distance = 1; distance <= farthest && seen.length === 0; distance++) {
      for (const { rows, cols } of LINES) {
        const other = field.at(field.beside(this, rows * distance, cols * distance));
        const species = other?.kind.species;
        const quarry = species === BIRD || (species === SNAKE && snakesToo && distance === 1);
        if (other && quarry && !seen.includes(other)) seen.push(other);
      }
    }
    return seen.sort((a, b) => field.squareOf(a) - field.squareOf(b));
  }
}
