// Defines the shape of every table that Wildlife exports, and the ways of writing one as text.

/** A string is always text, even if it looks like a number. Null is an empty cell. */
export type Cell = string | number | null;
export type Row = readonly Cell[];

export interface Table {
  columns: readonly string[];
  rows: readonly Row[];
}

interface Dialect {
  separator: string;
  decimalSign: string;
  /** Returns whether a spreadsheet would convert this text. If so, it gets an apostrophe in front to keep it text. */
  wouldBeConverted(text: string): boolean;
}

/** Excel misreads accents in a file that has no byte order mark. */
const BYTE_ORDER_MARK = '\ufeff';

const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Matches text such as "1/2", "007", "5%" or "2:30", but not a plain whole number, which converts harmlessly. */
const NUMBER_OR_DATE = /^(?!(?:0|[1-9]\d{0,10})$)[\s($€£.,]*\d[\d\s.,/:%$€£)-]*(?:e[+-]?\d+|[ap]m)?$/i;

const LONGEST_MONTH_MS = 31 * 24 * 60 * 60 * 1000;

const STANDARD: Dialect = { separator: ',', decimalSign: '.', wouldBeConverted: (text) => FORMULA.test(text) };

/** Where the decimal sign is a comma, spreadsheets expect semicolons between cells. */
function dialectOf(locale: string): Dialect {
  const hasComma = new Intl.NumberFormat(locale).format(0.5).includes(',');
  const months = [locale, 'en'].flatMap(monthNames);
  return {
    separator: hasComma ? ';' : ',',
    decimalSign: hasComma ? ',' : '.',
    wouldBeConverted(text) {
      const monthsAsNumbers = text.replace(/\p{L}+/gu, (word) => (months.includes(word.toLowerCase()) ? '0' : word));
      return FORMULA.test(text) || (/\d/.test(text) && NUMBER_OR_DATE.test(monthsAsNumbers));
    },
  };
}

/** Returns a locale's month names in lower case, both in full and cut to three letters. */
function monthNames(locale: string): string[] {
  const format = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' });
  const names = Array.from({ length: 12 }, (_, month) => format.format(month * LONGEST_MONTH_MS).toLowerCase());
  return names.flatMap((name) => [name, name.slice(0, 3)]);
}

function writeCell(cell: Cell, { decimalSign, wouldBeConverted }: Dialect): string {
  if (typeof cell !== 'string') return String(cell ?? '').replace('.', decimalSign);
  const text = wouldBeConverted(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function writeRow(row: Row, dialect: Dialect): string {
  return row.map((cell) => writeCell(cell, dialect)).join(dialect.separator);
}

/** Returns one line of CSV for programs, the same in every locale. A long table is sent a line at a time. */
export function csvLine(row: Row): string {
  return `${writeRow(row, STANDARD)}\n`;
}

/** Returns CSV for a spreadsheet that is set to `locale`. Without a locale, it uses commas and decimal points. */
export function spreadsheetCsv({ columns, rows }: Table, locale?: string): string {
  const dialect = locale ? dialectOf(locale) : STANDARD;
  return BYTE_ORDER_MARK + [columns, ...rows].map((row) => `${writeRow(row, dialect)}\r\n`).join('');
}

/** Returns tab-separated text that pastes into the cells of a spreadsheet that is set to `locale`. */
export function clipboardText({ columns, rows }: Table, locale: string): string {
  const dialect = { ...dialectOf(locale), separator: '\t' };
  return [columns, ...rows].map((row) => writeRow(row, dialect)).join('\n');
}
