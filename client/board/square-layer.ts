import { CanvasSource, type Renderer, Texture } from 'pixi.js';
import { drawColours, GROUND } from './artwork.ts';
import type { Atlas } from './atlas.ts';
import { type BoardPicture, topOf } from './board-picture.ts';
import { canvasOf } from './pen.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { DrawingContext } from './stage.ts';
import { TextureLayer } from './texture-layer.ts';

/** A layer that draws one still picture of the board, square by square. */
export class SquareLayer extends TextureLayer {
  picture: BoardPicture | undefined;
  private readonly pen: CanvasRenderingContext2D;
  private readonly colours: Texture;
  private drawn: { picture: BoardPicture; context: DrawingContext } | undefined;

  constructor(renderer: Renderer, size: number) {
    super(renderer);
    this.pen = canvasOf(size);
    this.colours = new Texture({ source: new CanvasSource({ resource: this.pen.canvas, scaleMode: 'nearest' }) });
  }

  refresh(context: DrawingContext): void {
    const { picture } = this;
    if (!picture || (this.drawn?.picture === picture && this.drawn.context === context)) return;
    this.drawn = { picture, context };
    const { atlas } = context;
    this.draw(context, GROUND, (sprites) =>
      atlas ? layTiles(sprites, picture, context, atlas) : this.layColours(sprites, picture, context),
    );
  }

  override destroy(): void {
    super.destroy();
    this.colours.destroy(true);
  }

  private layColours(sprites: SpriteBatch, picture: BoardPicture, { sight, side }: DrawingContext): void {
    const { model, size } = picture;
    drawColours(this.pen, model, size, (square) => topOf(picture, square));
    this.colours.source.update();
    sprites.put(this.colours, (size / 2 - sight.left) * side, (size / 2 - sight.top) * side, size * side);
  }
}

function layTiles(
  sprites: SpriteBatch,
  { pieces, size }: BoardPicture,
  { sight, side }: DrawingContext,
  atlas: Atlas,
): void {
  const { left, top, across } = sight;
  const last = (first: number): number => Math.min(size, Math.ceil(first + across));
  // Squares begin and end on whole pixels, or seams would show between them.
  const edge = (line: number, first: number): number => Math.round((line - first) * side);
  for (let row = Math.floor(top); row < last(top); row++) {
    const y = edge(row, top);
    const height = edge(row + 1, top) - y;
    for (let col = Math.floor(left); col < last(left); col++) {
      const x = edge(col, left);
      const width = edge(col + 1, left) - x;
      const square = row * size + col;
      sprites.put(atlas.tile(pieces[square], square), x + width / 2, y + height / 2, width, height);
    }
  }
}
