// This is the Plain's hot loop. Its arrays are module constants, so the JIT compiler knows their address and length,
// and drops the bounds check on an index that is masked to fit. `| 0` spares it the overflow checks.
import { EVENTS } from './events.ts';
import { censusOf } from './plain.ts';
import { SQUARES } from './squares.ts';
import { CENSUSES, keyOf, type Table } from './table.ts';

/** A board is stepped in bands of rows. A band has this many squares, which is eight rows of the largest board. */
const BAND = 2 ** 14;
const FROM = new Uint8Array(BAND + 1);
const TO = new Uint8Array(BAND);
/** Maps the codes of two neighbouring squares to their two census keys, packed in 16 bits each. */
const KEYS = new Int32Array(2 ** 16);
/** The lookup table in use, indexed by census key and then by code. There are 32 codes. */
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
  if (table !== inUse) loadTable(table);
  FIRED.fill(0, 0, EVENTS.length);
  const most = (Math.floor(BAND / size) - 2) * size;
  for (let start = 0; start < from.length; start += most) {
    const length = Math.min(most, from.length - start);
    // The rows beyond the first and the last are empty squares, which add nothing to a census.
    FROM.fill(0, 0, size).fill(0, size + length, 2 * size + length);
    FROM.set(from.subarray(Math.max(0, start - size), start + length + size), start > 0 ? 0 : size);
    stepBand(size, length);
    to.set(TO.subarray(size, size + length), start);
  }
  return EVENTS.map((_, event) => FIRED[event] as number);
}

function loadTable(table: Table): void {
  for (let at = 0; at < table.length; at++) ENTRIES[(PLACES[at >> 5] as number) | (at & 31)] = table[at] as number;
  inUse = table;
}

/** Steps a band with a sliding window. A census sums three columns, and each pass sums two new columns at once. */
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
      // Both squares are looked up before either is written, so that the processor can overlap the two lookups.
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
