// Positions things that are drawn near the board's edges.
import { clamp } from '../../shared/clamp.ts';
import type { Point } from './choreography.ts';

/** Returns where a point appears on a wrapping board: once, or on both sides of any edge within `reach`. */
export function onBoard({ x, y }: Point, size: number, reach: number): Point[] {
  if (x >= reach && y >= reach && x <= size - reach && y <= size - reach) return [{ x, y }];
  const copies = (value: number): number[] => {
    const inside = ((value % size) + size) % size;
    return [inside, inside + size, inside - size].filter((copy) => copy > -reach && copy < size + reach);
  };
  return copies(x).flatMap((copyX) => copies(y).map((copyY) => ({ x: copyX, y: copyY })));
}

/**
 * Returns where to centre a sprite `across` squares wide that is `lift` above a point. It is nudged inwards so that the
 * edge does not clip it. Only on a board that wraps can it go further, out of one side and in at the other.
 */
export function placesOf(point: Point, lift: number, across: number, size: number, wraps: boolean): Point[] {
  const half = Math.min(across, size) / 2;
  const [x, y] = [point.x, point.y - lift];
  const margin = Math.max(half, 0.5);
  if (Math.min(x, y) >= margin && Math.max(x, point.y) <= size - margin && lift >= 0) return [{ x, y }];
  const nudged = (value: number, shift: number): number => {
    const standing = clamp(value, 0.5, size - 0.5);
    const crossing = wraps ? (value - standing) * Math.max(1, 2 * half) : 0;
    return clamp(standing + shift, half, size - half) + crossing;
  };
  return (wraps ? onBoard(point, size, 0.5) : [point]).map((copy) => ({
    x: nudged(copy.x, 0),
    y: nudged(copy.y, -lift),
  }));
}
