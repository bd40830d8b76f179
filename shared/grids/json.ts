import { printParseErrorCode, visit } from 'jsonc-parser';
import { Refusal, type RefusalCode } from '../refusal.ts';
import { type Message, message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { missingFormat } from './formats.ts';
import { countLineBreaks } from './lines.ts';

/** The limit on nesting, since the parser is recursive. It is far deeper than any of our files. */
const MAX_DEPTH = 20;

/** The limit on distinct keys, since objects with a great many are slow to build. Our files have far fewer. */
const MOST_DIFFERENT_KEYS = 10_000;

/** No id or key is longer than this. */
const LONGEST_ID = 100;

/** Matches the brace that opens an object, even if its keys are badly quoted, but not a brace in a title. */
const OPENING = /\{\s*(?:["'“”‘’/}]|\w+\s*:\s*["'“‘\d[{])/;

/** Matches a key and the start of its value. Such text outside the object is part of the file, not a title. */
const FIELD = /(?:(?:\{\s*)?["'“”‘’][\w.-]+["'“”‘’]|\{\s*\w+)\s*:\s*(?:["'“‘\d[{-]|true|false|null)/;

type Refuse = (offset: number, mistake: Message) => Refusal;

/**
 * Reads JSON as people paste it: among other text, and with comments or trailing commas. It is read whole, or refused
 * with the line of its first mistake.
 */
export function readJson(text: string, what: Message, code: RefusalCode): Record<string, unknown> {
  if (!text.trim()) throw new Refusal(code, 'invalid.whole', { what, mistake: message('mistake.blank') });
  if (/^\0?\{\0|\0"\0/.test(text)) throw new Refusal(code, 'json.encoding', { what });
  const start = searchOutsideComments(text, OPENING);
  if (start < 0 || searchOutsideComments(text.slice(0, start + 1), FIELD) >= 0)
    throw new Refusal(code, 'json.noOpening', { what });
  const refuse: Refuse = (offset, mistake) =>
    new Refusal(code, 'json.atLine', { what, line: 1 + countLineBreaks(text, 0, start + offset), mistake });

  const { value, length } = firstObject(text.slice(start), refuse);
  const rest = text.slice(start + length);
  const leftOver = /^\s*,\s*["[{]/.test(rest) ? rest.search(/["[{]/) : searchOutsideComments(rest, FIELD);
  if (leftOver >= 0) {
    const isSecondFile = /^\{?\s*"format"/.test(rest.slice(leftOver));
    throw refuse(length + leftOver, message(isSecondFile ? 'json.second' : 'json.afterTheEnd'));
  }
  const mistake = missingFormat(value);
  if (mistake) throw new Refusal(code, 'invalid.whole', { what, mistake });
  return value;
}

/** Works like `String.search`, but skips lines that are comments. */
function searchOutsideComments(text: string, { source }: RegExp): number {
  const match = new RegExp(`^(?![ \\t]*(?://|#))(.*?)${source}`, 'm').exec(text);
  return match ? match.index + (match[1]?.length ?? 0) : -1;
}

/** Parses the object that begins `text`. The library's `parse` would allow repeated keys and any depth. */
function firstObject(text: string, refuse: Refuse): { value: Record<string, unknown>; length: number } {
  const root: Record<string, unknown> = {};
  const open: (unknown[] | Record<string, unknown>)[] = [];
  const keys = new Set<string>();
  let key = '';
  let length = 0;
  const add = (value: unknown): void => {
    const holder = open[open.length - 1];
    if (Array.isArray(holder)) holder.push(value);
    else if (holder) holder[key] = value;
  };
  const begin = (holder: (typeof open)[number], offset: number): void => {
    add(holder);
    if (open.push(holder) > MAX_DEPTH) throw refuse(offset, message('json.tooDeep'));
  };
  const end = (offset: number): void => {
    if (offset >= text.length) throw refuse(offset, message('json.cutShort'));
    open.pop();
    if (open.length === 0) length = offset + 1;
  };
  // Mail and web pages indent with no-break spaces. Those inside a string are kept.
  const spaced = text.replace(/\u00a0+/g, (run) => ' '.repeat(run.length));
  const hasNoBreakSpaces = spaced !== text;
  const isAscii = !/\P{ASCII}|\\u/u.test(text);
  const stringAt = (parsed: string, offset: number, size: number): string => {
    if (isAscii) return parsed;
    const written: string = hasNoBreakSpaces ? JSON.parse(text.slice(offset, offset + size)) : parsed;
    // An accent can be stored in two ways that look alike, and a name must match itself whichever way it was typed.
    return written.length <= LONGEST_ID ? written.normalize() : written;
  };
  visit(
    spaced,
    {
      onObjectBegin: (offset) => begin(offset === 0 ? root : {}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name, offset, size) {
        key = stringAt(name, offset, size);
        if (key === '__proto__' || keys.add(key).size > MOST_DIFFERENT_KEYS)
          throw refuse(offset, message('mistake.unknownKey', { key: quoted(key) }));
        if (Object.hasOwn(open[open.length - 1] ?? root, key))
          throw refuse(offset, message('json.repeatedKey', { key: quoted(key) }));
      },
      onLiteralValue: (value, offset, size) => add(typeof value === 'string' ? stringAt(value, offset, size) : value),
      onError(error, offset, size) {
        // What follows the object is for the caller to judge.
        if (length === 0) throw refuse(offset, mistakeAt(spaced, printParseErrorCode(error), offset, size));
      },
    },
    { allowTrailingComma: true },
  );
  return { value: root, length };
}

function mistakeAt(text: string, error: string, offset: number, size: number): Message {
  const token = text.slice(offset, offset + size);
  const found = quoted(token.replaceAll('"', ''), 20);
  if (!text.includes('}', offset)) return message('json.cutShort');
  if (error === 'UnexpectedEndOfString') return message('json.brokenText');
  if (error === 'CommaExpected') return message('json.noComma', { found });
  if (error === 'InvalidEscapeCharacter' || error === 'InvalidUnicode') return message('json.backslash');
  if (error === 'InvalidCharacter') return message('json.controlCharacter');
  if (error === 'PropertyNameExpected' && /\d,$/.test(text.slice(0, offset)) && /^\d/.test(token))
    return message('json.commaInNumber');
  if (error === 'InvalidSymbol' && /[“”‘’]/.test(token)) return message('json.curlyQuotes');
  if (error === 'InvalidSymbol' && token.startsWith("'")) return message('json.singleQuotes');
  if (error === 'InvalidSymbol' && /^(?!NaN$|Infinity$|True$|False$|None$)\p{L}/u.test(token))
    return message('json.noQuotes', { found });
  return message('json.unexpected', { found });
}
