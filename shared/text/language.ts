// Holds the language of this process or page. It is English, unless a page sets another as it starts.
import en, { type alone } from './languages/en.ts';

export type English = typeof en.messages;
export type MessageKey = keyof English;

export type GlossaryPart = 'singular' | 'plural' | 'other';

export interface Noun {
  text: string;
  many: boolean;
}

export type Form = (nouns: Noun[], join: (words: string[]) => string) => string;

/** The messages that the single file words differently, since it has no server and nobody else in it. */
export type Alone = Readonly<Record<keyof typeof alone, string>>;

/** One language's catalogue of messages. See docs/developers/translating.md. */
export interface Language {
  /** The locale that is used for plurals, lists and numbers. */
  locale: string;
  messages: Readonly<Record<MessageKey, string>>;
  /** Translations, keyed by their English, of the species and other built-in names and texts that are kept as data. */
  glossary?: Record<GlossaryPart, Readonly<Record<string, string>>>;
  /** A message's `{species_the}` is `forms.the` of its argument `species`, which is one noun or a list of them. */
  forms?: Readonly<Record<string, Form>>;
  /** Guesses the plural of a name that somebody has typed. */
  pluralOf?(name: string): string;
}

let current: Language = en;

export const language = (): Language => current;

/** Sets the language. Call it before loading any module with text, since they translate constants as they load. */
export function setLanguage(chosen: Language): void {
  current = chosen;
}

/** Looks text up in the glossary. Text that a user wrote is not there, and is returned as it is. */
export function translated(text: string, part: GlossaryPart = 'other'): string {
  const entries = current.glossary?.[part];
  return (entries && Object.hasOwn(entries, text) && entries[text]) || text;
}
