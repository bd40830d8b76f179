export type Pen = CanvasRenderingContext2D;

export const [INK, MUTED] = ['#1d2822', '#56625b'];

export function canvasOf(width: number, height = width): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser cannot draw');
  return pen;
}

/** Returns a canvas `side` pixels wide, which `draw` paints in coordinates from 0 to 1. */
export function drawToCanvas(side: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const pen = canvasOf(Math.ceil(side));
  pen.scale(pen.canvas.width, pen.canvas.width);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  draw(pen);
  return pen.canvas;
}

export function solidOf(colour: string): HTMLCanvasElement {
  return drawToCanvas(2, (pen) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
  });
}

/** Hashes its arguments to a number from 0 to 1, which looks random but is the same on every screen. */
export function scatter(place: number, salt: number): number {
  let bits = Math.imul(place + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** Adds a rounded rectangle to the path. The oldest supported browsers lack the canvas's own `roundRect`. */
export function roundedBox(pen: Pen, x: number, y: number, width: number, height: number, radius: number): void {
  const [right, bottom] = [x + width, y + height];
  const bend = Math.min(radius, width / 2, height / 2);
  pen.moveTo(x + bend, y);
  pen.arcTo(right, y, right, bottom, bend);
  pen.arcTo(right, bottom, x, bottom, bend);
  pen.arcTo(x, bottom, x, y, bend);
  pen.arcTo(x, y, right, y, bend);
  pen.closePath();
}

/** Returns a cache: a function that makes each named picture only once. */
export function createCanvasCache(): (name: string, make: () => HTMLCanvasElement) => HTMLCanvasElement {
  const stamps = new Map<string, HTMLCanvasElement>();
  return (name, make) => {
    const stamp = stamps.get(name) ?? make();
    stamps.set(name, stamp);
    return stamp;
  };
}
