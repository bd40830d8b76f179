// A message is a key and arguments. It is stored and sent as that, and worded where it is read.
import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en.ts';

export type MessageKey = keyof typeof en;

/** A name that a model declares, such as a species' or a parameter's, with the model's own wording of it. */
export interface Term {
  term: string;
  text: string;
}

interface List {
  join: 'and' | 'or';
  items: readonly Argument[];
}

/** A string is shown as it is, in every language. */
export type Argument = string | number | Term | List | Message;

export interface Message {
  key: MessageKey;
  args?: Readonly<Record<string, Argument>>;
}

/** A message with its English beside it in the field `Field`, which is what protocol 1 and the library promise. */
export type Worded<Field extends string = 'message'> = Message & Record<Field, string>;

// The compiler reads each argument's name out of the English, so a message cannot be made with one missing.
type Word<Text> = Text extends '' | `${string}${' ' | '#' | '{'}${string}` ? never : Text;
type NameIn<Inside> = Inside extends `${infer Name},${string}` ? Word<Name> : Word<Inside>;
type NameAt<Text> = Text extends `${infer Inside}}${string}` ? NameIn<Inside> : never;
type Names<Text> = Text extends `${string}{${infer Rest}` ? NameAt<Rest> | Names<Rest> : never;
type Arguments<Name extends string> = [Name] extends [never] ? [] : [args: Record<Name, Argument>];

export type MessageParts = { [Key in MessageKey]: [key: Key, ...Arguments<Names<(typeof en)[Key]>>] }[MessageKey];

export function message(...[key, args]: MessageParts): Message {
  return args ? { key, args } : { key };
}

export const verbatim = (text: string): Message => message('verbatim', { text });
export const term = (id: string, text: string): Term => ({ term: id, text });
export const allOf = (items: readonly Argument[]): List => ({ join: 'and', items });
export const anyOf = (items: readonly Argument[]): List => ({ join: 'or', items });

/** British, for lists without a comma before the last item. */
const LOCALE = 'en-GB';
const formats = new Map<MessageKey, IntlMessageFormat>();
const lists: Partial<Record<List['join'], Intl.ListFormat>> = {};

export function inWords({ key, args = {} }: Message): string {
  const format = formats.get(key) ?? new IntlMessageFormat(en[key], LOCALE, undefined, { ignoreTag: true });
  formats.set(key, format);
  return String(format.format(Object.fromEntries(Object.entries(args).map(([name, value]) => [name, show(value)]))));
}

function show(argument: Argument): string | number {
  if (typeof argument !== 'object') return argument;
  if ('term' in argument) return argument.text;
  if ('key' in argument) return inWords(argument);
  const list =
    lists[argument.join] ??
    new Intl.ListFormat(LOCALE, { type: argument.join === 'or' ? 'disjunction' : 'conjunction' });
  lists[argument.join] = list;
  return list.format(argument.items.map((item) => String(show(item))));
}

const wordings = new WeakMap<Message, Worded>();

/** Remembered, since a room asks about its notice on every tick. */
export function worded(unworded: Message): Worded {
  const wording = wordings.get(unworded) ?? { message: inWords(unworded), ...unworded };
  wordings.set(unworded, wording);
  return wording;
}
