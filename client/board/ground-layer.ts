import { CanvasSource, Texture } from 'pixi.js';
import type { Ground } from '../../shared/models/scene.ts';
import type { Atlas } from './atlas.ts';
import { drawBackdrop } from './backdrop.ts';
import type { BoardPicture, SpeciesSource } from './board-picture.ts';
import { drawMeadow, GRID_LINE, MEADOW, rulingOf } from './meadow.ts';
import { canvasOf, type Pen } from './pen.ts';
import { sceneryOf } from './scenery.ts';
import type { DrawingContext } from './stage.ts';
import { layPatches } from './terrain.ts';
import { TextureLayer } from './texture-layer.ts';

/** The most pixels across a zoomed board's backdrop. Past this it is stretched, since it has no fine detail. */
const WIDEST_BACKDROP = 2048;

const areEqual = (one?: Int8Array, other?: Int8Array): boolean =>
  one === other || (one?.length === other?.length && Boolean(one?.every((value, at) => value === other?.[at])));

const looksAlike = (one: Ground, other: Ground): boolean =>
  areEqual(one.terrain, other.terrain) &&
  one.shade?.usual === other.shade?.usual &&
  areEqual(one.shade?.squares, other.shade?.squares);

/** Draws the ground under travelling pieces: the world's own terrain, or else a meadow. */
export class GroundLayer extends TextureLayer {
  private sheet: { pen: Pen; texture: Texture } | undefined;
  /** What the sheet holds, if it holds a backdrop. */
  private backdrop: { model: SpeciesSource; ground: Ground } | undefined;
  private drawn: { ground: Ground | undefined; context: DrawingContext } | undefined;

  refresh({ model, ground, size }: BoardPicture, context: DrawingContext, atlas: Atlas): void {
    if (this.drawn?.context === context && this.drawn.ground === ground) return;
    this.drawn = { ground, context };
    const { sight, side, pixels, ruled } = context;
    this.draw(context, ground ? sceneryOf(model.species).water : MEADOW, (sprites) => {
      if (ground) {
        const backdrop = this.backdropFor(model, ground, sight.across < size ? WIDEST_BACKDROP : pixels);
        sprites.put(backdrop, (size / 2 - sight.left) * side, (size / 2 - sight.top) * side, Math.round(size * side));
        layPatches(model.species, ground, sight, side, (patch, x, y, width) =>
          sprites.put(atlas.patch(patch), x + width / 2, y + width / 2, width),
        );
      } else sprites.put(this.meadowFor(size, context), pixels / 2, pixels / 2, pixels);
      for (const [x, y, width, height] of ruled ? rulingOf(size, sight, side) : [])
        sprites.put(atlas.solid(GRID_LINE), x + width / 2, y + height / 2, width, height);
    });
  }

  override destroy(): void {
    super.destroy();
    this.sheet?.texture.destroy(true);
  }

  /** Returns the whole board's land and water. They seldom change, so a tick or a pan does not draw them again. */
  private backdropFor(model: SpeciesSource, ground: Ground, pixels: number): Texture {
    const { terrain } = ground;
    const { pen, texture } = this.sheetOf(pixels);
    const held = this.backdrop;
    if (held?.model === model && looksAlike(held.ground, ground)) return texture;
    this.backdrop = { model, ground };
    drawBackdrop(pen, ground, sceneryOf(model.species), pixels / Math.sqrt(terrain.length));
    texture.source.update();
    return texture;
  }

  /** Draws the visible part of the meadow pixel for pixel, so that it is crisp at any zoom. */
  private meadowFor(size: number, { sight, side, pixels }: DrawingContext): Texture {
    const { pen, texture } = this.sheetOf(pixels);
    this.backdrop = undefined;
    drawMeadow(pen, size, sight, side);
    texture.source.update();
    return texture;
  }

  private sheetOf(pixels: number): { pen: Pen; texture: Texture } {
    if (this.sheet?.pen.canvas.width !== pixels) {
      this.sheet?.texture.destroy(true);
      const pen = canvasOf(pixels);
      this.sheet = { pen, texture: new Texture({ source: new CanvasSource({ resource: pen.canvas }) }) };
      this.backdrop = undefined;
    }
    return this.sheet;
  }
}
