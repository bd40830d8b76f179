import { CanvasSource, Texture } from 'pixi.js';
import type { Ground } from '../../shared/models/scene.ts';
import type { Atlas } from './atlas.ts';
import type { BoardPicture } from './board-picture.ts';
import { drawMeadow, GRID_LINE, MEADOW, rulingOf } from './meadow.ts';
import { canvasOf, type Pen } from './pen.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { DrawingContext } from './stage.ts';
import { layPatches, PATCH, tintUnder } from './terrain.ts';
import { TextureLayer } from './texture-layer.ts';

/** Draws the ground under travelling pieces: the world's own terrain, or else a meadow. */
export class GroundLayer extends TextureLayer {
  private meadow: { pen: Pen; texture: Texture } | undefined;
  private drawn: { ground: Ground | undefined; context: DrawingContext } | undefined;

  refresh({ ground, size }: BoardPicture, context: DrawingContext, atlas: Atlas): void {
    if (this.drawn?.context === context && this.drawn.ground === ground) return;
    this.drawn = { ground, context };
    const { sight, side, pixels, ruled } = context;
    this.draw(context, ground ? tintUnder(ground) : MEADOW, (sprites) => {
      if (ground) layTerrain(sprites, ground, context, atlas);
      else sprites.put(this.meadowFor(size, context), pixels / 2, pixels / 2, pixels);
      for (const [x, y, width, height] of ruled ? rulingOf(size, sight, side) : [])
        sprites.put(atlas.solid(GRID_LINE), x + width / 2, y + height / 2, width, height);
    });
  }

  override destroy(): void {
    super.destroy();
    this.meadow?.texture.destroy(true);
  }

  /** Draws the visible part of the meadow pixel for pixel, so that it is crisp at any zoom. */
  private meadowFor(size: number, { sight, side, pixels }: DrawingContext): Texture {
    if (this.meadow?.pen.canvas.width !== pixels) {
      this.meadow?.texture.destroy(true);
      const pen = canvasOf(pixels);
      this.meadow = { pen, texture: new Texture({ source: new CanvasSource({ resource: pen.canvas }) }) };
    }
    const { pen, texture } = this.meadow;
    drawMeadow(pen, size, sight, side);
    texture.source.update();
    return texture;
  }
}

function layTerrain(sprites: SpriteBatch, ground: Ground, { sight, side }: DrawingContext, atlas: Atlas): void {
  const width = Math.ceil(side * PATCH);
  layPatches(ground, sight, side, (patch, x, y) =>
    sprites.put(atlas.patch(patch), x + width / 2, y + width / 2, width),
  );
}
