import { CanvasSource, Texture } from 'pixi.js';
import type { Ground } from '../../shared/models/scene.ts';
import type { Atlas } from './atlas.ts';
import { drawMeadow, GRID_LINE, MEADOW, rulingOf } from './meadow.ts';
import { canvasOf, type Pen } from './pen.ts';
import { Print } from './print.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { Setting } from './stage.ts';
import type { Still } from './still.ts';
import { layPatches, PATCH, tintUnder } from './terrain.ts';

/** Draws the ground under travelling pieces: the world's own terrain, or else a meadow. */
export class GroundLayer extends Print {
  private meadow: { pen: Pen; texture: Texture } | undefined;
  private drawn: { ground: Ground | undefined; setting: Setting } | undefined;

  refresh({ ground, size }: Still, setting: Setting, atlas: Atlas): void {
    if (this.drawn?.setting === setting && this.drawn.ground === ground) return;
    this.drawn = { ground, setting };
    const { sight, side, pixels, ruled } = setting;
    this.draw(setting, ground ? tintUnder(ground) : MEADOW, (sprites) => {
      if (ground) layTerrain(sprites, ground, setting, atlas);
      else sprites.put(this.meadowFor(size, setting), pixels / 2, pixels / 2, pixels);
      for (const [x, y, width, height] of ruled ? rulingOf(size, sight, side) : [])
        sprites.put(atlas.solid(GRID_LINE), x + width / 2, y + height / 2, width, height);
    });
  }

  override destroy(): void {
    super.destroy();
    this.meadow?.texture.destroy(true);
  }

  /** Draws the visible part of the meadow pixel for pixel, so that it is crisp at any zoom. */
  private meadowFor(size: number, { sight, side, pixels }: Setting): Texture {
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

function layTerrain(sprites: SpriteBatch, ground: Ground, { sight, side }: Setting, atlas: Atlas): void {
  const width = Math.ceil(side * PATCH);
  layPatches(ground, sight, side, (patch, x, y) =>
    sprites.put(atlas.patch(patch), x + width / 2, y + width / 2, width),
  );
}
