import { item } from '../../item.ts';
import type { Offset } from '../scene.ts';

export interface Move extends Offset {
  heading: number;
}

/** The eight directions, clockwise from up. A heading is an index in this list. */
const COMPASS = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
] as const;

export const STAY: Offset = { rows: 0, cols: 0 };

export const ANY_WAY: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];
export const STRAIGHT: readonly number[] = [0, 2, 4, 6];

export function movesOf(headings: readonly number[], distances: readonly number[]): readonly Move[] {
  return distances.flatMap((distance) =>
    headings.map((heading) => {
      const [rows, cols] = item(COMPASS, heading);
      return { heading, rows: rows * distance, cols: cols * distance };
    }),
  );
}

/** Returns the moves in exactly that direction or, for a species that has none, those nearest to it. */
export function movesTowards(moves: readonly Move[], { rows, cols }: Offset): Move[] {
  const near = moves.filter((move) => move.rows * rows + move.cols * cols > 0);
  const exact = near.filter((move) => Math.sign(move.rows) === rows && Math.sign(move.cols) === cols);
  return exact.length > 0 ? exact : near;
}
