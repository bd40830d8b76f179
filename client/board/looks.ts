// Draws an animal's body as its genes make it.

import { LOOK_LEVELS, type Look } from '../../shared/models/genes.ts';
import type { Species } from '../../shared/models/model.ts';
import { INK, type Pen, scatter } from './pen.ts';
import { colourOfShade } from './scenery.ts';
import { imageOf } from './sprites.ts';

/** Where a beak joins the head, in a picture that runs from -0.5 to 0.5 and faces left. */
const BEAK = { x: -0.28, y: -0.15 };

/** Draws about the origin, one unit across. */
export function drawBody(pen: Pen, { id, picture = id, looks = [] }: Species, look: number | undefined): void {
  const shareOf = (which: Look): number | undefined =>
    look !== undefined && looks.includes(which)
      ? (Math.floor(look / LOOK_LEVELS ** looks.indexOf(which)) % LOOK_LEVELS) / (LOOK_LEVELS - 1)
      : undefined;
  const [size, coat, spots, beak] = (['size', 'coat', 'spots', 'beak'] as const).map(shareOf);
  if (size !== undefined) pen.scale(0.6 + 0.55 * size, 0.6 + 0.55 * size);
  pen.drawImage(imageOf(picture), -0.5, -0.5, 1, 1);
  if (beak !== undefined) pen.clearRect(-0.5, -0.3, 0.5 + BEAK.x, 0.3);
  pen.globalCompositeOperation = 'source-atop';
  if (coat !== undefined) {
    // A little of the picture shows through, so that a sharp eye can find it.
    pen.fillStyle = `${colourOfShade(100 * coat)}e0`;
    pen.fillRect(-0.5, -0.5, 1, 1);
  }
  for (let spot = 0; spot < (spots ?? 0) * 12; spot++) {
    pen.fillStyle = spot % 2 ? 'white' : INK;
    pen.beginPath();
    pen.arc(0.6 * scatter(spot, 1) - 0.28, 0.5 * scatter(spot, 2) - 0.18, 0.06, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.globalCompositeOperation = 'source-over';
  if (beak === undefined) return;
  const [depth, length] = [0.03 + 0.24 * beak, 0.17 + 0.12 * beak];
  pen.fillStyle = '#f2571b';
  pen.fill(
    new Path2D(
      `M${BEAK.x + 0.03} ${BEAK.y - depth}q${-length * 0.8} ${depth * 0.2} ${-length} ${depth}q${length * 0.2} ${depth * 0.8} ${length} ${depth}z`,
    ),
  );
}
