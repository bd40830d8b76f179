import { type Message, message } from './message.ts';

export interface NumberRange {
  min: number;
  max?: number;
  /** Only whole numbers are allowed unless this is false. */
  integer?: boolean;
}

/** Matches digits with at most one decimal point or comma, such as "5", "5.", ",5" or "0.125". */
const UNGROUPED = /^(?=.*\d)\d*[.,]?\d*$/;

/** Matches digits grouped in thousands, perhaps with a fraction, such as "1,234.5", "1.234,5" or "1 234". */
const GROUPED = /^([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;

/**
 * Parses a typed number in range, or returns what is wrong. "1,500" and "1.500" are each fifteen hundred to some people
 * and one and a half to others, so `locales` decide. If they disagree and both readings fit, it asks.
 */
export function readNumber(typed: string, range: NumberRange, ...locales: string[]): number | Message {
  const { min, max = Number.MAX_SAFE_INTEGER, integer = true } = range;
  const signed = typed.normalize('NFKC').trim();
  const text = signed.replace(/^[+\-−–]\s*/, '');
  const sign = /^[-−–]/.test(signed) ? -1 : 1;
  const [, thousands, separator = '', fraction = ''] = text.match(GROUPED) ?? [];
  const grouped = thousands ? Number(`${thousands.replaceAll(separator, '')}.${fraction}`) : undefined;
  const ungrouped = UNGROUPED.test(text) ? Number(text.replace(',', '.')) : undefined;

  let readings = [grouped ?? ungrouped ?? Number.NaN];
  if (grouped !== undefined && ungrouped !== undefined) {
    readings = [...new Set(locales.map((locale) => (thousandsSeparator(locale) === separator ? grouped : ungrouped)))];
    // Nobody means 2 by "2.000" where only whole numbers are taken.
    if (integer && !readings.includes(grouped)) return message('number.ambiguous', { text, digits: `${grouped}` });
    if (integer) readings = [grouped];
  }
  // Adding 0 turns -0 into 0.
  const [value, other] = readings
    .map((reading) => sign * reading + 0)
    .filter((reading) => reading >= min && reading <= max && (!integer || Number.isInteger(reading)));
  if (other !== undefined)
    return message('number.twoReadings', { text: signed, digits: signed.replace(separator, '') });
  if (value !== undefined) return value;
  if (!integer) return message('number.fraction', { min, max });
  return max === Number.MAX_SAFE_INTEGER ? message('number.atLeast', { min }) : message('number.range', { min, max });
}

function thousandsSeparator(locale: string): string | undefined {
  return new Intl.NumberFormat(locale).formatToParts(1e6).find(({ type }) => type === 'group')?.value;
}
