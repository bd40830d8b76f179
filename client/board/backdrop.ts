// Draws a world's bare land and water. Its marks are faint, so that none of them can pass for a species.

import type { Ground } from '../../shared/models/scene.ts';
import { type Pen, scatter } from './pen.ts';
import { colourOfShade, SAND, type Scenery } from './scenery.ts';
import { traceWater } from './shoreline.ts';

/** Draws the whole board, at `side` pixels per square. */
export function drawBackdrop(pen: Pen, { terrain, shade }: Ground, scenery: Scenery, side: number): void {
  const size = Math.sqrt(terrain.length);
  const [water, shore] = [new Path2D(), new Path2D()];
  traceWater(terrain, water, shore);
  pen.save();
  pen.scale(side, side);
  pen.lineCap = 'round';
  pen.fillStyle = scenery.land;
  pen.fillRect(0, 0, size, size);
  shade?.squares.forEach((own, square) => {
    pen.fillStyle = colourOfShade(own < 0 ? shade.usual : own);
    // Squares overlap by a pixel, so that no seam shows between them.
    pen.fillRect(square % size, Math.floor(square / size), 1 + 1 / side, 1 + 1 / side);
  });
  stroke(pen, marks(size, 0, 0.25, 0.16, 0.07), shade ? '#8c807050' : scenery.litter, 0.13);
  stroke(pen, shore, `${SAND}70`, 2);
  stroke(pen, shore, `${scenery.litter}90`, 0.5);
  pen.clip(water);
  pen.fillStyle = scenery.water;
  pen.fillRect(0, 0, size, size);
  if (scenery.isSea) drawSeaFloor(pen, size);
  else stroke(pen, marks(size, 1, 0.09, 0.8, 0.3), '#ffffffa0', 0.09);
  for (const width of [3.6, 1.8, 0.3]) stroke(pen, shore, width < 1 ? '#ffffffc0' : '#ffffff30', width);
  pen.restore();
}

function stroke(pen: Pen, path: Path2D, strokeStyle: string, lineWidth: number): void {
  Object.assign(pen, { strokeStyle, lineWidth });
  pen.stroke(path);
}

/** Returns wavy marks on about `share` of the squares. Each is `length` squares long, and bends by `bend`. */
function marks(size: number, salt: number, share: number, length: number, bend: number): Path2D {
  const path = new Path2D();
  for (let square = 0; square < size * size; square++) {
    if (scatter(square, salt + 10) > share) continue;
    const [x, y] = [(square % size) + scatter(square, 1) - length / 2, Math.floor(square / size) + scatter(square, 2)];
    path.moveTo(x, y);
    path.bezierCurveTo(x + length / 3, y - bend, x + length / 1.5, y + bend, x + length, y);
  }
  return path;
}

/** Draws banks of rippled sand, under water that darkens with depth and is crossed by shafts of sunlight. */
function drawSeaFloor(pen: Pen, size: number): void {
  stroke(pen, marks(size, 2, 0.012, 8, 2.5), `${SAND}38`, 3);
  stroke(pen, marks(size, 3, 0.12, 1.3, 0.4), `${SAND}60`, 0.1);
  const depth = pen.createLinearGradient(0, 0, 0, size);
  depth.addColorStop(0, '#b8f0ff60');
  depth.addColorStop(1, '#0b5fa850');
  pen.fillStyle = depth;
  pen.fillRect(0, 0, size, size);
  const light = pen.createLinearGradient(0, 0, 0, size);
  light.addColorStop(0, '#ffffff58');
  light.addColorStop(0.9, '#ffffff00');
  pen.fillStyle = light;
  pen.beginPath();
  for (let shaft = 0; shaft < 5; shaft++) {
    const [top, width] = [size * (0.06 + shaft * 0.19), size * (0.03 + scatter(shaft, 4) * 0.05)];
    pen.moveTo(top, 0);
    pen.lineTo(top + width, 0);
    pen.lineTo(top * 1.4 + width * 2.2, size);
    pen.lineTo(top * 1.4, size);
  }
  pen.fill();
}
