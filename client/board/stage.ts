import { type Container, Sprite, type Texture } from 'pixi.js';
import type { Frame } from '../connection/replica.ts';
import type { Atlas } from './atlas.ts';

/** The part of the board on screen, in squares. The board's canvas is always square. */
export interface Sight {
  left: number;
  top: number;
  across: number;
}

export interface Setting {
  sight: Sight;
  /** CSS pixels across a square. */
  scale: number;
  /** Absent when too many squares are in sight for sprites. */
  atlas: Atlas | undefined;
}

export interface Pace {
  /** The time until the next frame is expected. */
  intervalMs: number;
  playing: boolean;
  reducedMotion: boolean;
}

/** A way of showing frames, in a space where a square is one unit across. */
export interface Stage {
  readonly view: Container;
  show(frame: Frame, pace: Pace): void;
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
    for (const spare of this.container.children.slice(this.used)) spare.visible = false;
    this.used = 0;
  }
}
