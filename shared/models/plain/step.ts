// The hot loop. Indices are in range by construction, and `| 0` spares the compiler its checks for overflow.
import { MAX_SIZE } from '../parameters.ts';
import { EVENTS } from './events.ts';
import { censusOf } from './plain.ts';
import { SQUARES } from './squares.ts';
import { keyOf, type Table } from './table.ts';

// As constants of the module, these are compiled into the loop. KEYS covers every byte, so that it needs no bounds check.
const KEYS = Int32Array.from({ length: 256 }, (_, code) => keyOf(censusOf(SQUARES.slice(code, code + 1))));
const FIRED = new Int32Array(256);
const BORDER = new Uint8Array(3 * MAX_SIZE);

/** Writes the next board into `to`, and returns how many squares each event decided. */
export function stepThrough(table: Table, size: number, from: Uint8Array, to: Uint8Array): number[] {
  FIRED.fill(0, 0, EVENTS.length);
  for (let start = 0; start < from.length; start += size) {
    if (start > 0 && start + size < from.length) stepRow(table, size, from, start, to, start);
    else {
      // The first and last rows are copied between empty ones, which count for nothing.
      BORDER.fill(0, 0, 3 * size);
      BORDER.set(from.subarray(Math.max(0, start - size), start + 2 * size), start > 0 ? 0 : size);
      stepRow(table, size, BORDER, size, to, start);
    }
  }
  return EVENTS.map((_, event) => FIRED[event] as number);
}

/** The window is the sum of three columns, and slides right by one column at a time. */
function stepRow(table: Table, size: number, from: Uint8Array, start: number, to: Uint8Array, toStart: number): void {
  const end = (start + size) | 0;
  let code = from[start] as number;
  let left = 0;
  let middle = (key(from[start - size]) + key(code) + key(from[end])) | 0;
  let square = toStart;
  for (let next = (start + 1) | 0; next < end; next = (next + 1) | 0) {
    const ahead = from[next] as number;
    const right = (key(from[(next - size) | 0]) + key(ahead) + key(from[(next + size) | 0])) | 0;
    const entry = table[(left + middle + right + code) | 0] as number;
    to[square] = entry;
    (FIRED[entry >> 8] as number)++;
    square = (square + 1) | 0;
    left = middle;
    middle = right;
    code = ahead;
  }
  const entry = table[left + middle + code] as number;
  to[square] = entry;
  (FIRED[entry >> 8] as number)++;
}

const key = (code: number | undefined): number => KEYS[code as number] as number;
