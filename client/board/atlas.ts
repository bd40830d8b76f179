import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Model } from '../../shared/models/model.ts';
import type { Piece } from '../../shared/models/scene.ts';
import { canvasOf, drawSquare, lookOf } from './artwork.ts';

const ACROSS = 8;
/** Around each cell, so that filtering does not pick up its neighbour. */
const MARGIN = 2;

interface Sheet {
  pen: CanvasRenderingContext2D;
  source: CanvasSource;
}

/** Every look that a model's squares have had, drawn at one size on a shared sheet, so that the board is one batch. */
export class Atlas {
  private readonly textures = new Map<string, Texture>();
  private readonly ofPiece = new WeakMap<Piece, Texture>();
  private readonly sheets: Sheet[] = [];

  constructor(
    readonly model: Model,
    /** Pixels across a cell. */
    readonly side: number,
    readonly labelled: boolean,
  ) {}

  /** The cell size for squares of that many device pixels. It goes up in steps, so that zooming seldom redraws. */
  static sideFor(pixels: number): number {
    return Math.min(256, Math.ceil(2 ** (Math.ceil(Math.log2(Math.max(pixels, 8)) * 3) / 3)));
  }

  textureOf(piece: Piece | undefined): Texture {
    const known = piece && this.ofPiece.get(piece);
    if (known) return known;
    const look = lookOf(piece, this.labelled);
    const texture = this.textures.get(look) ?? this.draw(piece);
    this.textures.set(look, texture);
    if (piece) this.ofPiece.set(piece, texture);
    return texture;
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    for (const { source } of this.sheets) source.destroy();
  }

  private draw(piece: Piece | undefined): Texture {
    const { side } = this;
    const pitch = side + 2 * MARGIN;
    const cell = this.textures.size % ACROSS ** 2;
    const { pen, source } = (cell > 0 && this.sheets.at(-1)) || this.addSheet(pitch * ACROSS);
    const frame = new Rectangle(
      (cell % ACROSS) * pitch + MARGIN,
      Math.floor(cell / ACROSS) * pitch + MARGIN,
      side,
      side,
    );
    pen.save();
    pen.beginPath();
    pen.rect(frame.x - MARGIN, frame.y - MARGIN, pitch, pitch);
    pen.clip();
    pen.setTransform(side, 0, 0, side, frame.x, frame.y);
    drawSquare(pen, this.model, piece, this.labelled);
    pen.restore();
    source.update();
    return new Texture({ source, frame });
  }

  private addSheet(width: number): Sheet {
    const pen = canvasOf(width);
    const sheet = { pen, source: new CanvasSource({ resource: pen.canvas }) };
    this.sheets.push(sheet);
    return sheet;
  }
}
