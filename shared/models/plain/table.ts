// Builds the Plain's lookup table. The species classes are asked once about every square in every neighbourhood, so
// that a step has only to look their answers up.
import type { Params } from '../parameters.ts';
import { EVENTS } from './events.ts';
import type { Census, Rule } from './living.ts';
import { PARAMETERS } from './parameters.ts';
import { codeOf, SQUARES } from './squares.ts';

/** A lookup table by census and then code. An entry's high byte is the deciding event; its low is the next code. */
export type Table = Uint16Array;

/** Packs a census into four decimal digits. No count passes 9, so adding keys adds censuses. */
export function keyOf({ badgers, foxes, rabbits, grass }: Census): number {
  return badgers + 10 * foxes + 100 * rabbits + 1000 * grass;
}

export const CENSUSES = censuses();

const TABLES_KEPT = 16;
const tables = new Map<string, Table>();

/** Returns the lookup table for these rules. Most rooms run the same rules, so tables are kept in an LRU cache. */
export function tableFor(params: Params): Table {
  const name = PARAMETERS.map(({ key, acts }) => (acts === 'now' ? params[key] : '')).join();
  const table = tables.get(name) ?? derive(params);
  tables.delete(name);
  tables.set(name, table);
  if (tables.size > TABLES_KEPT) tables.delete(tables.keys().next().value ?? name);
  return table;
}

function derive(params: Params): Table {
  const table = new Uint16Array(CENSUSES.length * SQUARES.length);
  SQUARES.forEach((living, code) => {
    const entries = new Map<Rule, number>();
    for (const [row, census] of CENSUSES.entries()) {
      const rule = living.decidingRule(census, params);
      const entry =
        entries.get(rule) ?? (EVENTS.findIndex((event) => event.rule === rule) << 8) | codeOf(living.after(rule));
      entries.set(rule, entry);
      table[row * SQUARES.length + code] = entry;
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
