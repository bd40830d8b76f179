// The language that this process or page words things in. It is English, unless a page sets another as it starts.
import en, { type alone } from './languages/en.ts';

export type English = typeof en.messages;
export type MessageKey = keyof English;

export type GlossaryPart = 'singular' | 'plural' | 'other';

export interface Noun {
  text: string;
  many: boolean;
}

export type Form = (nouns: Noun[], join: (words: string[]) => string) => string;

export type Alone = Readonly<Record<keyof typeof alone, string>>;

/** One catalogue. See docs/languages.md. */
export interface Language {
  /** For plurals, lists and numbers. */
  locale: string;
  messages: Readonly<Record<MessageKey, string>>;
  /** By their English: species, and the other names and texts that come with Wildlife but are kept as data. */
  glossary?: Record<GlossaryPart, Readonly<Record<string, string>>>;
  /** A message's `{species_the}` is `forms.the` of its argument `species`, which is one noun or a list of them. */
  forms?: Readonly<Record<string, Form>>;
  /** A guess at the plural of a name that somebody has typed. */
  pluralOf?(name: string): string;
}

let current: Language = en;

export const language = (): Language => current;

/** To be called before any module that has words in it is loaded, since they word their constants as they load. */
export function setLanguage(chosen: Language): void {
  current = chosen;
}

/** Text that somebody wrote is not in the glossary, and stays as it is. */
export function translated(text: string, part: GlossaryPart = 'other'): string {
  const entries = current.glossary?.[part];
  return (entries && Object.hasOwn(entries, text) && entries[text]) || text;
}
