import { item } from '../../item.ts';
import { NOTHING } from '../scene.ts';
import type { Field, Occupant } from './field.ts';
import { Sightlines } from './sightlines.ts';

/** Up to this reach it is quicker to look at every square. */
export const SHORT_REACH = 2;

/**
 * A spatial index that finds the nearest animals of one diet. For a long reach it counts prey in an implicit quadtree
 * of 2×2, 4×4, 8×8 … blocks, and skips empty blocks, so that scarce prey costs no more to find than plenty.
 */
export class PreyIndex<Animal extends Occupant> {
  /** `levels[k]` counts the prey in each block whose side is 2^(k+1). It is built on the first long search. */
  private levels: Int32Array[] | undefined;
  private sightlines: Sightlines<Animal> | undefined;
  private found: number[] = [];
  private best = 0;

  constructor(
    private readonly field: Field<Animal>,
    private readonly animals: readonly Animal[],
    private readonly diet: readonly number[],
  ) {}

  /** Returns all the prey that tie for nearest within `reach` king's moves, in the order of their squares. */
  nearest(predator: Animal, reach: number): Animal[] {
    this.found = [];
    this.best = reach;
    if (reach <= SHORT_REACH) this.scan(predator, reach);
    else {
      this.levels ??= this.build();
      this.search(predator, this.levels.length, 0, 0);
    }
    return this.results();
  }

  /** Works like `nearest`, but considers only `others` and the `species` in the predator's row or column. */
  nearestInLine(predator: Animal, reach: number, species: number, others: readonly Animal[] = []): Animal[] {
    const { field } = this;
    this.found = [];
    this.best = reach;
    this.sightlines ??= new Sightlines(
      field,
      this.animals.filter(({ alive, kind }) => alive && kind.species === species),
    );
    for (const other of this.sightlines.firstSeen(predator).concat(others)) {
      const square = field.squareOf(other);
      if (!this.found.includes(square)) this.consider(square, field.distance(predator, other));
    }
    return this.results();
  }

  remove(prey: Animal): void {
    if (this.levels) this.count(this.levels, prey, -1);
    this.sightlines?.remove(prey);
  }

  private results(): Animal[] {
    const { found } = this;
    return (found.length > 1 ? found.sort((a, b) => a - b) : found).map((square) => this.field.at(square) as Animal);
  }

  private scan({ row, col }: Animal, reach: number): void {
    const { back, ahead } = this.field.extent(reach);
    for (let rows = -back; rows <= ahead; rows++) {
      for (let cols = -back; cols <= ahead; cols++) {
        this.consider(this.field.squareAt(row + rows, col + cols), Math.max(Math.abs(rows), Math.abs(cols)));
      }
    }
  }

  /** Visits the block of side 2^depth at (row, col), counted in blocks, nearer quarters first. */
  private search(predator: Animal, depth: number, row: number, col: number): void {
    const { size } = this.field;
    if (row << depth >= size || col << depth >= size) return;
    if (depth > 0 && this.levels?.[depth - 1]?.[row * this.blocksAcross(depth) + col] === 0) return;
    const distance = Math.max(this.gap(predator.row, row, depth), this.gap(predator.col, col, depth));
    if (distance > this.best) return;
    if (depth === 0) {
      this.consider(row * size + col, distance);
      return;
    }
    const nearRow = this.nearerHalf(predator.row, row, depth - 1);
    const nearCol = this.nearerHalf(predator.col, col, depth - 1);
    for (let quarter = 0; quarter < 4; quarter++) {
      this.search(predator, depth - 1, nearRow ^ (quarter >> 1), nearCol ^ (quarter & 1));
    }
  }

  private consider(square: number, distance: number): void {
    const species = this.field.speciesAt(square);
    if (species === NOTHING || distance > this.best || !this.diet.includes(species)) return;
    if (distance < this.best) this.found.length = 0;
    this.best = distance;
    this.found.push(square);
  }

  private nearerHalf(from: number, block: number, depth: number): number {
    return block * 2 + Number(this.gap(from, block * 2 + 1, depth) < this.gap(from, block * 2, depth));
  }

  /** Returns the distance along one axis from a row or column to the nearest one of a block. */
  private gap(from: number, block: number, depth: number): number {
    const { size, wraps } = this.field;
    const first = block << depth;
    const last = Math.min(first + (1 << depth), size) - 1;
    if (from < first) return wraps ? Math.min(first - from, from + size - last) : first - from;
    if (from > last) return wraps ? Math.min(from - last, first + size - from) : from - last;
    return 0;
  }

  private blocksAcross(depth: number): number {
    return ((this.field.size - 1) >> depth) + 1;
  }

  private build(): Int32Array[] {
    const levels: Int32Array[] = [];
    while (1 << levels.length < this.field.size) levels.push(new Int32Array(this.blocksAcross(levels.length + 1) ** 2));
    for (const animal of this.animals) {
      if (animal.alive && this.diet.includes(animal.kind.species)) this.count(levels, animal, 1);
    }
    return levels;
  }

  private count(levels: Int32Array[], { row, col }: Animal, change: number): void {
    for (let depth = 1; depth <= levels.length; depth++) {
      (item(levels, depth - 1)[(row >> depth) * this.blocksAcross(depth) + (col >> depth)] as number) += change;
    }
  }
}
