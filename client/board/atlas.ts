import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import type { Piece } from '../../shared/models/scene.ts';
import type { Sign } from './choreography.ts';
import { figureOf, shadowOf, signOf, tagOf } from './figures.ts';
import { canvasOf, type Pen } from './pen.ts';
import type { Cast } from './still.ts';
import { tileOf, VARIETIES, varietyAt } from './tiles.ts';

const SQUARES_ACROSS = 16;
const WIDEST_SHEET = 2048;
/** Around each picture, so that filtering does not pick up its neighbour. */
const MARGIN = 2;

/** Pictures are laid in rows. `x` and `y` are where the next goes, and `bottom` is where the next row begins. */
interface Sheet {
  pen: Pen;
  source: CanvasSource;
  x: number;
  y: number;
  bottom: number;
}

/** Every picture that a board has needed, drawn for one size of square on shared sheets, so that it is one batch. */
export class Atlas {
  private readonly textures = new Map<string | number, Texture>();
  private readonly sheets: Sheet[] = [];

  constructor(
    readonly model: Cast,
    /** Pixels across a square. */
    readonly side: number,
    readonly labelled: boolean,
    readonly ruled: boolean,
  ) {}

  /** The side for squares of that many device pixels. It goes up in steps, so that zooming seldom redraws. */
  static sideFor(pixels: number): number {
    return Math.min(256, Math.ceil(2 ** (Math.ceil(Math.log2(Math.max(pixels, 8)) * 3) / 3)));
  }

  tile(piece: Piece | undefined, square: number): Texture {
    const variety = !piece || item(this.model.species, piece.species).ground ? varietyAt(square) : 0;
    // A number where it can be, since this is asked for every square. Those of figures are not negative.
    const plain = -1 - variety - VARIETIES * ((piece?.species ?? -1) + 1);
    const name = this.labelled ? `${plain} ${piece?.label}` : plain;
    return this.textures.get(name) ?? this.add(name, tileOf(this.model, piece, variety, this), true);
  }

  /** `span` is how many squares across it is to be shown, which hardly changes in the life of an atlas. */
  figure({ species, heading }: Piece, span: number): Texture {
    // A number, since this is asked for every animal in every frame.
    const name = species * 9 + (heading ?? 8);
    return (
      this.textures.get(name) ?? this.add(name, figureOf(item(this.model.species, species), heading, span * this.side))
    );
  }

  tag(piece: Piece): Texture {
    const name = `tag ${piece.label} ${piece.heading}`;
    return this.textures.get(name) ?? this.add(name, tagOf(piece, this.side));
  }

  shadow(): Texture {
    return this.textures.get('shadow') ?? this.add('shadow', shadowOf(this.side * 1.5));
  }

  sign(sign: Sign): Texture {
    return this.textures.get(sign) ?? this.add(sign, signOf(sign, this.side * 1.5));
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    for (const { source } of this.sheets) source.destroy();
  }

  private add(name: string | number, picture: HTMLCanvasElement, opaque = false): Texture {
    const { width } = picture;
    const pitch = width + 2 * MARGIN;
    const sheet = this.sheetWithRoom(pitch);
    const frame = new Rectangle(sheet.x + MARGIN, sheet.y + MARGIN, width, width);
    // A tile's edge is carried into the margin, or filtering would show a seam between it and the next.
    if (opaque) sheet.pen.drawImage(picture, frame.x - 1, frame.y - 1, width + 2, width + 2);
    sheet.pen.drawImage(picture, frame.x, frame.y);
    sheet.x += pitch;
    sheet.bottom = Math.max(sheet.bottom, sheet.y + pitch);
    sheet.source.update();
    const texture = new Texture({ source: sheet.source, frame });
    this.textures.set(name, texture);
    return texture;
  }

  private sheetWithRoom(pitch: number): Sheet {
    const width = clamp(Math.ceil(this.side + 2 * MARGIN) * SQUARES_ACROSS, pitch, WIDEST_SHEET);
    const last = this.sheets.at(-1);
    if (last && last.x + pitch > last.source.width) [last.x, last.y] = [0, last.bottom];
    if (last && last.y + pitch <= last.source.height) return last;
    const pen = canvasOf(width);
    const sheet = { pen, source: new CanvasSource({ resource: pen.canvas }), x: 0, y: 0, bottom: 0 };
    this.sheets.push(sheet);
    return sheet;
  }
}
