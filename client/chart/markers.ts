// Each series has a shape as well as a colour, so that its line can be followed without seeing colour.

/** SVG paths that reach about 1 from the origin: a circle, a square, a triangle, a diamond, a downward triangle and a cross. */
const SHAPES = [
  'M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0z',
  'M-.8-.8h1.6v1.6h-1.6z',
  'M0-1.1 1.1.8h-2.2z',
  'M0-1.2 1.1 0 0 1.2-1.1 0z',
  'M0 1.1 1.1-.8h-2.2z',
  'M-.4-1.1h.8v.7h.7v.8h-.7v.7h-.8v-.7h-.7v-.8h.7z',
];

export interface Marker {
  path: string;
  fill: string;
  stroke: string;
}

/** Neighbours in a food web alternate between filled and hollow, and no two of the first twelve are alike. */
export function markerOf(series: number, colour: string): Marker {
  const isHollow = (series + Math.floor(series / SHAPES.length)) % 2 === 1;
  return { path: SHAPES[series % SHAPES.length] ?? '', fill: isHollow ? '#ffffff' : colour, stroke: colour };
}

/** Picks the points of a line that get a marker. They are `gap` apart, and each of `lines` lines has its own offset. */
export function markedPoints(places: readonly number[], line: number, lines: number, gap: number): number[] {
  let next = (places[0] ?? 0) + (gap * (line + 1)) / (lines + 1);
  return places.flatMap((place, point) => {
    if (place < next) return [];
    next += gap * Math.ceil((place - next + 1) / gap);
    return point;
  });
}
