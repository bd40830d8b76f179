// A whole board on a 2D canvas, for the downloaded picture and for thumbnails.
import { item } from '../../shared/item.ts';
import type { Model, World } from '../../shared/models/model.ts';
import { stillScene } from './choreography.ts';
import { placesOf } from './edges.ts';
import { byRank, figureOf, SHADOW_DROP, shadowOf, spanOf, tagOf } from './figures.ts';
import { drawMeadow, MEADOW } from './meadow.ts';
import type { Pen } from './pen.ts';
import type { Pieces } from './snapshot.ts';
import { EARTH, tileOf, varietyAt } from './tiles.ts';

export const GROUND = '#fbf9f0';
/** From this many pixels across, a square shows its letter and age. */
export const LABELS_FROM = 40;
/** A larger picture of a meadow is laid out as if it were this many pixels across, which is about how it is seen. */
const SEEN_ACROSS = 1000;

/** Only species that travel have a scale. */
const hasMeadow = ({ species }: Model): boolean => species.some(({ scale }) => scale !== undefined);

/** One pixel a square, in its species' tint. For boards too large or too small on screen to show sprites. */
export function drawColours(
  pen: Pen,
  model: Model,
  size: number,
  speciesAt: (square: number) => number | undefined,
): void {
  const channels = (colour: string): number[] =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)).concat(255);
  const colours = [hasMeadow(model) ? MEADOW : EARTH, ...model.species.map(({ tint }) => tint)].map(channels);
  const image = new ImageData(size, size);
  for (let square = 0; square < size * size; square++)
    image.data.set(item(colours, (speciesAt(square) ?? -1) + 1), square * 4);
  pen.putImageData(image, 0, 0);
}

/** The whole board with its sprites, `side` pixels a square. */
export function drawBoard(pen: Pen, model: Model, size: number, side: number, pieceAt: World['pieceAt']): void {
  const pieces = Array.from({ length: size ** 2 }, (_, square) => pieceAt(square));
  const travels = hasMeadow(model) || pieces.some((piece) => piece?.heading !== undefined);
  (travels ? drawFigures : drawTiles)(pen, model, size, side, pieces);
}

/** Gives a function that makes each named picture once. */
function stampBox(): (name: string, make: () => HTMLCanvasElement) => HTMLCanvasElement {
  const stamps = new Map<string, HTMLCanvasElement>();
  return (name, make) => {
    const stamp = stamps.get(name) ?? make();
    stamps.set(name, stamp);
    return stamp;
  };
}

function drawTiles(pen: Pen, model: Model, size: number, side: number, pieces: Pieces): void {
  const stamp = stampBox();
  const labelled = side >= LABELS_FROM;
  pieces.forEach((piece, square) => {
    const variety = varietyAt(square);
    const tile = stamp(`${piece?.species} ${piece?.label} ${variety}`, () =>
      tileOf(model, piece, variety, { side, labelled, ruled: labelled }),
    );
    pen.drawImage(tile, Math.floor((square % size) * side), Math.floor(Math.floor(square / size) * side));
  });
}

function drawFigures(pen: Pen, model: Model, size: number, side: number, pieces: Pieces): void {
  const stamp = stampBox();
  const seenSide = Math.min(side, SEEN_ACROSS / size);
  const labelled = seenSide >= LABELS_FROM;
  const centre = (picture: HTMLCanvasElement, x: number, y: number): void =>
    pen.drawImage(picture, Math.round(x * side - picture.width / 2), Math.round(y * side - picture.width / 2));
  drawMeadow(pen, size, { left: 0, top: 0, across: size }, side, labelled);
  const poses = stillScene(pieces, size).poses.sort(byRank(model));
  for (const pose of poses) {
    const { heading } = pose.piece;
    const species = item(model.species, pose.piece.species);
    const span = spanOf(species, seenSide);
    const shadow = stamp(`shadow ${species.id}`, () => shadowOf(span * side));
    const figure = stamp(`${species.id} ${heading}`, () => figureOf(species, heading, span * side));
    const { x, y } = item(placesOf(pose, 0, span, size, false), 0);
    centre(shadow, x, y + span * SHADOW_DROP);
    centre(figure, x, y);
  }
  for (const { piece, x, y } of labelled ? poses : []) {
    if (!piece.label) continue;
    const tag = stamp(`tag ${piece.label} ${piece.heading}`, () => tagOf(piece, side));
    centre(tag, x, y);
  }
}
