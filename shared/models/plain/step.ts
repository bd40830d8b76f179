// The hot loop. It works on arrays that are constants of the module, since the compiler then knows where they are and
// how long, and drops the checks on an index that is masked to fit. `| 0` spares it its checks for overflow.
import { EVENTS } from './events.ts';
import { censusOf } from './plain.ts';
import { SQUARES } from './squares.ts';
import { CENSUSES, keyOf, type Table } from './table.ts';

/** A board is stepped in bands of rows. One of this many squares holds eight rows of the largest. */
const BAND = 2 ** 14;
const FROM = new Uint8Array(BAND + 1);
const TO = new Uint8Array(BAND);
/** For two neighbouring codes, their two census keys side by side. */
const KEYS = new Int32Array(2 ** 16);
/** The table in use, by census key and code. There are 32 codes. */
const ENTRIES = new Uint16Array(2 ** 19);
const PLACES = Int32Array.from(CENSUSES, (census) => keyOf(census) << 5);
const FIRED = new Int32Array(2 ** 8);
let inUse: Table | undefined;

const OWN_KEYS = SQUARES.map((living) => keyOf(censusOf([living])));
for (const [first, firstKey] of OWN_KEYS.entries()) {
  for (const [second, secondKey] of OWN_KEYS.entries()) KEYS[first | (second << 8)] = firstKey | (secondKey << 16);
}
const VIEW = new DataView(FROM.buffer);

/** Writes the next board into `to`, and returns how many squares each event decided. */
export function stepThrough(table: Table, size: number, from: Uint8Array, to: Uint8Array): number[] {
  if (table !== inUse) spread(table);
  FIRED.fill(0, 0, EVENTS.length);
  const most = (Math.floor(BAND / size) - 2) * size;
  for (let start = 0; start < from.length; start += most) {
    const length = Math.min(most, from.length - start);
    // Beyond the first and last rows are empty ones, which count for nothing.
    FROM.fill(0, 0, size).fill(0, size + length, 2 * size + length);
    FROM.set(from.subarray(Math.max(0, start - size), start + length + size), start > 0 ? 0 : size);
    stepBand(size, length);
    to.set(TO.subarray(size, size + length), start);
  }
  return EVENTS.map((_, event) => FIRED[event] as number);
}

function spread(table: Table): void {
  for (let at = 0; at < table.length; at++) ENTRIES[(PLACES[at >> 5] as number) | (at & 31)] = table[at] as number;
  inUse = table;
}

/** A square's window is the sum of three columns. It slides right two columns at a time, both summed in one go. */
function stepBand(size: number, length: number): void {
  for (let start = size; start <= length; start = (start + size) | 0) {
    const last = (start + size - 1) | 0;
    let code = FROM[start & (BAND - 1)] as number;
    let middle = columnsAt(start, size) & 0xffff;
    let behind = middle;
    let square = start;
    for (; square < ((last - 1) | 0); square = (square + 2) | 0) {
      const next = (square + 1) | 0;
      const codes = pairAt(next);
      const columns = columnsAt(next, size);
      const right = columns & 0xffff;
      const beyond = columns >> 16;
      // Both are looked up before either is noted, so that the processor does the two at once.
      const first = entryOf(behind + right, code);
      behind = (right + beyond) | 0;
      const second = entryOf(middle + behind, codes & 0xff);
      note(square, first);
      note(next, second);
      middle = beyond;
      code = codes >> 8;
    }
    const right = square < last ? columnsAt(last, size) & 0xffff : 0;
    note(square, entryOf(behind + right, code));
    if (square < last) note(last, entryOf(middle + right, pairAt(last) & 0xff));
  }
}

const pairAt = (square: number): number => VIEW.getUint16(square & (BAND - 1), true);

const columnsAt = (square: number, size: number): number =>
  ((KEYS[pairAt(square - size)] as number) +
    (KEYS[pairAt(square)] as number) +
    (KEYS[pairAt(square + size)] as number)) |
  0;

const entryOf = (key: number, code: number): number => ENTRIES[((key << 5) | code) & (2 ** 19 - 1)] as number;

const note = (square: number, entry: number): void => {
  TO[square & (BAND - 1)] = entry;
  FIRED[entry >> 8] = ((FIRED[entry >> 8] as number) + 1) | 0;
};
