// Draws the meadow under travelling pieces. It is scenery: nothing in it comes from the world.
import { type Pen, scatter } from './pen.ts';
import type { Viewport } from './viewport.ts';

export const MEADOW = '#d5e8b5';
const SWATHE = '#d0e5ae';
const TUFT = '#b9d595';
const DAISY = '#f1f7e2';
export const GRID_LINE = '#33502a30';
/** Squares narrower than this many pixels get no tufts, which would be specks that could pass for animals. */
const TUFTS_FROM = 9;

/** Adds three blades of grass to the path, rooted at a point. */
export function traceTuft(pen: Pen, x: number, y: number, height: number): void {
  for (const lean of [-1, 0.15, 1]) {
    const tall = height * (1 - Math.abs(lean) * 0.3);
    pen.moveTo(x + lean * height * 0.2, y);
    pen.quadraticCurveTo(x + lean * height * 0.25, y - tall * 0.6, x + lean * height * 0.6, y - tall);
  }
}

/** Draws the visible part of the meadow, at `side` pixels per square. */
export function drawMeadow(pen: Pen, size: number, { left, top, across }: Viewport, side: number): void {
  pen.save();
  pen.scale(side, side);
  pen.translate(-left, -top);
  pen.fillStyle = MEADOW;
  pen.fillRect(left, top, across, across);
  drawSwathes(pen, size);
  if (side >= TUFTS_FROM) drawTufts(pen, size, { left, top, across });
  pen.restore();
}

type Box = [x: number, y: number, width: number, height: number];

/** Returns the visible grid lines, as rectangles in pixels. */
export function rulingOf(size: number, { left, top, across }: Viewport, side: number): Box[] {
  const [width, length] = [Math.max(1, Math.round(side / 60)), across * side];
  const places = (first: number): number[] =>
    Array.from({ length: size - 1 }, (_, line) => Math.round((line + 1 - first) * side)).filter(
      (place) => place > -width && place < length,
    );
  return [
    ...places(left).map((x): Box => [x, 0, width, length]),
    ...places(top).map((y): Box => [0, y, length, width]),
  ];
}

/** Draws rolling bands from side to side, a shape that cannot be mistaken for a population. */
function drawSwathes(pen: Pen, size: number): void {
  pen.strokeStyle = SWATHE;
  pen.lineWidth = size / 9;
  pen.beginPath();
  for (let band = 0; band < 6; band++) {
    const y = size * (band / 4.2 - 0.05);
    pen.moveTo(-0.1 * size, y + 0.06 * size);
    pen.bezierCurveTo(0.3 * size, y - 0.22 * size, 0.6 * size, y + 0.16 * size, 1.1 * size, y - 0.14 * size);
  }
  pen.stroke();
}

function drawTufts(pen: Pen, size: number, { left, top, across }: Viewport): void {
  const daisies = new Path2D();
  pen.beginPath();
  for (let row = Math.floor(top); row < top + across; row++) {
    for (let col = Math.floor(left); col < left + across; col++) {
      const square = row * size + col;
      const luck = scatter(square, 0);
      if (luck > 0.15) continue;
      const [x, y] = [col + 0.25 + scatter(square, 1) / 2, row + 0.4 + scatter(square, 2) / 2];
      if (luck > 0.025) traceTuft(pen, x, y, 0.22 + luck);
      else
        for (let petal = 0; petal < 5; petal++) {
          const [petalX, petalY] = [x + 0.09 * Math.sin(petal * 1.257), y - 0.1 + 0.09 * Math.cos(petal * 1.257)];
          daisies.moveTo(petalX, petalY);
          daisies.arc(petalX, petalY, 0.055, 0, 2 * Math.PI);
        }
    }
  }
  pen.strokeStyle = TUFT;
  pen.lineWidth = 0.055;
  pen.lineCap = 'round';
  pen.stroke();
  pen.fillStyle = DAISY;
  pen.fill(daisies);
}
