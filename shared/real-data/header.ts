// Finds a table's header and its data, among the titles, notes and totals that people put around them.

import { t } from '../text/message.ts';
import { isMissing, isNumber } from './cells.ts';

export type Row = readonly string[];

/** A header is looked for among this many of the first rows. */
const MOST_ABOVE_DATA = 40;

const SUMMARY = /^(grand |sub)?(totals?|sum|suma|mean|average|media|promedio)\b/i;
const UNIT = /^[([].*[)\]]$/;

const filledIn = (row: Row): string[] => row.filter(Boolean);
const isText = (cell = ''): boolean => !isMissing(cell) && !isNumber(cell);

/** Returns the names of the columns, and the rows that hold data. There are no rows if no column holds numbers. */
export function splitHeader(rows: readonly Row[]): { names: string[]; data: Row[] } {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, column) => column);
  const withNumbers = rows.filter((row) => row.some(isNumber));
  const numeric = columns.filter((column) => {
    const cells = withNumbers.map((row) => row[column] ?? '');
    return cells.filter(isNumber).length > cells.filter(isText).length;
  });
  const isData = (row: Row = []): boolean =>
    numeric.some((column) => isNumber(row[column] ?? '')) &&
    numeric.filter((column) => isText(row[column])).length <= numeric.length / 2;
  const isHeading = (row: Row): boolean => numeric.filter((column) => isText(row[column])).length > numeric.length / 2;
  // A title may hold a number, so the data begin after the header and not at the first number.
  const lastHeading = rows.slice(0, MOST_ABOVE_DATA).findIndex((row, at) => {
    const isAboveData = isData(rows[at + 1]) && filledIn(rows[at + 1] ?? []).length > Math.min(1, numeric.length - 1);
    return isHeading(row) && isAboveData && (numeric.length > 1 || rows.slice(0, at).filter(isData).length < 3);
  });
  const start = lastHeading >= 0 ? lastHeading + 1 : Math.max(0, rows.findIndex(isData));
  const above = rows.slice(Math.max(0, start - 2), start).filter((row) => width === 1 || filledIn(row).length > 1);
  const isSummary = (row: Row): boolean => SUMMARY.test(filledIn(row)[0] ?? '');
  const isAllMissing = (row: Row): boolean =>
    numeric.every((column) => isMissing(row[column] ?? '')) && (width === 1 || filledIn(row).length > 1);
  const data = rows.slice(start).filter((row) => (row.some(isNumber) || isAllMissing(row)) && !isSummary(row));
  return { names: namesOf(above, columns), data: numeric.length > 0 ? data : [] };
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
