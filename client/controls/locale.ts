import { language } from '../../shared/text/language.ts';

/** The browser's valid language tags. It may also report names such as "C" or "en-US@posix", on which `Intl` throws. */
export const BROWSER_LANGUAGES: readonly string[] = navigator.languages.filter((tag) => {
  try {
    return Intl.getCanonicalLocales(tag);
  } catch {
    return false;
  }
});

/** Guesses the locale in which this device's keyboard and spreadsheets write numbers, whatever the page's language. */
export const deviceLocale = (): string => BROWSER_LANGUAGES[0] ?? language().locale;

/** Returns the locale for dates. English is the fallback for other languages, so it defers to the device's locale. */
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

export function describeDay(date: number): string {
  return new Date(date).toLocaleDateString(readersLocale(), { weekday: 'short', month: 'short', day: 'numeric' });
}
