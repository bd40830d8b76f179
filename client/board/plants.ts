// Draws one square's plant. Plants differ in shape as well as colour, and the water shows through those that lie in it.

import type { Species } from '../../shared/models/model.ts';
import { traceTuft } from './meadow.ts';
import { type Pen, roundedBox, scatter } from './pen.ts';
import { mixed } from './scenery.ts';
import { imageOf } from './sprites.ts';

/** These stand taller than their square, so that their crowns overlap as a canopy does. */
export const isTall = ({ id, picture = id }: Species): boolean => /^(oak|pine|willow|kelp)$/.test(picture);

/**
 * Draws in coordinates from 0 to 1. `water` is the colour of the water, for a plant that grows in it. Where
 * animals hide against the ground, `isSparse` leaves that in sight.
 */
export function drawPlant(
  pen: Pen,
  species: Species,
  variety: number,
  water: string | undefined,
  isSparse: boolean,
): void {
  const { id, picture = id } = species;
  if (variety % 2) pen.transform(-1, 0, 0, 1, 1, 0);
  if (picture === 'algae' || picture === 'plankton') drawBloom(pen, species, variety, picture === 'algae');
  else if (picture === 'lily') drawLilyPad(pen, species, variety);
  else if (picture === 'grass' || picture === 'clover')
    drawTurf(pen, species, variety, isSparse || water !== undefined);
  else drawStanding(pen, species, variety, water);
}

/** Fills `count` discs that are spaced around the middle, about `reach` from it. */
function fillDiscs(pen: Pen, colour: string, salt: number, count: number, reach: number, radius: number): void {
  pen.beginPath();
  for (let disc = 0; disc < count; disc++) {
    const turn = (2 * Math.PI * (disc + scatter(salt, disc) * 0.5)) / count + salt;
    const far = reach * (0.7 + 0.3 * scatter(salt, disc + count));
    const [x, y] = [0.5 + far * Math.cos(turn), 0.5 + far * Math.sin(turn)];
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  pen.fillStyle = colour;
  pen.fill();
}

/** Draws a thin cloud of cells, which are round for algae and mere specks for plankton. */
function drawBloom(pen: Pen, { colour, tint }: Species, variety: number, hasLargeCells: boolean): void {
  fillDiscs(pen, `${mixed(colour, '#58b020', 0.6)}48`, variety, 6, 0.25, 0.24);
  fillDiscs(pen, `${colour}98`, variety + 4, hasLargeCells ? 4 : 8, 0.27, hasLargeCells ? 0.075 : 0.035);
  fillDiscs(pen, tint, variety + 4, hasLargeCells ? 4 : 8, 0.27, hasLargeCells ? 0.045 : 0.015);
}

function drawLilyPad(pen: Pen, { colour, tint }: Species, variety: number): void {
  pen.moveTo(0.5, 0.5);
  pen.arc(0.5, 0.5, 0.33, variety * 1.4, variety * 1.4 + 5.6);
  pen.closePath();
  Object.assign(pen, { fillStyle: tint, strokeStyle: colour, lineWidth: 0.04 });
  pen.fill();
  pen.stroke();
  if (variety) return;
  fillDiscs(pen, '#ffb3d4', 0, 6, 0.11, 0.07);
  fillDiscs(pen, '#ffe23d', 0, 1, 0, 0.05);
}

/** Draws grass or clover. On land it is a sod that runs into its neighbours, unless it is only leaves. */
function drawTurf(pen: Pen, { id, picture = id, colour, tint }: Species, variety: number, onlyLeaves: boolean): void {
  if (!onlyLeaves) {
    roundedBox(pen, 0.03, 0.03, 0.94, 0.94, 0.34);
    pen.fillStyle = tint;
    pen.fill();
  }
  if (picture === 'clover') {
    fillDiscs(pen, colour, variety, 3, 0.13, 0.095);
    return;
  }
  pen.beginPath();
  traceTuft(pen, 0.32 + scatter(variety, 1) * 0.12, 0.42 + scatter(variety, 2) * 0.14, onlyLeaves ? 0.4 : 0.27);
  traceTuft(pen, 0.58 + scatter(variety, 3) * 0.12, 0.68 + scatter(variety, 4) * 0.14, onlyLeaves ? 0.4 : 0.22);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.055 });
  pen.stroke();
}

/** Draws the plant's own picture, a little off the middle so that a wood does not stand in rows. */
function drawStanding(pen: Pen, species: Species, variety: number, water: string | undefined): void {
  const { id, picture = id, colour } = species;
  const across = 0.78 + scatter(variety, 5) * 0.2;
  const [x, y] = [(1 - across) * scatter(variety, 6), (1 - across) * scatter(variety, 7)];
  const isSubmerged = water && picture === 'kelp';
  if (!isSubmerged) {
    pen.fillStyle = water ? '#ffffff90' : `${colour}58`;
    pen.ellipse(x + across / 2, y + across * 0.87, across * 0.38, across * 0.13, 0, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.drawImage(imageOf(picture), x, y, across, across);
  if (!isSubmerged) return;
  Object.assign(pen, { globalCompositeOperation: 'source-atop', fillStyle: `${water}40` });
  pen.fillRect(0, 0, 1, 1);
}
