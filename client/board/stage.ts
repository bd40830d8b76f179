import type { Container } from 'pixi.js';
import type { Atlas } from './atlas.ts';
import type { BoardPicture } from './board-picture.ts';
import type { Act, Pose } from './choreography.ts';
import type { Viewport } from './viewport.ts';

export interface DrawingContext {
  sight: Viewport;
  /** The width of a square, in CSS pixels. */
  scale: number;
  /** The widths of a square (`side`) and of the canvas (`pixels`), in device pixels. */
  side: number;
  pixels: number;
  ruled: boolean;
  /** The texture atlas, which is undefined when too many squares are visible for sprites. */
  atlas: Atlas | undefined;
}

export interface Pace {
  /** The time until the next frame is expected. */
  intervalMs: number;
  playing: boolean;
  reducedMotion: boolean;
}

/** The transition from one board to the next. */
export interface Transition {
  /** The time available for the transition. If it is 0, the board simply appears. */
  ms: number;
  /** Returns what the pieces did, if they travel and their moves are known. */
  act?: () => Act | undefined;
}

/** A way of showing boards, laid out in the canvas's device pixels. */
export interface Stage {
  readonly view: Container;
  /** Where the travelling pieces were last drawn, on a stage that draws them. */
  readonly poses?: readonly Pose[];
  /** Whether the next board has to wait. */
  busy(now: number): boolean;
  show(picture: BoardPicture, transition: Transition, now: number): void;
  /** Brings the picture up to `now`. Returns whether it changed, and whether it will change again. */
  draw(now: number, context: DrawingContext): { changed: boolean; more: boolean };
  destroy(): void;
}
