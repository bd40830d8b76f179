import { item } from '../../shared/item.ts';
import type { Model, World } from '../../shared/models/model.ts';
import type { Piece } from '../../shared/models/scene.ts';
import type { Sight } from './sight.ts';

/** By square. */
export type Pieces = readonly (Piece | undefined)[];

/** A board as it was at one moment. A world changes in place, so the picture cannot be redrawn from it later. */
export interface Snapshot {
  model: Model;
  size: number;
  travels: boolean;
  wraps: boolean;
  pieces: Pieces;
}

export function snapshotOf(model: Model, world: World): Snapshot {
  const { size, wraps = false } = world;
  const pieces = Array.from({ length: size ** 2 }, (_, square) => world.pieceAt(square));
  return { model, size, travels: world.motion !== undefined, wraps, pieces };
}

/**
 * The share of the picture that differs: of the whole board, or of the part in sight if that is more.
 * A piece counts for the area at which it is drawn.
 */
export function shareChanged(before: Snapshot | undefined, { model, size, pieces }: Snapshot, sight: Sight): number {
  if (before?.model !== model || before.size !== size) return 1;
  const areaOf = (piece: Piece | undefined): number =>
    piece ? (item(model.species, piece.species).scale ?? 1) ** 2 : 0;
  const inSight = (line: number, first: number): boolean => line + 1 > first && line < first + sight.across;
  let [whole, seen] = [0, 0];
  pieces.forEach((piece, square) => {
    const was = before.pieces[square];
    if (piece?.species === was?.species && piece?.id === was?.id) return;
    const area = Math.max(areaOf(piece), areaOf(was));
    whole += area;
    if (inSight(square % size, sight.left) && inSight(Math.floor(square / size), sight.top)) seen += area;
  });
  return Math.max(whole / size ** 2, seen / sight.across ** 2);
}
