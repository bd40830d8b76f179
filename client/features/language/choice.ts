// Chooses this screen's language: the one in its address, or the one last chosen here, or the browser's.

import { type Language, setLanguage } from '../../../shared/text/language.ts';
import { handOver } from '../../connection/handover.ts';
import { recall, remember } from '../../connection/memory.ts';
import { reopenAt } from '../../connection/navigation.ts';
import { BROWSER_LANGUAGES } from '../../controls/locale.ts';

const tagOf = (file: string): string => file.replace(/^.*\/|\.ts$/g, '');

/** The tags of the available languages, such as `es`. */
export const offered: string[] = [];

/** Returns the chosen language's catalogue from `catalogues`, which is keyed by file name. */
export function chosenLanguage<Catalogue>(catalogues: Record<string, Catalogue>): Catalogue {
  const byTag = new Map(Object.entries(catalogues).map(([file, catalogue]) => [tagOf(file), catalogue]));
  offered.push(...byTag.keys());
  const find = (wanted?: string | null): string | undefined =>
    [wanted, wanted?.split(/[-_]/)[0]].flatMap((tag) =>
      offered.filter((one) => one.toLowerCase() === tag?.toLowerCase()),
    )[0];
  const linked = new URLSearchParams(location.search).get('lang');
  const tag = [linked, recall('language'), ...BROWSER_LANGUAGES].map(find).find(Boolean) ?? 'en';
  document.documentElement.lang = tag;
  return byTag.get(tag) as Catalogue;
}

/** Sets the page's language. One with no region takes the browser's: Mexico writes 0.5, and Spain 0,5. */
export function speak(language: Language): void {
  const regional = BROWSER_LANGUAGES.find((tag) => tag.startsWith(`${language.locale}-`));
  setLanguage({ ...language, locale: regional ?? language.locale });
}

export function switchTo(tag: string): void {
  if (tag === document.documentElement.lang) return;
  remember('language', tag);
  handOver();
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  reopenAt(address.href);
}
