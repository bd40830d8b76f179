import { item } from '../../shared/item.ts';
import type { Species, World } from '../../shared/models/model.ts';
import type { Ground, Piece, Placed } from '../../shared/models/scene.ts';
import type { Viewport } from './viewport.ts';

/** The piece on each square, indexed by square. */
export type Pieces = readonly (Piece | undefined)[];

/** The part of a model that drawing needs. */
export interface SpeciesSource {
  species: readonly Species[];
}

/** A snapshot of a board. A world changes in place, so the picture could not be redrawn from it later. */
export interface BoardPicture {
  model: SpeciesSource;
  size: number;
  travels: boolean;
  wraps: boolean;
  /** The topmost piece on each square. */
  pieces: Pieces;
  /** All the travelling pieces. A square may hold several. */
  crowd: readonly Placed[];
  ground: Ground | undefined;
}

export function placedIn(pieces: Pieces): Placed[] {
  return pieces.flatMap((piece, square) => (piece ? { piece, square } : []));
}

export function boardPictureOf(model: SpeciesSource, world: World): BoardPicture {
  const { size, wraps = false } = world;
  const pieces = Array.from({ length: size ** 2 }, (_, square) => world.pieceAt(square));
  const travels = world.motion !== undefined;
  const crowd = world.crowd?.() ?? (travels ? placedIn(pieces) : []);
  return { model, size, travels, wraps, pieces, crowd, ground: world.ground?.() };
}

/** Returns the species that is on top of a square, or else the square's ground code. */
export function topOf({ pieces, ground }: BoardPicture, square: number): number | undefined {
  return pieces[square]?.species ?? ground?.terrain[square];
}

/**
 * Returns the share of the picture that differs: of the whole board, or of the visible part if that is more. Each piece
 * is weighted by the area at which it is drawn.
 */
export function shareChanged(before: BoardPicture | undefined, now: BoardPicture, sight: Viewport): number {
  const { model, size, pieces, ground } = now;
  if (before?.model !== model || before.size !== size) return 1;
  const areaOf = (piece: Piece | undefined): number =>
    piece ? (item(model.species, piece.species).scale ?? 1) ** 2 : 1;
  const inSight = (line: number, first: number): boolean => line + 1 > first && line < first + sight.across;
  let [whole, seen] = [0, 0];
  pieces.forEach((piece, square) => {
    const was = before.pieces[square];
    const sameGround = ground?.terrain[square] === before.ground?.terrain[square];
    if (piece?.species === was?.species && piece?.id === was?.id && sameGround) return;
    const area = Math.max(areaOf(piece), areaOf(was));
    whole += area;
    if (inSight(square % size, sight.left) && inSight(Math.floor(square / size), sight.top)) seen += area;
  });
  return Math.max(whole / size ** 2, seen / sight.across ** 2);
}
