// Reads a table of data as people publish, save or paste it.

import Papa from 'papaparse';
import { decodeText } from '../grids/decode.ts';
import type { GridInput } from '../grids/grid.ts';
import { item } from '../item.ts';
import { Refusal } from '../refusal.ts';
import { quoted } from '../text/wording.ts';
import { type Cell, cellOf, type DecimalMark, isAmbiguous, isNumber, markShownBy } from './cells.ts';
import { type Row, splitHeader } from './header.ts';
import { MOST_ROWS } from './real-data.ts';

export const LARGEST_TABLE = 1_000_000;
const MOST_COLUMNS = 200;
const SEPARATORS = ['\t', ';', ',', '|'];
/** The separator is chosen by this many of the first rows. */
const SAMPLE_ROWS = 60;

export interface Column {
  name: string;
  values: Cell[];
}

export interface DataTable {
  columns: Column[];
}

export interface TableOptions {
  /** Settles what a number such as "1,500" is, in a table that does not show it. */
  decimal?: DecimalMark;
}

/** A refusal that `decimal` would answer. `example` is a cell that can be read in two ways. */
export class AmbiguousNumber extends Refusal {
  constructor(readonly example: string) {
    super('bad-parameter', 'table.ambiguous', { text: quoted(example) });
  }
}

export function checkTableSize(length: number): void {
  if (length > LARGEST_TABLE) throw new Refusal('too-large', 'table.tooLarge', { megabytes: LARGEST_TABLE / 1e6 });
}

export function readTable(input: GridInput, { decimal }: TableOptions = {}): DataTable {
  checkTableSize(input.length);
  const text = decodeText(input).replace(/\r\n?/g, '\n');
  if (/^PK\W|^.{0,2000}\0/s.test(text)) throw new Refusal('bad-parameter', 'table.notText');
  const { rows, separator } = splitIntoRows(withoutComments(text), decimal);
  if (rows.length > MOST_ROWS + SAMPLE_ROWS) throw new Refusal('too-large', 'table.tooManyRows', { most: MOST_ROWS });
  if (rows.some(({ length }) => length > MOST_COLUMNS))
    throw new Refusal('too-large', 'table.tooManyColumns', { most: MOST_COLUMNS });
  const { names, data } = splitHeader(rows);
  if (data.length === 0) throw new Refusal('bad-parameter', 'table.noNumbers');
  if (data.length > MOST_ROWS) throw new Refusal('too-large', 'table.tooManyRows', { most: MOST_ROWS });
  const cells = data.flat();
  const mark = decimal ?? markShownBy(cells) ?? (separator === ',' ? '.' : undefined);
  const unclear = mark ? undefined : cells.find(isAmbiguous);
  if (unclear) throw new AmbiguousNumber(unclear);
  const columns = names.map((name, column) => ({
    name,
    values: data.map((row) => cellOf(row[column] ?? '', mark ?? '.')),
  }));
  return { columns: columns.filter((_, column) => data.some((row) => row[column])) };
}

/** Drops comment lines and Excel's `sep=` line. The last comment stays if it is the header, with nothing but numbers under it. */
function withoutComments(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() && !/^"?sep=/i.test(line));
  const isComment = (line = ''): boolean => /^\s*"?(#(?!N\/A|"?[,;\t])|\/\/)/.test(line);
  const first = lines.findIndex((line) => !isComment(line));
  const header = /\p{L}/u.test(lines[first] ?? '') ? undefined : lines[first - 1]?.replace(/(#|\/\/)+\s*/, '');
  return [header ?? [], lines.filter((line) => !isComment(line))].flat().join('\n');
}

function split(text: string, separator: string, preview = 0): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n', preview });
  if (preview === 0 && errors.some(({ code }) => code === 'MissingQuotes'))
    throw new Refusal('bad-parameter', 'table.openQuote', { text: quoted(data.at(-1)?.at(-1) ?? '') });
  return data.map((row) => row.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))).filter((row) => row.some(Boolean));
}

/** Splits at whichever separator leaves the most cells that are numbers, or at spaces if none leaves any. */
function splitIntoRows(text: string, decimal: DecimalMark | undefined): { rows: Row[]; separator: string } {
  // A cell that still holds a tab or a semicolon shows that a separator has cut through the real cells.
  const scoreOf = (cells: string[]): number =>
    cells.filter(isNumber).length - cells.filter((cell) => /[\t;]/.test(cell)).length;
  const scores = SEPARATORS.map((separator) => scoreOf(split(text, separator, SAMPLE_ROWS).flat()));
  const spaced = text.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '');
  if (Math.max(...scores) < 2 && scoreOf(split(spaced, ' ', SAMPLE_ROWS).flat()) > Math.max(...scores))
    return { rows: split(spaced, ' '), separator: ' ' };
  const separator = item(SEPARATORS, scores.indexOf(Math.max(...scores)));
  const rows = split(text, separator);
  return separator === ',' && isOneColumn(rows, decimal)
    ? { rows: split(text, '\t'), separator: '\t' }
    : { rows, separator };
}

/** Whether rows that were split at commas are really one column of numbers that have commas in them. */
function isOneColumn(rows: readonly Row[], decimal: DecimalMark | undefined): boolean {
  if (!rows.every((row) => row.length === 1 || isNumber(String(row)))) return false;
  const cut = rows.filter((row) => row.every(isNumber));
  if (cut.some(({ length }) => length !== 2)) return true;
  if (!decimal) throw new AmbiguousNumber(String(cut[0]));
  return decimal === ',' || cut.every((row) => isAmbiguous(String(row)));
}
