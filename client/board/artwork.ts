// Draws a whole board on a 2D canvas, for the downloaded picture and for thumbnails.

import { item } from '../../shared/item.ts';
import { GROUNDS, groundCode, NOTHING } from '../../shared/models/scene.ts';
import { drawBackdrop } from './backdrop.ts';
import type { BoardPicture, SpeciesSource } from './board-picture.ts';
import { stillScene } from './choreography.ts';
import { placesOf } from './edges.ts';
import { byRank, figureOf, SHADOW_DROP, shadowOf, spanOf, tagOf } from './figures.ts';
import { drawMeadow, GRID_LINE, MEADOW, rulingOf } from './meadow.ts';
import { createCanvasCache, type Pen } from './pen.ts';
import { GROUND_TINTS, plainColourOf, sceneryOf } from './scenery.ts';
import { layPatches, patchOf } from './terrain.ts';
import { EARTH, tileOf, varietyAt } from './tiles.ts';

export const GROUND = '#fbf9f0';
/** A square shows its letter and age when it is at least this many pixels wide. */
export const LABELS_FROM = 34;
/** A larger picture of a meadow is laid out as if it were this many pixels wide, roughly its displayed size. */
const SEEN_ACROSS = 1000;

/** Whether any species travels between squares. Only those species have a `scale`. */
export const hasTravellers = ({ species }: SpeciesSource): boolean => species.some(({ scale }) => scale !== undefined);

/** Draws one pixel per square, tinted by species or ground, for when squares are too small to show sprites. */
export function drawColours(
  pen: Pen,
  model: SpeciesSource,
  size: number,
  speciesAt: (square: number) => number | undefined,
): void {
  const channels = (colour: string): number[] =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)).concat(255);
  const scenery = sceneryOf(model.species);
  const tints = { ...GROUND_TINTS, ...scenery };
  const colours = new Map([
    [NOTHING, channels(hasTravellers(model) ? MEADOW : EARTH)],
    ...GROUNDS.map((ground) => [groundCode(ground), channels(tints[ground])] as const),
    ...model.species.map((one, species) => [species, channels(plainColourOf(one, scenery))] as const),
  ]);
  const image = new ImageData(size, size);
  for (let square = 0; square < size * size; square++)
    image.data.set(colours.get(speciesAt(square) ?? NOTHING) ?? [], square * 4);
  pen.putImageData(image, 0, 0);
}

/** Draws the whole board with its sprites, at `side` pixels per square. */
export function drawBoard(pen: Pen, picture: BoardPicture, side: number): void {
  (picture.travels ? drawFigures : drawTiles)(pen, picture, side);
}

function drawGround(pen: Pen, { model, size, ground }: BoardPicture, side: number, ruled: boolean): void {
  const sight = { left: 0, top: 0, across: size };
  const stamp = createCanvasCache();
  if (ground) {
    drawBackdrop(pen, ground, sceneryOf(model.species), side);
    layPatches(model.species, ground, sight, side, (patch, x, y) => {
      const picture = stamp(`${patch}`, () => patchOf(model.species, patch, side));
      pen.drawImage(picture, x, y);
    });
  } else drawMeadow(pen, size, sight, side);
  pen.fillStyle = GRID_LINE;
  for (const line of ruled ? rulingOf(size, sight, side) : []) pen.fillRect(...line);
}

function drawTiles(pen: Pen, { model, size, pieces }: BoardPicture, side: number): void {
  const stamp = createCanvasCache();
  const labelled = side >= LABELS_FROM;
  pieces.forEach((piece, square) => {
    const variety = varietyAt(square);
    const tile = stamp(`${piece?.species} ${piece?.label} ${variety}`, () =>
      tileOf(model, piece, variety, { side, labelled, ruled: labelled }),
    );
    pen.drawImage(tile, Math.floor((square % size) * side), Math.floor(Math.floor(square / size) * side));
  });
}

function drawFigures(pen: Pen, picture: BoardPicture, side: number): void {
  const { model, size, crowd } = picture;
  const stamp = createCanvasCache();
  const seenSide = Math.min(side, SEEN_ACROSS / size);
  const labelled = seenSide >= LABELS_FROM;
  const centre = (picture: HTMLCanvasElement, x: number, y: number): void =>
    pen.drawImage(picture, Math.round(x * side - picture.width / 2), Math.round(y * side - picture.width / 2));
  drawGround(pen, picture, side, labelled);
  const poses = stillScene(crowd, size).poses.sort(byRank(model));
  for (const pose of poses) {
    const { heading, look } = pose.piece;
    const species = item(model.species, pose.piece.species);
    const span = spanOf(species, seenSide);
    const shadow = stamp(`shadow ${species.id}`, () => shadowOf(span * side));
    const figure = stamp(`${species.id} ${heading} ${look}`, () => figureOf(species, pose.piece, span * side, false));
    const { x, y } = item(placesOf(pose, 0, span, size, false), 0);
    if (!species.isCamouflaged) centre(shadow, x, y + span * SHADOW_DROP);
    centre(figure, x, y);
  }
  for (const { piece, x, y } of labelled ? poses : []) {
    if (!piece.label) continue;
    const tag = stamp(`tag ${piece.label} ${piece.heading}`, () => tagOf(piece, side));
    centre(tag, x, y);
  }
}
