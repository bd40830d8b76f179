import type { Container } from 'pixi.js';
import type { Atlas } from './atlas.ts';
import type { Act, Pose } from './choreography.ts';
import type { Sight } from './sight.ts';
import type { Still } from './still.ts';

export type { Sight };

export interface Setting {
  sight: Sight;
  /** CSS pixels across a square. */
  scale: number;
  /** Device pixels across a square, and across the canvas. */
  side: number;
  pixels: number;
  ruled: boolean;
  /** Absent when too many squares are in sight for sprites. */
  atlas: Atlas | undefined;
}

export interface Pace {
  /** The time until the next frame is expected. */
  intervalMs: number;
  playing: boolean;
  reducedMotion: boolean;
}

/** How to get to a board from the one before. */
export interface Passage {
  /** The time there is for it. With none, the board simply appears. */
  ms: number;
  /** What the pieces did, where they travel and that is known. */
  act?: () => Act | undefined;
}

/** A way of showing boards, laid out in the canvas's device pixels. */
export interface Stage {
  readonly view: Container;
  /** Where the travelling pieces were last drawn, on a stage that draws them. */
  readonly poses?: readonly Pose[];
  /** Whether the next board has to wait. */
  busy(now: number): boolean;
  show(still: Still, passage: Passage, now: number): void;
  /** Brings the picture up to `now`. Says whether it changed, and whether it will again. */
  draw(now: number, setting: Setting): { changed: boolean; more: boolean };
  destroy(): void;
}
