// The fast path: the species classes are asked once about every square in every neighbourhood,
// and a step then only looks their answers up.
import type { Params } from '../parameters.ts';
import { EVENTS } from './events.ts';
import type { Census, Rule } from './living.ts';
import { PARAMETERS } from './parameters.ts';
import { censusOf } from './plain.ts';
import { codeOf, SQUARES } from './squares.ts';

/** For each census key plus square code: the deciding event in the high byte, the next code in the low. */
export type Table = Uint16Array;

/** No count passes 9, so a census is four decimal digits, and adding keys adds censuses. */
function keyOf({ badgers, foxes, rabbits, grass }: Census): number {
  return (badgers + 10 * foxes + 100 * rabbits + 1000 * grass) * SQUARES.length;
}

const KEYS = Int32Array.from(SQUARES, (living) => keyOf(censusOf([living])));
const TABLES_KEPT = 16;
const tables = new Map<string, Table>();

/** Most rooms run the same rules, so recent tables are shared. */
export function tableFor(params: Params): Table {
  const name = PARAMETERS.map(({ key, acts }) => (acts === 'now' ? params[key] : '')).join();
  const table = tables.get(name) ?? derive(params);
  tables.delete(name);
  tables.set(name, table);
  if (tables.size > TABLES_KEPT) tables.delete(tables.keys().next().value ?? name);
  return table;
}

function derive(params: Params): Table {
  const table = new Uint16Array(keyOf({ badgers: 0, foxes: 0, rabbits: 0, grass: 9 }) + SQUARES.length);
  const all = censuses();
  SQUARES.forEach((living, code) => {
    const entries = new Map<Rule, number>();
    for (const census of all) {
      const rule = living.decidingRule(census, params);
      const entry =
        entries.get(rule) ?? (EVENTS.findIndex((event) => event.rule === rule) << 8) | codeOf(living.after(rule));
      entries.set(rule, entry);
      table[keyOf(census) + code] = entry;
    }
  });
  return table;
}

function censuses(): Census[] {
  const all: Census[] = [];
  for (let badgers = 0; badgers <= 9; badgers++)
    for (let foxes = 0; badgers + foxes <= 9; foxes++)
      for (let rabbits = 0; badgers + foxes + rabbits <= 9; rabbits++)
        for (let grass = 0; badgers + foxes + rabbits + grass <= 9; grass++)
          all.push({ badgers, foxes, rabbits, grass });
  return all;
}

/** Writes the next board into `to`, and returns how many squares each event decided. */
export function stepThrough(table: Table, size: number, from: Uint8Array, to: Uint8Array): number[] {
  const fired = new Int32Array(EVENTS.length);
  const keys = KEYS;
  for (let row = 0; row < size; row++) {
    const start = row * size;
    const last = start + size - 1;
    // At the border the missing row is read from this one and masked to nothing, which keeps the loop free of branches.
    const up = row > 0 ? size : 0;
    const down = row < size - 1 ? size : 0;
    const upMask = up ? -1 : 0;
    const downMask = down ? -1 : 0;
    // The window is the sum of three columns, and slides right by one column at a time.
    let left = 0;
    let middle = 0;
    let code = 0;
    for (let square = start; square <= last; square++) {
      const ahead = from[square] as number;
      const right =
        ((keys[from[square - up] as number] as number) & upMask) +
        (keys[ahead] as number) +
        ((keys[from[square + down] as number] as number) & downMask);
      if (square > start) {
        const entry = table[left + middle + right + code] as number;
        to[square - 1] = entry;
        (fired[entry >> 8] as number)++;
      }
      left = middle;
      middle = right;
      code = ahead;
    }
    const entry = table[left + middle + code] as number;
    to[last] = entry;
    (fired[entry >> 8] as number)++;
  }
  return Array.from(fired);
}
