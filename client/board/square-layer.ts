import { CanvasSource, type Renderer, Texture } from 'pixi.js';
import { drawColours, GROUND } from './artwork.ts';
import type { Atlas } from './atlas.ts';
import { canvasOf } from './pen.ts';
import { Print } from './print.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { Setting } from './stage.ts';
import { type Still, topOf } from './still.ts';

/** A layer that draws one still picture of the board, square by square. */
export class SquareLayer extends Print {
  still: Still | undefined;
  private readonly pen: CanvasRenderingContext2D;
  private readonly colours: Texture;
  private drawn: { still: Still; setting: Setting } | undefined;

  constructor(renderer: Renderer, size: number) {
    super(renderer);
    this.pen = canvasOf(size);
    this.colours = new Texture({ source: new CanvasSource({ resource: this.pen.canvas, scaleMode: 'nearest' }) });
  }

  refresh(setting: Setting): void {
    const { still } = this;
    if (!still || (this.drawn?.still === still && this.drawn.setting === setting)) return;
    this.drawn = { still, setting };
    const { atlas } = setting;
    this.draw(setting, GROUND, (sprites) =>
      atlas ? layTiles(sprites, still, setting, atlas) : this.layColours(sprites, still, setting),
    );
  }

  override destroy(): void {
    super.destroy();
    this.colours.destroy(true);
  }

  private layColours(sprites: SpriteBatch, still: Still, { sight, side }: Setting): void {
    const { model, size } = still;
    drawColours(this.pen, model, size, (square) => topOf(still, square));
    this.colours.source.update();
    sprites.put(this.colours, (size / 2 - sight.left) * side, (size / 2 - sight.top) * side, size * side);
  }
}

function layTiles(sprites: SpriteBatch, { pieces, size }: Still, { sight, side }: Setting, atlas: Atlas): void {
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
