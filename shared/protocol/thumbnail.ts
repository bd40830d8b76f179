// A square of a thumbnail is one character: its species plus one, in base 36. A ground's code counts back from z.

const SIGNS = new TextEncoder().encode('0123456789abcdefghijklmnopqrstuvwxyz');

/** Returns the ASCII code of the character that stands for a species. */
export const encodeSquare = (species: number): number => SIGNS[(species + 37) % 36] as number;

export function decodeSquare(sign: string): number {
  const code = Number.parseInt(sign, 36);
  return code > 30 ? code - 37 : code - 1;
}
