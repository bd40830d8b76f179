import { type Container, Sprite, type Texture } from 'pixi.js';
import type { Atlas } from './atlas.ts';
import type { Act, Pose } from './choreography.ts';
import type { Sight } from './sight.ts';
import type { Still } from './still.ts';

export type { Sight };

export interface Setting {
  sight: Sight;
  /** CSS pixels across a square. */
  scale: number;
  /** Device pixels across the canvas. */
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

/** A way of showing boards, in a space where a square is one unit across. */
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

/** Hands out a container's sprites in order, making more as needed, and hides those left over. */
export class SpritePool {
  private used = 0;

  constructor(private readonly container: Container) {}

  take(texture: Texture): Sprite {
    const sprite =
      (this.container.children[this.used++] as Sprite | undefined) ??
      this.container.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = texture;
    sprite.visible = true;
    return sprite;
  }

  finish(): void {
    const { children } = this.container;
    for (let spare = this.used; children[spare]?.visible; spare++) (children[spare] as Sprite).visible = false;
    this.used = 0;
  }
}
