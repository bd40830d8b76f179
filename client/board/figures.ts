// Draws the pictures of animals, and their shadows, tags and signs.

import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import type { Species } from '../../shared/models/model.ts';
import type { Piece } from '../../shared/models/scene.ts';
import type { SpeciesSource } from './board-picture.ts';
import type { Pose, Sign } from './choreography.ts';
import { drawBody } from './looks.ts';
import { canvasOf, drawToCanvas, INK, type Pen, roundedBox } from './pen.ts';

/** A figure's picture is this many times as wide as the figure, to leave room for its outline and its lean. */
export const FIGURE_ROOM = 1.25;
/** The distance from a figure's centre down to its shadow, as a fraction of the figure's size. */
export const SHADOW_DROP = 0.42;
/** As a square grows from the first of these widths to the second, in pixels, figures shrink towards its size. */
const [FULL_SIZE_UP_TO, SMALLEST_FROM] = [24, 80];
/** The rotation of a left-facing figure for each heading, in radians. */
const LEANS = [0.3, 0.16, 0, -0.16, -0.3, -0.16, 0, 0.16];

/** Returns the width, in squares, at which a species is drawn when a square is `side` pixels wide. */
export function spanOf({ scale = 1 }: Species, side: number): number {
  const zoomed = clamp((side - FULL_SIZE_UP_TO) / (SMALLEST_FROM - FULL_SIZE_UP_TO), 0, 1);
  return scale + (0.76 + scale * 0.14 - scale) * zoomed;
}

/** Returns a comparator for draw order: larger species go on top, and then pieces lower on the screen. */
export function byRank({ species }: SpeciesSource): (one: Pose, other: Pose) => number {
  const rankOf = ({ piece }: Pose): number => species[piece.species]?.scale ?? 1;
  return (one, other) => rankOf(one) - rankOf(other) || one.y - other.y;
}

/** Draws an animal, `across` pixels wide, turned towards its heading. One that can hide has an outline only if that is asked for. */
export function figureOf(
  species: Species,
  { heading, look }: Pick<Piece, 'heading' | 'look'>,
  across: number,
  outlinesAll: boolean,
): HTMLCanvasElement {
  const { scale = 1, isCamouflaged } = species;
  const body = drawToCanvas(across * FIGURE_ROOM, (pen) => {
    pen.translate(0.5, 0.5);
    if (heading !== undefined) {
      if (heading >= 1 && heading <= 3) pen.scale(-1, 1);
      pen.rotate(item(LEANS, heading) / scale ** 2);
    }
    pen.scale(1 / FIGURE_ROOM, 1 / FIGURE_ROOM);
    drawBody(pen, species, look);
  });
  if (isCamouflaged && !outlinesAll) return body;
  const pen = canvasOf(body.width);
  const line = Math.min(across / 20, 0.6 + across / 55) * (isCamouflaged ? 1.8 : 1);
  for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6)
    pen.drawImage(body, line * Math.cos(turn), line * Math.sin(turn));
  pen.globalCompositeOperation = 'source-in';
  // Only a bright outline shows on light ground and on dark.
  pen.fillStyle = isCamouflaged ? '#ff2d8a' : INK;
  // On a tiny figure, a full outline would drown its hue.
  pen.globalAlpha = Math.min(1, across / 14);
  pen.fillRect(0, 0, body.width, body.width);
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = 'source-over';
  pen.drawImage(body, 0, 0);
  return pen.canvas;
}

export function shadowOf(across: number): HTMLCanvasElement {
  return drawToCanvas(across, (pen) => {
    pen.fillStyle = '#28461e38';
    pen.ellipse(0.5, 0.5, 0.44, 0.13, 0, 0, 2 * Math.PI);
    pen.fill();
  });
}

/** Draws the tag that a piece has when zoomed in: its label, and an arrow for its exact heading. */
export function drawTag(pen: Pen, { label, heading }: Piece): void {
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  pen.save();
  pen.scale(0.01, 0.01);
  pen.font = `700 24px ${getComputedStyle(document.body).fontFamily}`;
  const width = pen.measureText(label).width + (heading === undefined ? 12 : 34);
  pen.translate(50 - width / 2, 85);
  pen.fillStyle = '#fffffff0';
  pen.beginPath();
  roundedBox(pen, 0, -13, width, 26, 9);
  pen.fill();
  pen.fillStyle = INK;
  pen.fillText(label, 6, 8.5);
  if (heading !== undefined) {
    pen.translate(width - 14, 0);
    pen.rotate((heading * Math.PI) / 4);
    pen.fill(new Path2D('M0-10l8 10H2.5v9h-5V0H-8z'));
  }
  pen.restore();
}

export function tagOf(piece: Piece, side: number): HTMLCanvasElement {
  return drawToCanvas(side, (pen) => drawTag(pen, piece));
}

/** The signs' SVG paths, on a 20 by 20 square. They differ in shape as well as colour: burst, heart and skull. */
const SIGNS: Record<Sign, { path: string; fill: string; line: string }> = {
  meal: {
    path: 'M10 1l2 5 4.5-2.5L15 8l4 2-4.5 2 2 4.5-4.7-1.8L10 19l-2-4.5-4.5 2L5 12l-4-2 4.5-2-2-4.5 4.7 2z',
    fill: '#fff',
    line: '#e5401c',
  },
  birth: { path: 'M10 18C-5 8 4-2 10 6c6-8 15 2 0 12z', fill: '#ff6fb5', line: '#fff' },
  death: {
    path: 'M6 18v-3.5a7.5 7 0 1 1 8 0V18zM7 7a2 2 0 1 0 .01 0zM13 7a2 2 0 1 0 .01 0zM10 12l-1 2h2z',
    fill: '#fff',
    line: INK,
  },
};

export function signOf(sign: Sign, across: number): HTMLCanvasElement {
  const { path, fill, line } = SIGNS[sign];
  return drawToCanvas(across, (pen) => {
    const shape = new Path2D(path);
    pen.scale(0.045, 0.045);
    pen.translate(1.1, 1.1);
    Object.assign(pen, { strokeStyle: line, lineWidth: 3.2, fillStyle: fill });
    pen.stroke(shape);
    pen.fill(shape, 'evenodd');
  });
}
