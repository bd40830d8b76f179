// Finds a table's header and its data, among the titles, notes and totals that people put around them.

import { lastIndexWhere } from '../item.ts';
import { t } from '../text/message.ts';
import { isMissing, isNumber } from './cells.ts';

export type Row = readonly string[];

/** A header is looked for among this many of the first rows. */
const MOST_ABOVE_DATA = 40;

const SUMMARY = /^(grand |sub)?(totals?|sum|suma|mean|average|media|promedio):?$/i;
const UNIT = /^[([].*[)\]]$/;

const filledIn = (row: Row): string[] => row.filter(Boolean);
const isText = (cell = ''): boolean => !isMissing(cell) && !isNumber(cell);

/** Returns the names of the columns, and the rows that hold data. There are no rows if no column holds numbers. */
export function splitHeader(rows: readonly Row[]): { names: string[]; data: Row[] } {
  const numeric = numericColumnsOf(rows);
  if (numeric.length === 0) return { names: [], data: [] };
  const start = firstDataRowOf(rows, numeric);
  const data = withoutSummaries(
    rows.slice(start).filter((row) => holdsData(row, numeric) && String(row) !== String(rows[start - 1])),
    numeric,
  );
  const width = Math.max(0, ...data.map(({ length }) => length), rows[start - 1]?.length ?? 0);
  // A title has a single cell, or has been cut at its commas into more cells than the table has.
  const above = rows
    .slice(Math.max(0, start - 2), start)
    .filter((row) => filledIn(row).length <= width && (width === 1 || filledIn(row).length > 1));
  return { names: namesOf(above, [...Array(width).keys()]), data };
}

/** Lists the columns that hold more numbers than words, among the rows that hold any number. */
function numericColumnsOf(rows: readonly Row[]): number[] {
  const withNumbers = rows.filter((row) => row.some(isNumber));
  const width = Math.max(0, ...withNumbers.map(({ length }) => length));
  return [...Array(width).keys()].filter((column) => {
    const cells = withNumbers.map((row) => row[column] ?? '');
    return cells.filter(isNumber).length > cells.filter(isText).length;
  });
}

/** The data begin under the header. They need not begin at the first number, since a title may hold one. */
function firstDataRowOf(rows: readonly Row[], numeric: readonly number[]): number {
  const wordsIn = (row: Row): number => numeric.filter((column) => isText(row[column])).length;
  const isHeading = (row: Row): boolean => wordsIn(row) > numeric.length / 2;
  const isFullRow = (row: Row = []): boolean =>
    !isHeading(row) && row.some(isNumber) && filledIn(row).length >= Math.min(2, numeric.length);
  const first = Math.max(0, rows.slice(0, MOST_ABOVE_DATA).findIndex(isFullRow));
  const [above, row = [], next] = [rows[first - 1], rows[first], rows[first + 1]];
  // With a single column of numbers, a title that is only a number looks like data, but has the header under it.
  if (next && isHeading(next) && isFullRow(rows[first + 2]) && filledIn(row).length === 1 && !above) return first + 2;
  // A header may name its columns by numbers, as in "Day, 20, 25, 30".
  const hasHeaderAbove = above !== undefined && isHeading(above);
  return !hasHeaderAbove && wordsIn(row) > 0 ? first + 1 : first;
}

/** Tells a row of data from a note. A row may be data although all of its numbers are missing. */
function holdsData(row: Row, numeric: readonly number[]): boolean {
  const isNote = filledIn(row).length === 1 && isText(filledIn(row)[0]);
  return row.some(isNumber) || (!isNote && numeric.every((column) => isMissing(row[column] ?? '')));
}

/** Drops rows such as "Total". That word could be a name, unless it ends the table or stands among numbers. */
function withoutSummaries(rows: readonly Row[], numeric: readonly number[]): Row[] {
  const labelOf = (row: Row): number => row.findIndex((cell) => SUMMARY.test(cell));
  const lastOrdinary = lastIndexWhere(rows, (row) => labelOf(row) < 0);
  return rows.slice(0, lastOrdinary + 1).filter((row) => !numeric.includes(labelOf(row)));
}

/** Of two header rows, one has the names. The other has groups above them or units below, and tells like names apart. */
function namesOf(above: readonly Row[], columns: readonly number[]): string[] {
  const [lower = [], upper = []] = [...above].reverse();
  const distinct = (row: Row): number => new Set(filledIn(row).filter((cell) => !UNIT.test(cell))).size;
  const [main, other] = distinct(upper) > distinct(lower) ? [upper, lower] : [lower, upper];
  const names = columns.map((column) => {
    const name = main[column] ?? '';
    if (name && main.indexOf(name) === main.lastIndexOf(name)) return name;
    const group = filledIn(other.slice(0, column + 1)).at(-1) ?? '';
    return (name ? `${group} ${name}` : (other[column] ?? '')).trim() || t('table.column', { number: column + 1 });
  });
  return names.map((name, column) =>
    (names.indexOf(name) < column ? `${name} (${column + 1})` : name).replace(/\s+/g, ' '),
  );
}
