// Traces the edge of the water by marching squares, so that a shore runs at a slant and not in steps.

import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import { groundCode } from '../../shared/models/scene.ts';

type Outline = Pick<Path2D, 'moveTo' | 'lineTo' | 'rect'>;

/** A cell's corners, clockwise, with the first repeated. Each corner is the middle of a square. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
] as const;

/** Adds the area of the water to `water`, and its edge to `shore`. Both are measured in squares. */
export function traceWater(terrain: Int8Array, water: Outline, shore: Outline): void {
  const [size, code] = [Math.sqrt(terrain.length), groundCode('water')];
  const isWet = (col: number, row: number): boolean =>
    terrain[clamp(row, 0, size - 1) * size + clamp(col, 0, size - 1)] === code;
  for (let row = -1; row < size; row++) {
    for (let col = -1; col < size; col++) {
      const first = col;
      const isOpen = (at: number): boolean => isWet(at, row) && isWet(at, row + 1);
      while (col < size && isOpen(col) && isOpen(col + 1)) col++;
      if (col > first) water.rect(first + 0.5, row + 0.5, col - first, 1);
      if (col === size) continue;
      const wet = CORNERS.map(([across, down]) => isWet(col + across, row + down));
      if (wet.includes(true)) traceCell(col + 0.5, row + 0.5, wet, water, shore);
    }
  }
}

function traceCell(left: number, top: number, wet: readonly boolean[], water: Outline, shore: Outline): void {
  const points: { x: number; y: number; onShore: boolean }[] = [];
  for (let corner = 0; corner < 4; corner++) {
    const [[x, y], [nextX, nextY]] = [item(CORNERS, corner), item(CORNERS, corner + 1)];
    if (wet[corner]) points.push({ x: left + x, y: top + y, onShore: false });
    if (wet[corner] !== wet[corner + 1])
      points.push({ x: left + (x + nextX) / 2, y: top + (y + nextY) / 2, onShore: true });
  }
  points.forEach(({ x, y, onShore }, at) => {
    water[at ? 'lineTo' : 'moveTo'](x, y);
    const next = item(points, (at + 1) % points.length);
    if (!onShore || !next.onShore) return;
    shore.moveTo(x, y);
    shore.lineTo(next.x, next.y);
  });
}
