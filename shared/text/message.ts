// A message is a key and arguments. It is stored and sent in that form, and put into words where it is read.
import { IntlMessageFormat } from 'intl-messageformat';
import { type English, language, type MessageKey, translated } from './language.ts';
import { capitalised } from './wording.ts';

/** A name that a model declares, such as a species', as the model spells it. `term` begins with its kind and a dot. */
export interface Term {
  term: string;
  text: string;
}

interface List {
  join: 'and' | 'or';
  items: readonly Argument[];
}

/** An argument of a message. A plain string is shown as it is, in every language. */
export type Argument = string | number | boolean | Term | List | Message;

export interface Message {
  key: MessageKey;
  args?: Readonly<Record<string, Argument>>;
}

/** A message with its English beside it in the field `Field`, which is what the protocol and the library promise. */
export type Worded<Field extends string = 'message'> = Message & Record<Field, string>;

// The compiler reads each argument's name out of the English, so a message cannot be made with one missing.
type Word<Text> = Text extends `${infer Name}_${string}` ? Name : Text;
type NameIn<Inside> = Word<Inside extends `${infer Name},${string}` ? Name : Inside>;
type NameAt<Text> = Text extends `${infer Inside}}${string}` ? NameIn<Inside> : never;
type OpensNoArgument = `${string}${', ' | '} '}${'one' | 'other' | 'true' | `=${number}`} ` | `${string}'`;
export type Names<Text> = Text extends `${infer Before}{${infer Rest}`
  ? (Before extends OpensNoArgument ? never : NameAt<Rest>) | Names<Rest>
  : never;
type Arguments<Name extends string> = [Name] extends [never] ? [] : [args: Record<Name, Argument>];
type ArgumentsOf<Key extends MessageKey> = Arguments<Names<English[Key]>>;

export type MessageParts = { [Key in MessageKey]: [key: Key, ...ArgumentsOf<Key>] }[MessageKey];

export function message<Key extends MessageKey>(key: Key, ...[args]: ArgumentsOf<Key>): Message {
  return args ? { key, args } : { key };
}

/** Returns a message as text in the current language. */
export function t<Key extends MessageKey>(key: Key, ...args: ArgumentsOf<Key>): string {
  return inWords(message(key, ...args));
}

export const verbatim = (text: string): Message => message('verbatim', { text });
export const term = (id: string, text: string): Term => ({ term: id, text });
export const allOf = (items: readonly Argument[]): List => ({ join: 'and', items });
export const anyOf = (items: readonly Argument[]): List => ({ join: 'or', items });

export function inWords(argument: Argument): string {
  if (typeof argument !== 'object') return String(argument);
  if ('key' in argument) return inParts(argument.key, argument.args).join('');
  if ('join' in argument) return joined(argument.join, argument.items.map(inWords));
  const [kind] = argument.term.split('.');
  return translated(argument.text, kind === 'singular' || kind === 'plural' ? kind : 'other');
}

/** Formats a message as a list of pieces, with each of `parts`, such as a form field, in its place in the text. */
export function inParts<Part extends object = never>(
  key: MessageKey,
  args: Message['args'] = {},
  parts?: Record<string, Part>,
): (string | Part)[] {
  const { locale, messages } = language();
  const pattern = messages[key] ?? key;
  if (!pattern.includes('{')) return [pattern];
  const values: Record<string, string | number | Part> = { ...parts };
  for (const [name, value] of Object.entries(args)) values[name] = typeof value === 'number' ? value : inWords(value);
  for (const [, name = '', form = ''] of pattern.matchAll(/\{(\w+)_(\w+)/g))
    values[`${name}_${form}`] = inflected(args[name] ?? '', form);
  const format =
    formats.get(locale + pattern) ?? new IntlMessageFormat(pattern, locale, NUMBER_STYLES, { ignoreTag: true });
  formats.set(locale + pattern, format);
  return [format.format(values)].flat() as (string | Part)[];
}

/** The styles that a message can name, as in `{value, number, exact}`. The page has no parser for ICU's skeletons. */
const NUMBER_STYLES = { number: { exact: { maximumFractionDigits: 8 } } };

const formats = new Map<string, IntlMessageFormat>();
const lists = new Map<string, Intl.ListFormat>();

function joined(join: List['join'], words: string[]): string {
  const { locale } = language();
  const list =
    lists.get(locale + join) ?? new Intl.ListFormat(locale, { type: join === 'or' ? 'disjunction' : 'conjunction' });
  lists.set(locale + join, list);
  return list.format(words);
}

/** Puts an argument in a grammatical form. A capital in the form's name capitalises it; `Cap` does only that. */
function inflected(argument: Argument, form: string): string {
  const { join, items } = typeof argument === 'object' && 'join' in argument ? argument : allOf([argument]);
  const nouns = items.map((one) => ({
    text: inWords(one),
    many: typeof one === 'object' && 'term' in one && one.term.startsWith('plural.'),
  }));
  const words = language().forms?.[form.toLowerCase()]?.(nouns, (all) => joined(join, all)) ?? inWords(argument);
  return form === form.toLowerCase() ? words : capitalised(words);
}

const wordings = new WeakMap<Message, Worded>();

/** Adds a message's text to it. The result is cached, since a room asks about its notice on every tick. */
export function worded(unworded: Message): Worded {
  const wording = wordings.get(unworded) ?? { message: inWords(unworded), ...unworded };
  wordings.set(unworded, wording);
  return wording;
}
