import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Model } from '../../shared/models/model.ts';
import type { Piece } from '../../shared/models/scene.ts';
import { canvasOf, drawColours } from './artwork.ts';
import { type Setting, SpritePool } from './stage.ts';

/** One still picture of the board. As a render group it fades without its sprites being touched. */
export class SquareLayer {
  readonly view = new Container({ isRenderGroup: true });
  pieces: (Piece | undefined)[] = [];
  private readonly sprites = this.view.addChild(new Container());
  private readonly pool = new SpritePool(this.sprites);
  private readonly pen: CanvasRenderingContext2D;
  private readonly colours: Sprite;
  private drawn: { pieces: unknown; setting: Setting } | undefined;

  constructor(
    private readonly model: Model,
    private readonly size: number,
  ) {
    this.pen = canvasOf(size);
    const source = new CanvasSource({ resource: this.pen.canvas, scaleMode: 'nearest' });
    this.colours = this.view.addChild(new Sprite(new Texture({ source })));
  }

  draw(setting: Setting): void {
    const { pieces, size } = this;
    const { sight, atlas } = setting;
    if (this.drawn?.pieces === pieces && this.drawn.setting === setting) return;
    this.drawn = { pieces, setting };
    this.colours.visible = !atlas;
    this.sprites.visible = Boolean(atlas);
    if (!atlas) {
      drawColours(this.pen, this.model, size, (square) => pieces[square]?.species);
      this.colours.texture.source.update();
      return;
    }
    const last = (first: number): number => Math.min(size, Math.ceil(first + sight.across));
    for (let row = Math.max(0, Math.floor(sight.top)); row < last(sight.top); row++) {
      for (let col = Math.max(0, Math.floor(sight.left)); col < last(sight.left); col++) {
        const sprite = this.pool.take(atlas.textureOf(pieces[row * size + col]));
        sprite.position.set(col + 0.5, row + 0.5);
        sprite.scale.set(1 / atlas.side);
      }
    }
    this.pool.finish();
  }

  destroy(): void {
    this.colours.texture.destroy(true);
    this.view.destroy({ children: true });
  }
}
