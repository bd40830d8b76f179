import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import type { Piece } from '../../shared/models/scene.ts';
import type { SpeciesSource } from './board-picture.ts';
import type { Sign } from './choreography.ts';
import { figureOf, shadowOf, signOf, tagOf } from './figures.ts';
import { canvasOf, type Pen, solidOf } from './pen.ts';
import { patchOf } from './terrain.ts';
import { tileOf, VARIETIES, varietyAt } from './tiles.ts';

/** A sheet is this many squares wide, so a world's pictures share one until zoomed so far that few overlap. */
const SQUARES_ACROSS = 32;
const WIDEST_SHEET = 2048;
/** The padding around each picture, in pixels, so that texture filtering does not pick up its neighbour. */
const MARGIN = 2;

/** One texture, packed in rows. The next picture goes at `x` and `y`, and the next row begins at `bottom`. */
interface Sheet {
  pen: Pen;
  source: CanvasSource;
  x: number;
  y: number;
  bottom: number;
}

/** A texture atlas: it caches a board's pictures, at one square size, on shared sheets so they draw in one batch. */
export class Atlas {
  private readonly textures = new Map<string | number, Texture>();
  private readonly patches: Texture[] = [];
  private readonly sheets: Sheet[] = [];
  private readonly changed = new Set<CanvasSource>();

  constructor(
    readonly model: SpeciesSource,
    /** The width of a square, in pixels. */
    readonly side: number,
    readonly labelled: boolean,
    readonly ruled: boolean,
    /** Whether even the animals that can hide have an outline, a shadow and a tag. */
    readonly outlinesAll: boolean,
  ) {}

  /** Returns the `side` for squares `pixels` device pixels wide. It rises in steps, so zooming seldom redraws. */
  static sideFor(pixels: number): number {
    return Math.min(256, Math.ceil(2 ** (Math.ceil(Math.log2(Math.max(pixels, 8)) * 3) / 3)));
  }

  tile(piece: Piece | undefined, square: number): Texture {
    const variety = !piece || item(this.model.species, piece.species).ground ? varietyAt(square) : 0;
    // The cache key is a number where possible, since this runs for every square. Figures use the non-negative keys.
    const plain = -1 - variety - VARIETIES * ((piece?.species ?? -1) + 1);
    const name = this.labelled ? `${plain} ${piece?.label}` : plain;
    return this.textures.get(name) ?? this.add(name, tileOf(this.model, piece, variety, this), true);
  }

  /** Returns an animal's texture. `span` is its width in squares, which hardly changes in the life of an atlas. */
  figure(piece: Piece, span: number): Texture {
    const { species, heading = 8, look = 0 } = piece;
    // The cache key is a number, since this runs for every animal in every frame.
    const name = (look * this.model.species.length + species) * 9 + heading;
    return (
      this.textures.get(name) ??
      this.add(name, figureOf(item(this.model.species, species), piece, span * this.side, this.outlinesAll))
    );
  }

  patch(patch: number): Texture {
    this.patches[patch] ??= this.add(`patch ${patch}`, patchOf(this.model.species, patch, this.side));
    return this.patches[patch];
  }

  /** Returns a texture of one colour, to be stretched into a line or a filled area. */
  solid(colour: string): Texture {
    return this.textures.get(colour) ?? this.add(colour, solidOf(colour), true);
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

  /** Uploads the changed sheets. Call it before showing new pictures, which are batched as a sheet is sent whole. */
  upload(): void {
    for (const source of this.changed) source.update();
    this.changed.clear();
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    for (const { source } of this.sheets) source.destroy();
  }

  private add(name: string | number, picture: HTMLCanvasElement, fillsItsFrame = false): Texture {
    const { width } = picture;
    const pitch = width + 2 * MARGIN;
    const sheet = this.sheetWithRoom(pitch);
    const frame = new Rectangle(sheet.x + MARGIN, sheet.y + MARGIN, width, width);
    // A tile's edge is extruded into the margin, or filtering would show a seam between it and the next.
    if (fillsItsFrame) sheet.pen.drawImage(picture, frame.x - 1, frame.y - 1, width + 2, width + 2);
    sheet.pen.clearRect(frame.x, frame.y, width, width);
    sheet.pen.drawImage(picture, frame.x, frame.y);
    sheet.x += pitch;
    sheet.bottom = Math.max(sheet.bottom, sheet.y + pitch);
    this.changed.add(sheet.source);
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
