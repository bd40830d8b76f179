// Reads one cell of a table as a number, a text or a missing value.

export type Cell = number | string | null;

export const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

const MISSING = /^(|[-–—.?*]+|#?n[/.]?[ad]\.?( yet)?|nan|null|none|missing|no data|unknown|s\/d|sin datos?)$/i;

const FOOTNOTE_MARK = /[\u00b9\u00b2\u00b3\u2070-\u2079*†‡]+$/;

export const isMissing = (text: string): boolean => MISSING.test(text);

const otherMark = (mark: DecimalMark): DecimalMark => (mark === '.' ? ',' : '.');

/** Matches a number whose decimal mark is `mark`. Its thousands may be set off by the other mark, a space or an apostrophe. */
const numberWith = (mark: DecimalMark): RegExp =>
  new RegExp(
    `^[+-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${otherMark(mark)} '’]\\d{3})+)([${mark}]\\d*)?(e[+-]?\\d+)?$`,
    'i',
  );

const NUMBERS = { '.': numberWith('.'), ',': numberWith(',') };

/** Returns the number that a text is with this decimal mark, if it is one. A percent sign or a footnote's mark after it is ignored. */
function numberIn(text: string, mark: DecimalMark): number | undefined {
  const plain = text.replace(FOOTNOTE_MARK, '').normalize('NFKC').replace(/^[−–]/, '-').replace(/ ?%$/, '');
  if (!NUMBERS[mark].test(plain)) return undefined;
  const value = Number(plain.replace(mark === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}

export const isNumber = (text: string): boolean => DECIMAL_MARKS.some((mark) => numberIn(text, mark) !== undefined);

/** Whether a text is one number to some people and another to others, as "1,500" is. */
export function isAmbiguous(text: string): boolean {
  const [withPoint, withComma] = [numberIn(text, '.'), numberIn(text, ',')];
  return withPoint !== undefined && withComma !== undefined && withPoint !== withComma;
}

/** Returns the decimal mark that some texts show, if they show one and not the other. */
export function markShownBy(texts: readonly string[]): DecimalMark | undefined {
  const shown = DECIMAL_MARKS.filter((mark) =>
    texts.some((text) => numberIn(text, mark) !== undefined && numberIn(text, otherMark(mark)) === undefined),
  );
  return shown.length === 1 ? shown[0] : undefined;
}

export function cellOf(text: string, mark: DecimalMark): Cell {
  return isMissing(text) ? null : (numberIn(text, mark) ?? numberIn(text, otherMark(mark)) ?? text);
}
