import { language } from '../../shared/text/language.ts';

/** A browser may give its system's name for one, such as "C" or "en-US@posix", on which `Intl` throws. */
export const BROWSER_LANGUAGES: readonly string[] = navigator.languages.filter((tag) => {
  try {
    return Intl.getCanonicalLocales(tag);
  } catch {
    return false;
  }
});

/** The best guess at how this device's keyboard and spreadsheets write numbers, whatever language the page is in. */
export const deviceLocale = (): string => BROWSER_LANGUAGES[0] ?? language().locale;

/** English is also what speakers of other languages are given, and they keep their own dates. */
function readersLocale(): string {
  const { locale } = language();
  return locale.startsWith('en') ? deviceLocale() : locale;
}

export function describeDate(date: number): string {
  return new Date(date).toLocaleString(readersLocale(), {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}
