import type { VNode } from 'preact';
import { markerOf } from './markers.ts';

/** Draws a series' marker inside an SVG. */
export function MarkerAt({
  series,
  colour,
  x,
  y,
  size = 4,
}: {
  series: number;
  colour: string;
  x: number;
  y: number;
  size?: number;
}): VNode {
  const { path, fill, stroke } = markerOf(series, colour);
  return (
    <path d={path} fill={fill} stroke={stroke} stroke-width={0.4} transform={`translate(${x} ${y}) scale(${size})`} />
  );
}
