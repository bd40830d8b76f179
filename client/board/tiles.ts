// Draws the tiles of a world that is shown square by square.

import { item } from '../../shared/item.ts';
import type { Piece } from '../../shared/models/scene.ts';
import type { SpeciesSource } from './board-picture.ts';
import { drawTag, FIGURE_ROOM, figureOf } from './figures.ts';
import { GRID_LINE, traceTuft } from './meadow.ts';
import { drawToCanvas, type Pen, roundedBox, scatter } from './pen.ts';

export const EARTH = '#f1eedf';
const SOIL = '#e7dcc0';
const PEBBLE = '#c4ae86';
/** The number of variants of each ground tile, so that a field of them does not look like wallpaper. */
export const VARIETIES = 4;
/** Tiles narrower than this many pixels get no figure, since it would only muddy the tint. */
const FIGURES_FROM = 7;

export const varietyAt = (square: number): number => Math.floor(scatter(square, 0) * VARIETIES);

interface TileStyle {
  side: number;
  labelled: boolean;
  ruled: boolean;
}

/** Draws one tile. An animal stands on its tint, while a plant or bare earth blends into the squares around it. */
export function tileOf(
  model: SpeciesSource,
  piece: Piece | undefined,
  variety: number,
  { side, labelled, ruled }: TileStyle,
): HTMLCanvasElement {
  const species = piece && item(model.species, piece.species);
  return drawToCanvas(side, (pen) => {
    pen.fillStyle = species?.ground ? species.tint : EARTH;
    pen.fillRect(0, 0, 1, 1);
    if (!species) drawEarth(pen, variety);
    else if (species.ground) drawTufts(pen, species.colour, variety);
    else {
      pen.fillStyle = species.tint;
      roundedBox(pen, 0.025, 0.025, 0.95, 0.95, 0.16);
      pen.fill();
      const across = labelled ? 0.7 : 0.8;
      const room = across * FIGURE_ROOM;
      const figure = figureOf(species, {}, across * side, false);
      if (side >= FIGURES_FROM)
        pen.drawImage(figure, (1 - room) / 2, (1 - room) / 2 - (labelled ? 0.08 : 0), room, room);
    }
    if (ruled && (!species || species.ground)) {
      Object.assign(pen, { strokeStyle: GRID_LINE, lineWidth: Math.max(0.02, 1.4 / side) });
      pen.strokeRect(0, 0, 1, 1);
    }
    if (labelled && piece?.label) drawTag(pen, piece);
  });
}

function drawTufts(pen: Pen, colour: string, variety: number): void {
  const mirrored = (x: number): number => (variety % 2 ? 1 - x : x);
  traceTuft(pen, mirrored(0.25 + scatter(variety, 1) * 0.15), 0.35 + scatter(variety, 2) * 0.2, 0.26);
  traceTuft(pen, mirrored(0.6 + scatter(variety, 3) * 0.15), 0.68 + scatter(variety, 4) * 0.22, 0.22);
  Object.assign(pen, { strokeStyle: `${colour}80`, lineWidth: 0.045 });
  pen.stroke();
}

function drawEarth(pen: Pen, variety: number): void {
  const blot = (colour: string, salt: number, width: number): void => {
    const place = (reach: number, along: number): number => 0.1 + reach + scatter(variety, along) * (0.8 - 2 * reach);
    pen.fillStyle = colour;
    pen.beginPath();
    pen.ellipse(place(width, salt), place(width * 0.6, salt + 20), width, width * 0.6, 0, 0, 2 * Math.PI);
    pen.fill();
  };
  for (let patch = 0; patch < 3; patch++) blot(SOIL, patch, 0.26 - patch * 0.06);
  for (let pebble = 3; pebble < 7; pebble++) blot(PEBBLE, pebble, 0.075 - pebble * 0.007);
}
