import { item } from '../../item.ts';
import { type BitReader, type BitWriter, bitsFor } from '../bits.ts';
import { Animal } from './animal.ts';
import { newbornCode, SPECIES, SQUARES, speciesOf } from './squares.ts';

const CODE_BITS = bitsFor(SQUARES.length);
/** A digit is a species, or 0 for an empty square. Three digits of base 5 fit in seven bits. */
const BASE = SPECIES.length + 1;
const TRIPLE_BITS = bitsFor(BASE ** 3);
const DIGITS = Uint8Array.from(SQUARES, (living) => speciesOf(living) + 1);
const NEWBORN = Uint8Array.from({ length: BASE }, (_, digit) => newbornCode(digit - 1));
const SURVIVOR = Uint8Array.from(SQUARES, (living, code) => (living instanceof Animal ? code + 1 : code));

export function writeCodes(writer: BitWriter, codes: Uint8Array): void {
  for (const code of codes) writer.bits(code, CODE_BITS);
}

export function readCodes(reader: BitReader, squares: number): Uint8Array {
  return new Uint8Array(squares).map(() => reader.bits(CODE_BITS));
}

/** Writes every square's species, since nearly all change in a step. Ages follow from the board before. */
export function writeSpecies(writer: BitWriter, codes: Uint8Array): void {
  const digit = (square: number): number => DIGITS[codes[square] ?? 0] as number;
  for (let square = 0; square < codes.length; square += 3) {
    writer.bits(digit(square) + BASE * (digit(square + 1) + BASE * digit(square + 2)), TRIPLE_BITS);
  }
}

/** Reads the next board. An animal whose square keeps its species is a tick older, and any other is newborn. */
export function readSpecies(reader: BitReader, before: Uint8Array, after: Uint8Array): void {
  let digits = 0;
  before.forEach((code, square) => {
    digits = square % 3 === 0 ? reader.bits(TRIPLE_BITS) : Math.floor(digits / BASE);
    const digit = digits % BASE;
    after[square] = digit === DIGITS[code] ? item(SURVIVOR, code) : item(NEWBORN, digit);
  });
}
