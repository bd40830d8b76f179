import { type Message, message } from './message.ts';

export interface NumberRange {
  min: number;
  max?: number;
  fractional?: boolean;
}

/**
 * A number in range, as someone typed it, or what is wrong with it. "1,500" and "1.500" are each fifteen hundred to
 * some people and one and a half to others, so they are read only with the sign that `locale` puts between thousands.
 */
export function readNumber(
  typed: string,
  { min, max = Number.MAX_SAFE_INTEGER, fractional }: NumberRange,
  locale: string,
): number | Message {
  const signed = typed.normalize('NFKC').trim();
  const text = signed.replace(/^[+\-−]/, '');
  const [grouped, sign = ''] = text.match(/^[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*$/) ?? [];
  const digits = grouped ? text.replaceAll(sign, '') : text.replace(',', '.');
  const thousands = new Intl.NumberFormat(locale).formatToParts(1e6).find(({ type }) => type === 'group')?.value;
  if (grouped && /^\d+[,.]\d+$/.test(text) && sign !== thousands) return message('number.ambiguous', { text, digits });
  const value = /^(\d+|\d*\.\d+)$/.test(digits) ? Number(/^[-−]/.test(signed) ? `-${digits}` : digits) + 0 : Number.NaN;
  if (value >= min && value <= max && (fractional || Number.isInteger(value))) return value;
  if (fractional) return message('number.fraction', { min, max });
  return max === Number.MAX_SAFE_INTEGER ? message('number.atLeast', { min }) : message('number.range', { min, max });
}
