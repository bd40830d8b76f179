import { CanvasSource, Container, type Renderer, RenderTexture, Sprite, Texture } from 'pixi.js';
import { drawColours } from './artwork.ts';
import type { Atlas } from './atlas.ts';
import { canvasOf } from './pen.ts';
import { type Setting, SpritePool } from './stage.ts';
import type { Still } from './still.ts';
import { topOf } from './still.ts';

/** One still picture of the board. Its sprites are drawn once, into a texture, so that a fade costs two images a frame. */
export class SquareLayer {
  readonly view = new Sprite();
  still: Still | undefined;
  private readonly sprites = new Container();
  private readonly pool = new SpritePool(this.sprites);
  private readonly picture = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  private readonly pen: CanvasRenderingContext2D;
  private readonly colours: Texture;
  private drawn: { still: Still; setting: Setting } | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly size: number,
  ) {
    this.pen = canvasOf(size);
    this.colours = new Texture({ source: new CanvasSource({ resource: this.pen.canvas, scaleMode: 'nearest' }) });
  }

  draw(setting: Setting): void {
    const { still } = this;
    if (!still || (this.drawn?.still === still && this.drawn.setting === setting)) return;
    this.drawn = { still, setting };
    if (setting.atlas) this.drawSprites(still, setting, setting.atlas);
    else {
      drawColours(this.pen, still.model, this.size, (square) => topOf(still, square));
      this.colours.source.update();
      this.place(this.colours, 0, 0, this.size);
    }
  }

  destroy(): void {
    this.view.destroy();
    this.sprites.destroy({ children: true });
    this.picture.destroy(true);
    this.colours.destroy(true);
  }

  private drawSprites({ pieces }: Still, { sight: { left, top, across } }: Setting, atlas: Atlas): void {
    const { size, renderer, picture } = this;
    const pixels = renderer.canvas.width;
    const side = pixels / across;
    const last = (first: number): number => Math.min(size, Math.ceil(first + across));
    // Squares begin and end on whole pixels, or seams would show between them.
    const edge = (line: number, first: number): number => Math.round((line - first) * side);
    for (let row = Math.floor(top); row < last(top); row++) {
      const [y, height] = [edge(row, top), edge(row + 1, top) - edge(row, top)];
      for (let col = Math.floor(left); col < last(left); col++) {
        const sprite = this.pool.take(atlas.tile(pieces[row * size + col], row * size + col));
        const width = edge(col + 1, left) - edge(col, left);
        sprite.position.set(edge(col, left) + width / 2, y + height / 2);
        sprite.scale.set(width / atlas.side, height / atlas.side);
      }
    }
    this.pool.finish();
    picture.resize(pixels, pixels);
    renderer.render({ container: this.sprites, target: picture, clear: true });
    this.place(picture, left, top, across);
  }

  private place(texture: Texture, left: number, top: number, across: number): void {
    this.view.texture = texture;
    this.view.position.set(left, top);
    this.view.scale.set(across / texture.width);
  }
}
