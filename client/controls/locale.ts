import { language } from '../../shared/text/language.ts';

/** English is also what speakers of other languages are given, and they keep their own dates and typed numbers. */
export function readersLocale(): string {
  const { locale } = language();
  return locale.startsWith('en') ? navigator.language : locale;
}

export function describeDate(date: number): string {
  return new Date(date).toLocaleString(readersLocale(), {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}
