import type { EventSystem } from 'pixi.js';
import { Viewport } from 'pixi-viewport';
import type { Sight } from './stage.ts';

/** Pixels across a square at the closest zoom. */
const CLOSEST = 140;

/** Zoom and pan, by wheel, drag, pinch or button, never past the board's edges. */
export class Camera {
  readonly viewport: Viewport;
  private side = 1;
  private size = 1;

  constructor(events: EventSystem, onMove: () => void) {
    // With no ticker and no gliding, nothing runs between gestures.
    this.viewport = new Viewport({ events, noTicker: true, passiveWheel: false, allowPreserveDragOutside: true });
    this.viewport.drag().pinch().wheel({ trackpadPinch: true });
    this.viewport.interactiveChildren = false;
    this.viewport.on('moved', onMove).on('zoomed', onMove);
  }

  get scale(): number {
    return this.viewport.scale.x;
  }

  /** Keeps the same part of the board in sight when only the canvas changes. */
  fit(side: number, size: number): void {
    const sight = size === this.size ? this.settle() : { left: 0, top: 0, across: size };
    [this.side, this.size] = [side, size];
    this.viewport.resize(side, side, size, size);
    this.viewport.clampZoom({ minScale: side / size, maxScale: Math.max(CLOSEST, side / size) });
    this.viewport.scale.set(side / sight.across);
    this.viewport.moveCorner(sight.left, sight.top);
  }

  /** Pulls the view back inside the board, and says what is in it. */
  settle(): Sight {
    const { viewport, side, size } = this;
    const across = Math.min(size, side / this.scale);
    const inside = (first: number): number => Math.max(0, Math.min(size - across, first));
    const sight = { left: inside(viewport.left), top: inside(viewport.top), across };
    viewport.moveCorner(sight.left, sight.top);
    viewport.hitArea = viewport.getVisibleBounds();
    return sight;
  }

  zoomBy(factor: number): void {
    const centre = this.viewport.center;
    this.viewport.setZoom(this.scale * factor);
    this.viewport.moveCenter(centre);
  }

  /** Pans, if need be, so that a square is in sight. */
  reveal(square: number): void {
    const { left, top, across } = this.settle();
    const pulled = (first: number, at: number): number => Math.max(Math.min(first, at - 1), at + 2 - across);
    this.viewport.moveCorner(pulled(left, square % this.size), pulled(top, Math.floor(square / this.size)));
  }

  /** One finger paints instead of panning while a brush is in hand. */
  allowDrag(allowed: boolean): void {
    if (allowed) this.viewport.plugins.resume('drag');
    else this.viewport.plugins.pause('drag');
  }
}
