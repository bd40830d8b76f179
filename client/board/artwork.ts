// How a square looks, drawn on a 2D canvas. The atlas and the downloaded picture both come from here.
import { item } from '../../shared/item.ts';
import type { Model, Species, World } from '../../shared/models/model.ts';
import type { Piece } from '../../shared/models/scene.ts';
import { imageOf } from './sprites.ts';

export const GROUND = '#fbf9f0';
export const GRID_LINE = '#ebe7d6';
const INK = '#1d2822';
/** From this many pixels across, a square shows its letter and age. */
export const LABELS_FROM = 40;

type Pen = CanvasRenderingContext2D;

export function canvasOf(width: number, height = width): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser cannot draw');
  return pen;
}

/** Draws into the unit square. A piece with a heading is a token that points its way; any other fills its tile. */
export function drawSquare(pen: Pen, model: Model, piece: Piece | undefined, labelled: boolean): void {
  const species = piece && item(model.species, piece.species);
  if (piece?.heading === undefined) {
    pen.fillStyle = GROUND;
    pen.fillRect(-0.05, -0.05, 1.1, 1.1);
    pen.fillStyle = species?.tint ?? '#f1eedf';
    pen.beginPath();
    pen.roundRect(0.025, 0.025, 0.95, 0.95, 0.14);
    pen.fill();
  }
  if (!piece || !species) return;

  pen.save();
  pen.translate(0.5, 0.5);
  if (piece.heading !== undefined) {
    drawToken(pen, piece.heading, species);
    if (piece.heading >= 1 && piece.heading <= 3) pen.scale(-1, 1);
    pen.rotate(item([0.5, 0.3, 0, -0.3, -0.5, -0.3, 0, 0.3], piece.heading));
  }
  const side = piece.heading !== undefined ? 0.66 : labelled ? 0.7 : 0.84;
  const lift = labelled && piece.heading === undefined ? 0.06 : 0;
  // A tight shadow outlines the sprite, since several are close in colour to their tiles. Its blur is in pixels.
  pen.shadowColor = '#1d2822c0';
  pen.shadowBlur = Math.max(1, Math.hypot(pen.getTransform().a, pen.getTransform().b) / 30);
  for (let coat = 0; coat < 2; coat++)
    pen.drawImage(imageOf(species.id), -side / 2 - lift, -side / 2 - lift, side, side);
  pen.restore();
  if (labelled) drawLabel(pen, piece.label);
}

function drawToken(pen: Pen, heading: number, { tint, colour }: Species): void {
  const way = (heading / 4 - 0.5) * Math.PI;
  pen.fillStyle = tint;
  pen.beginPath();
  pen.arc(0, 0, 0.4, way + 0.55, way - 0.55);
  pen.lineTo(0.49 * Math.cos(way), 0.49 * Math.sin(way));
  pen.closePath();
  pen.fill();
  pen.strokeStyle = `${colour}90`;
  pen.lineWidth = 0.025;
  pen.stroke();
}

function drawLabel(pen: Pen, label: string): void {
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  pen.save();
  pen.scale(0.01, 0.01);
  pen.font = '700 26px system-ui, sans-serif';
  const width = pen.measureText(label).width + 10;
  pen.fillStyle = '#fffffff0';
  pen.beginPath();
  pen.roundRect(94 - width, 66, width, 28, 9);
  pen.fill();
  pen.fillStyle = INK;
  pen.fillText(label, 99 - width, 89.5);
  pen.restore();
}

/** One pixel a square, in its species' tint. For boards too large or too small on screen to show sprites. */
export function drawColours(
  pen: Pen,
  model: Model,
  size: number,
  speciesAt: (square: number) => number | undefined,
): void {
  const channels = (colour: string): number[] =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)).concat(255);
  const colours = [GROUND, ...model.species.map(({ tint }) => tint)].map(channels);
  const image = new ImageData(size, size);
  for (let square = 0; square < size * size; square++)
    image.data.set(item(colours, (speciesAt(square) ?? -1) + 1), square * 4);
  pen.putImageData(image, 0, 0);
}

/** The whole board with its sprites, `side` pixels a square. */
export function drawBoard(pen: Pen, model: Model, size: number, side: number, pieceAt: World['pieceAt']): void {
  const stamps = new Map<string, HTMLCanvasElement>();
  const stamp = (piece: Piece | undefined, square: number): void => {
    const look = lookOf(piece, true);
    let canvas = stamps.get(look);
    if (!canvas) {
      const stampPen = canvasOf(side);
      stampPen.scale(side, side);
      drawSquare(stampPen, model, piece, side >= LABELS_FROM && Boolean(piece?.label));
      canvas = stampPen.canvas;
      stamps.set(look, canvas);
    }
    pen.drawImage(canvas, (square % size) * side, Math.floor(square / size) * side);
  };
  for (let square = 0; square < size * size; square++) {
    const piece = pieceAt(square);
    if (piece?.heading !== undefined) stamp(undefined, square);
    stamp(piece, square);
  }
}

/** The same for any two pieces that look the same. */
export function lookOf(piece: Piece | undefined, labelled: boolean): string {
  return piece ? `${piece.species} ${piece.heading} ${labelled ? piece.label : ''}` : '';
}
