// The hot loop. Indices are in range by construction, and `| 0` spares the compiler its checks for overflow.
import { MAX_SIZE } from '../parameters.ts';
import { EVENTS } from './events.ts';
import { censusOf } from './plain.ts';
import { SQUARES } from './squares.ts';
import { keyOf, placeOf, type Table } from './table.ts';

// As constants of the module, these are compiled into the loop.
/** For two neighbouring codes read as one 16-bit number, their two census keys side by side. */
const KEYS = new Int32Array(2 ** 16);
const FIRED = new Int32Array(2 ** 8);
const BORDER = new Uint8Array(3 * MAX_SIZE);
const BORDER_VIEW = new DataView(BORDER.buffer);

const OWN_KEYS = SQUARES.map((living) => keyOf(censusOf([living])));
for (const [first, firstKey] of OWN_KEYS.entries()) {
  for (const [second, secondKey] of OWN_KEYS.entries()) KEYS[first | (second << 8)] = firstKey | (secondKey << 16);
}

/** Writes the next board into `to`, and returns how many squares each event decided. */
export function stepThrough(table: Table, size: number, from: Uint8Array, to: Uint8Array): number[] {
  const view = new DataView(from.buffer, from.byteOffset, from.length);
  FIRED.fill(0, 0, EVENTS.length);
  for (let start = 0; start < from.length; start += size) {
    if (start > 0 && start + size < from.length) stepRow(table, size, view, start, to, start);
    else {
      // The first and last rows are copied between empty ones, which count for nothing.
      BORDER.fill(0, 0, 3 * size);
      BORDER.set(from.subarray(Math.max(0, start - size), start + 2 * size), start > 0 ? 0 : size);
      stepRow(table, size, BORDER_VIEW, size, to, start);
    }
  }
  return EVENTS.map((_, event) => FIRED[event] as number);
}

/** A square's window is the sum of three columns. It slides right two columns at a time, both summed in one go. */
function stepRow(table: Table, size: number, from: DataView, start: number, to: Uint8Array, toStart: number): void {
  const end = (start + size) | 0;
  let square = toStart;
  let code = from.getUint8(start);
  let left = 0;
  let middle = columnAt(from, start, size);
  let next = (start + 1) | 0;
  for (; next + 1 < end; next = (next + 2) | 0) {
    const codes = from.getUint16(next, true);
    const above = from.getUint16((next - size) | 0, true);
    const below = from.getUint16((next + size) | 0, true);
    const columns = (keys(above) + keys(codes) + keys(below)) | 0;
    const right = columns & 0xffff;
    const beyond = columns >> 16;
    decide(table, to, square, left + middle + right, code);
    decide(table, to, (square + 1) | 0, middle + right + beyond, codes & 0xff);
    square = (square + 2) | 0;
    left = right;
    middle = beyond;
    code = codes >> 8;
  }
  const right = next < end ? columnAt(from, next, size) : 0;
  decide(table, to, square, left + middle + right, code);
  if (next < end) decide(table, to, square + 1, middle + right, from.getUint8(next));
}

const keys = (codes: number): number => KEYS[codes] as number;

const columnAt = (from: DataView, square: number, size: number): number =>
  keys(from.getUint8(square - size)) + keys(from.getUint8(square)) + keys(from.getUint8(square + size));

const decide = (table: Table, to: Uint8Array, square: number, key: number, code: number): void => {
  const entry = table[placeOf(key, code)] as number;
  to[square] = entry;
  (FIRED[entry >> 8] as number)++;
};
