import type { Grid } from '../../grids/grid.ts';
import { writeGrid } from '../../grids/write.ts';
import { item } from '../../item.ts';
import { checkValues, MAX_SIZE, type Params } from '../parameters.ts';
import type { Census, Living } from './living.ts';
import { CLASSIC, PARAMETERS } from './parameters.ts';
import { codeOf, NOTATION, SQUARES } from './squares.ts';

/** Returns the 3×3 window around a square (its Moore neighbourhood) as rows, cut off at the border. */
export function windowAround(square: number, size: number): number[][] {
  const near = (centre: number): number[] => [centre - 1, centre, centre + 1].filter((at) => at >= 0 && at < size);
  return near(Math.floor(square / size)).map((row) => near(square % size).map((col) => row * size + col));
}

export function censusOf(neighbours: readonly Living[]): Census {
  const count = (who: string): number => neighbours.filter((living) => living.who === who).length;
  return { badgers: count('badger'), foxes: count('fox'), rabbits: count('rabbit'), grass: count('grass') };
}

/** The Plain as objects: slow, and easy to check against the rules. `PlainWorld` gives the same boards fast. */
export class Plain {
  readonly params: Params;

  constructor(
    public grid: Living[][],
    params: Params = {},
  ) {
    if (grid.some((row) => row.length !== grid.length)) throw new RangeError('A plain must be square');
    checkValues(PARAMETERS, params, MAX_SIZE);
    this.params = { ...CLASSIC, ...params };
  }

  static from({ notation, size, codes }: Grid, params?: Params): Plain {
    if (notation !== NOTATION) throw new RangeError('That is not a board of the Plain');
    const rowAt = (row: number): Living[] =>
      Array.from(codes.subarray(row * size, (row + 1) * size), (code) => item(SQUARES, code));
    return new Plain(
      Array.from({ length: size }, (_, row) => rowAt(row)),
      params,
    );
  }

  census(row: number, col: number): Census {
    const size = this.grid.length;
    const squares = windowAround(row * size + col, size).flat();
    return censusOf(squares.map((square) => item(item(this.grid, Math.floor(square / size)), square % size)));
  }

  /** Returns the plain at the next tick. All squares change at once. */
  next(): Plain {
    const grid = this.grid.map((line, row) =>
      line.map((living, col) => living.next(this.census(row, col), this.params)),
    );
    return new Plain(grid, this.params);
  }

  toGrid(): Grid {
    return { notation: NOTATION, size: this.grid.length, codes: Uint8Array.from(this.grid.flat(), codeOf) };
  }

  toString(): string {
    return writeGrid(this.toGrid());
  }
}
