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
const NOT_A_STUDENT =
  /^(points( possible)?|date|class average|test student|student,? test|puntos( posibles)?|fecha|(media|promedio) de la clase|estudiante de prueba|total\b.*)$/i;
const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}$/;
/** An email program writes an address after each name. */
const ADDRESS = /<[^<>@\s]+@[^<>\s]+>/g;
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
  const roster = columns ? withHeader(body, columns, delimiter) : withoutHeader(body, swap);
  roster.skipped.unshift(...rows.slice(0, Math.max(0, headerAt)).map(asLine));
  check(roster.entries);
  return roster;
}

function rosterOf(rows: string[][], entryIn: (row: string[], place: number) => RosterEntry | undefined): Roster {
  const roster: Roster = { entries: [], skipped: [], isOrderGuessed: false };
  for (const [place, row] of rows.entries()) {
    const { name = '', id } = entryIn(row, place) ?? {};
    if (!/\p{L}/u.test(name) || NOT_A_STUDENT.test(name) || /^(#|```)/.test(row[0] ?? ''))
      roster.skipped.push(asLine(row));
    else roster.entries.push({ name, ...(id && { id }) });
  }
  return roster;
}

function withHeader(rows: string[][], columns: Columns, delimiter: string): Roster {
  // Brightspace ends each row with "#", and puts one before each id.
  const unmarked = rows.map((row) => (row.at(-1) === '#' ? row.map((cell) => cell.replace(/^#/, '')) : row));
  return rosterOf(unmarked, (row) => fromColumns(row, columns, delimiter));
}

/** With no header, a name in two parts has the family name first, as in "López, Ana". */
function withoutHeader(rows: string[][], swap: boolean): Roster {
  const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !cell.includes('@');
  const isName = (cell: string): boolean => isWords(cell) && !/\d/.test(cell);
  // A cell with a digit is an id or a title, unless the students go by names such as "Student 7".
  const areNumbered = rows.filter((row) => row.some(isName)).length < rows.length / 2;
  const parts = rows.map((row) => (areNumbered ? row.filter(isWords).slice(0, 1) : row.filter(isName)));
  const idColumn = guessIdColumn(
    rows.map((row, place) => row.map((cell) => (parts[place]?.includes(cell) ? '-' : cell))),
  );
  // Lines of one cell above a table in which every line has more are its title.
  const firstWide = rows.findIndex((row) => row.filter(Boolean).length > 1);
  const wide = rows.slice(Math.max(0, firstWide)).filter((row) => !row[0]?.startsWith('```'));
  const titles = wide.length > 2 * firstWide && wide.every((row) => row.filter(Boolean).length > 1) ? firstWide : 0;
  const roster = rosterOf(rows, (row, place) =>
    place < titles ? undefined : { name: joinParts(parts[place] ?? [], !swap), id: row[idColumn ?? -1] },
  );
  return { ...roster, isOrderGuessed: parts.some(({ length }) => length > 1) };
}

const asLine = (row: string[]): string => row.filter(Boolean).join(', ');

function rowsOf(typed: string): { rows: string[][]; delimiter: string } {
  const text = typed
    .replace(/^\uFEFF/, '')
    .replace(/^sep=.\s/i, '')
    .replace(ADDRESS, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd();
  // The library's own guess goes by how even the rows are, which a comma inside "López, Ana" misleads.
  const linesWith = (sign: string): number =>
    text.split('\n').filter((line) => line.trim().slice(0, -1).includes(sign)).length;
  const delimiter = ['\t', ';', '|'].find((sign) => linesWith(sign) > linesWith(',') / 2) ?? ',';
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
  // Three parts may be one name, as in "King, Martin, Jr.", unless each of them is a whole name.
  const mostParts = delimiter === ',' && only?.some((cell) => !cell.includes(' ')) ? 3 : 2;
  const isListOnOneLine = only && only.length > mostParts && !columnsOf(only) && !/\d/.test(text);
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
  const suffixes = parts.slice(1).filter((part) => NAME_SUFFIX.test(part));
  const [first = '', second] = parts.filter((part) => !suffixes.includes(part));
  if (second === undefined || first.includes(',')) return [givenNameFirst(first), ...suffixes].join(' ');
  const [given, family] = isFamilyFirst ? [second, first] : [first, second];
  return givenNameFirst([family, given, ...suffixes].join(','));
}

/** Finds the first column in which every student has a different number, other than the rows' own numbers. */
function guessIdColumn(rows: string[][]): number | undefined {
  const full = rows.filter((row) => row.filter(Boolean).length > 1);
  const column = full[0]?.findIndex((_, at) => {
    const cells = full.map((row) => row[at] ?? '').filter(Boolean);
    const isRowNumber = cells.every((cell, place) => cell === String(place + 1));
    return (
      cells.length > 0 &&
      cells.every((cell) => /\d/.test(cell) && !cell.includes('@') && !DATE.test(cell)) &&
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
