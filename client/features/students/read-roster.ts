// Reads a roster as teachers have it: a list of names, or cells from a spreadsheet or a learning system.

import Papa from 'papaparse';
import {
  LONGEST_SCHOOL_ID,
  LONGEST_STUDENT_NAME,
  MOST_ROSTER_NAMES,
  type RosterEntry,
} from '../../../shared/protocol/students.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { givenNameFirst, isOneLine, NAME_SUFFIX, nameKey } from '../../../shared/text/names.ts';
import { type Columns, columnsOf } from './roster-columns.ts';

export const LONGEST_ROSTER = 500_000;

/** A learning system's export has rows that are not students. */
const NOT_A_STUDENT = /^(points possible|test student|student,? test|puntos posibles|estudiante de prueba|total\b.*)$/i;
const LIST_MARK = /^(?:\d{1,3}[.)]|[-–•*])\s+/;

export interface Roster {
  entries: RosterEntry[];
  /** The lines that were not read as students, such as a title. The header is not among them. */
  skipped: string[];
  /** True if names came in two parts with no header to say which is the family name. */
  isOrderGuessed: boolean;
}

/** Reads a roster, or throws a refusal that names the cause. `swap` takes the two parts of each name the other way round. */
export function readRoster(text: string, swap = false): Roster {
  if (text.length > LONGEST_ROSTER) throw new Refusal('too-large', 'roster.tooLong', { limit: MOST_ROSTER_NAMES });
  if (text.includes('\0')) throw new Refusal('bad-request', 'roster.notText');
  const { rows, delimiter } = rowsOf(text);
  const headerAt = rows.slice(0, 10).findIndex((row) => columnsOf(row) !== undefined);
  const header = rows[headerAt];
  const columns = header && columnsOf(header);
  const body = header ? rows.slice(headerAt + 1).filter((row) => String(row) !== String(header)) : rows;
  const idColumn = columns ? undefined : guessIdColumn(body);
  const roster: Roster = {
    entries: [],
    skipped: rows.slice(0, Math.max(0, headerAt)).map(asLine),
    isOrderGuessed: false,
  };
  for (const row of body) {
    const parts = columns ? undefined : row.filter((cell) => /\p{L}/u.test(cell) && !/[\d@]/.test(cell));
    roster.isOrderGuessed ||= (parts?.length ?? 0) > 1;
    // With no header, "López, Ana" has the family name first, while two cells of a spreadsheet have it last.
    const entry = columns
      ? fromColumns(row, columns, delimiter)
      : { name: joinParts(parts ?? [], (delimiter === ',') !== swap), id: row[idColumn ?? -1] };
    if (!/\p{L}/u.test(entry.name) || NOT_A_STUDENT.test(entry.name) || row[0]?.startsWith('#'))
      roster.skipped.push(asLine(row));
    else roster.entries.push({ name: entry.name, ...(entry.id && { id: entry.id }) });
  }
  check(roster.entries);
  return roster;
}

const asLine = (row: string[]): string => row.filter(Boolean).join(', ');

function rowsOf(typed: string): { rows: string[][]; delimiter: string } {
  const text = typed
    .replace(/^\uFEFF/, '')
    .replace(/^sep=.\s/i, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd();
  // The library's own guess goes by how even the rows are, which a comma inside "López, Ana" misleads.
  const delimiter =
    [/\S *\t+ *\S/.test(text) && '\t', /;./.test(text) && ';', /\|/.test(text) && '|'].find(Boolean) || ',';
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const [error] = errors;
  if (error) throw new Refusal('bad-request', 'roster.unclosedQuote', { line: (error.row ?? 0) + 1 });
  const tidy = (cell: string): string =>
    cell
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(LIST_MARK, '');
  const rows = data.map((row) => row.map(tidy)).filter((row) => row.some((cell) => /[^\s:=-]/.test(cell)));
  const [only] = rows.length === 1 ? rows : [];
  const isListOnOneLine = only && only.length > (delimiter === ',' ? 3 : 2) && !columnsOf(only) && !/\d/.test(text);
  return { delimiter, rows: isListOnOneLine ? only.map((name) => [name]) : rows };
}

function fromColumns(
  row: string[],
  { count, full, given, family, id }: Columns,
  delimiter: string,
): { name: string; id?: string } {
  // An unquoted "López, Ana" takes two cells where the header has one.
  const extra = delimiter === ',' && full !== undefined ? Math.max(0, row.length - count) : 0;
  const cell = (column: number): string => row[full !== undefined && column > full ? column + extra : column] ?? '';
  const whole = full === undefined ? '' : row.slice(full, full + extra + 1).join(',');
  const name = given.length > 0 && family.length > 0 ? [...given, ...family].map(cell).join(' ') : whole;
  return { name: givenNameFirst(name), id: id === undefined ? undefined : cell(id) };
}

function joinParts(parts: string[], isFamilyFirst: boolean): string {
  const [first = '', second, ...rest] = parts;
  if (second === undefined || first.includes(',')) return givenNameFirst(first);
  const [given, family] = isFamilyFirst ? [second, first] : [first, second];
  return givenNameFirst([family, given, ...rest.filter((part) => NAME_SUFFIX.test(part))].join(','));
}

/** Finds the first column in which every student has a different number, other than the rows' own numbers. */
function guessIdColumn(rows: string[][]): number | undefined {
  const full = rows.filter((row) => row.filter(Boolean).length > 1);
  const column = full[0]?.findIndex((_, at) => {
    const cells = full.map((row) => row[at] ?? '').filter(Boolean);
    const isRowNumber = cells.every((cell, place) => cell === String(place + 1));
    return (
      cells.length > 0 &&
      cells.every((cell) => /\d/.test(cell) && !cell.includes('@')) &&
      new Set(cells).size === cells.length &&
      !isRowNumber
    );
  });
  return column === -1 ? undefined : column;
}

function check(entries: RosterEntry[]): void {
  if (entries.length > MOST_ROSTER_NAMES)
    throw new Refusal('too-large', 'roster.tooLong', { limit: MOST_ROSTER_NAMES });
  for (const { name, id = '' } of entries) {
    const shown = name.slice(0, 30);
    if (name.length > LONGEST_STUDENT_NAME || id.length > LONGEST_SCHOOL_ID)
      throw new Refusal('bad-request', 'roster.entryTooLong', {
        name: shown,
        limit: LONGEST_STUDENT_NAME,
        idLimit: LONGEST_SCHOOL_ID,
      });
    if (!isOneLine(name + id) || name.includes('\ufffd'))
      throw new Refusal('bad-request', 'roster.oddCharacters', { name: shown });
    const other = id && entries.find((one) => one.id === id && nameKey(one.name) !== nameKey(name));
    if (other) throw new Refusal('bad-request', 'roster.sameId', { name, other: other.name, id });
  }
}
