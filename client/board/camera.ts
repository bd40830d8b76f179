import { clamp } from '../../shared/clamp.ts';
import type { Point } from './choreography.ts';
import type { Viewport } from './viewport.ts';

/** The width of a square at the closest zoom, in pixels. */
const CLOSEST = 140;

/** Tracks the viewport, which is the visible part of the board. It never goes past the board's edges. */
export class Camera {
  sight: Viewport = { left: 0, top: 0, across: 1 };
  /** Whether one finger pans the board. It is false while a finger paints or steers instead. */
  drags = true;
  private side = 1;
  private size = 1;

  /** The width of a square, in CSS pixels. */
  get scale(): number {
    return this.side / this.sight.across;
  }

  /** Sets the canvas width and the board size. The viewport is reset only if the board size has changed. */
  fit(side: number, size: number): void {
    if (size !== this.size) this.sight = { left: 0, top: 0, across: size };
    [this.side, this.size] = [side, size];
  }

  moveTo(left: number, top: number, across = this.sight.across): void {
    const inside = (first: number): number => clamp(first, 0, this.size - across);
    this.sight = { left: inside(left), top: inside(top), across };
  }

  panBy(pixels: Point): void {
    this.moveTo(this.sight.left - pixels.x / this.scale, this.sight.top - pixels.y / this.scale);
  }

  /** Zooms by `factor`, keeping the canvas pixel `about` fixed. A factor of 0 shows the whole board. */
  zoomBy(factor: number, about: Point = { x: this.side / 2, y: this.side / 2 }): void {
    const { left, top, across } = this.sight;
    const next = clamp(across / factor, Math.min(this.size, this.side / CLOSEST), this.size);
    const lost = (across - next) / this.side;
    this.moveTo(left + about.x * lost, top + about.y * lost, next);
  }

  /** Pans, if need be, so that a square is in sight. */
  reveal(square: number): void {
    const { left, top, across } = this.sight;
    const pulled = (first: number, at: number): number => Math.max(Math.min(first, at - 1), at + 2 - across);
    this.moveTo(pulled(left, square % this.size), pulled(top, Math.floor(square / this.size)));
  }
}
