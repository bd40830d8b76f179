// Works out what an animal eats, what eats it, and which of those are near.

import type { Model, World } from '../../../shared/models/model.ts';
import type { Offset } from '../../../shared/models/scene.ts';

/** A neighbour is near if it is within this many rows and columns. */
const NEAR = 5;

export interface Neighbour extends Offset {
  species: number;
  /** The animal's id. A plant has none. */
  id?: number;
  steps: number;
}

export function linksOf({ causes }: Model, species: number): { foods: number[]; enemies: number[] } {
  return {
    foods: causes.filter(({ by }) => by === species).map((cause) => cause.species),
    enemies: causes.flatMap((cause) => (cause.species === species ? (cause.by ?? []) : [])),
  };
}

export function offsetBetween({ size, wraps }: World, from: number, to: number): Offset {
  const shortest = (gap: number): number => (wraps ? gap - Math.round(gap / size) * size : gap);
  return {
    rows: shortest(Math.floor(to / size) - Math.floor(from / size)),
    cols: shortest((to % size) - (from % size)),
  };
}

/** Returns the neighbours of the `wanted` species, nearest first. */
export function neighboursAt(world: World, square: number, wanted: readonly number[]): Neighbour[] {
  const found: Neighbour[] = [];
  const consider = (at: number, piece: { species: number; id?: number } | undefined): void => {
    if (!piece || !wanted.includes(piece.species)) return;
    const { rows, cols } = offsetBetween(world, square, at);
    const steps = Math.abs(rows) + Math.abs(cols);
    if (Math.max(Math.abs(rows), Math.abs(cols)) <= NEAR)
      found.push({ species: piece.species, id: piece.id, rows, cols, steps });
  };
  const crowd = world.crowd?.();
  for (const { piece, square: at } of crowd ?? []) consider(at, piece);
  const plants = world.ground?.().plants;
  for (let at = 0; at < world.size ** 2; at++) consider(at, plants ? { species: plants[at] ?? -1 } : world.pieceAt(at));
  return found.sort((a, b) => a.steps - b.steps);
}

export const isSameOffset = (a: Offset, b: Offset | undefined): boolean => a.rows === b?.rows && a.cols === b.cols;
