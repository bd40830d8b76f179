import { language } from './language.ts';

const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number): string {
  const { locale } = language();
  const format = numberFormats.get(locale) ?? new Intl.NumberFormat(locale, { maximumFractionDigits: 20 });
  numberFormats.set(locale, format);
  // Adding 0 turns -0 into 0.
  return format.format(value + 0);
}

/** Formats a number for an input field, with no thousands separators. */
export const asTyped = (value: number): string =>
  (value + 0).toLocaleString(language().locale, { useGrouping: false, maximumFractionDigits: 20 });

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Quotes a user's text for a one-line message, cutting it short and replacing any control characters. */
export function quoted(text: string, longest = 40): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\ufffd')}"`;
}
