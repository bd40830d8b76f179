import { item } from '../item.ts';
import type { Grid } from './grid.ts';

/** Writes a grid with two characters a square, a space between squares, and a line feed after each row. */
export function writeGrid({ notation, size, codes }: Grid): string {
  let text = '';
  for (let start = 0; start < codes.length; start += size) {
    text += `${Array.from(codes.subarray(start, start + size), (code) => item(notation.spellings, code)).join(' ')}\n`;
  }
  return text;
}
