import type { Random } from '../random.ts';
import { NOTHING, type Offset } from '../scene.ts';

export const OFF_BOARD = -1;

/** Scratch space for the indexes of an animal's free moves. No species has more moves than this holds. */
const FREE = new Uint8Array(32);

/** All that the field and its indexes need to know of an animal. */
export interface Occupant {
  row: number;
  col: number;
  alive: boolean;
  kind: { species: number };
}

/** The squares, who stands on each, and what happens at the edges. */
export class Field<Animal extends Occupant> {
  /** The animal on each square. An entry is stale unless `codes` says that the square is occupied. */
  private readonly occupants: (Animal | undefined)[];
  /** Each square's species plus one, or 0. Most queries need only this, and it stays in the CPU cache. */
  readonly codes: Uint8Array;

  constructor(
    readonly size: number,
    public wraps: boolean,
  ) {
    this.occupants = new Array<Animal | undefined>(size * size).fill(undefined);
    this.codes = new Uint8Array(size * size);
  }

  speciesAt(square: number): number {
    return square === OFF_BOARD ? NOTHING : (this.codes[square] as number) - 1;
  }

  at(square: number): Animal | undefined {
    return square !== OFF_BOARD && this.codes[square] ? this.occupants[square] : undefined;
  }

  squareOf(animal: Animal): number {
    return animal.row * this.size + animal.col;
  }

  /** Returns the square at this offset from an animal, or OFF_BOARD if that is behind a wall. */
  beside(animal: Animal, rows: number, cols: number): number {
    return this.squareAt(animal.row + rows, animal.col + cols);
  }

  /** Returns the square at a row and column. Hot loops call this, since `beside` reads slow polymorphic fields. */
  squareAt(row: number, col: number): number {
    const { size } = this;
    if (row >= 0 && row < size && col >= 0 && col < size) return row * size + col;
    return this.wraps ? (((row % size) + size) % size) * size + (((col % size) + size) % size) : OFF_BOARD;
  }

  isFree(animal: Animal, { rows, cols }: Offset): boolean {
    return this.isEmpty(this.beside(animal, rows, cols));
  }

  /** Picks one of the `ways` that lead to a free square, with the same result as `random.pick` of a list of those. */
  pickFree<Way extends Offset>({ row, col }: Animal, ways: readonly Way[], random: Random): Way | undefined {
    let count = 0;
    for (let at = 0; at < ways.length; at++) {
      const { rows, cols } = ways[at] as Way;
      if (this.isEmpty(this.squareAt(row + rows, col + cols))) FREE[count++] = at;
    }
    return count === 0 ? undefined : ways[FREE[count < 2 ? 0 : random.below(count)] as number];
  }

  /** Returns the squares within `reach` king's moves of an animal, each once and without its own. */
  around(animal: Animal, reach: number): number[] {
    const squares: number[] = [];
    const { back, ahead } = this.extent(reach);
    for (let rows = -back; rows <= ahead; rows++) {
      for (let cols = -back; cols <= ahead; cols++) {
        const square = this.beside(animal, rows, cols);
        if (square !== OFF_BOARD && (rows !== 0 || cols !== 0)) squares.push(square);
      }
    }
    return squares;
  }

  /** Returns the shortest offset from one animal to another. */
  between(from: Animal, to: Animal): Offset {
    const shortest = (gap: number): number =>
      this.wraps && Math.abs(gap) * 2 > this.size ? gap - Math.sign(gap) * this.size : gap;
    return { rows: shortest(to.row - from.row), cols: shortest(to.col - from.col) };
  }

  /** Returns the distance between two animals in king's moves (the Chebyshev distance). */
  distance(from: Animal, to: Animal): number {
    const { rows, cols } = this.between(from, to);
    return Math.max(Math.abs(rows), Math.abs(cols));
  }

  put(animal: Animal, square: number): void {
    animal.row = Math.floor(square / this.size);
    animal.col = square % this.size;
    this.occupants[square] = animal;
    this.codes[square] = animal.kind.species + 1;
  }

  lift(animal: Animal): void {
    this.codes[this.squareOf(animal)] = 0;
  }

  /** Returns how far a reach extends each way before it leaves the board or meets itself. */
  extent(reach: number): { back: number; ahead: number } {
    if (!this.wraps) return { back: Math.min(reach, this.size - 1), ahead: Math.min(reach, this.size - 1) };
    return { back: Math.min(reach, (this.size - 1) >> 1), ahead: Math.min(reach, this.size >> 1) };
  }

  private isEmpty(square: number): boolean {
    return square !== OFF_BOARD && this.codes[square] === 0;
  }
}
