import { printParseErrorCode, visit } from 'jsonc-parser';
import { Refusal, type RefusalCode } from '../refusal.ts';
import { type Message, message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { JSON_OPENING } from './decode.ts';

/** Far deeper than any of our files. The tolerant parser recurses. */
const DEEPEST = 20;

/** It is also slow, so a longer text is not given to it: that would hold up other rooms. */
const LONGEST_MENDED = 100_000;

/** Reads JSON as people paste it: among other text, and with comments or trailing commas. A mistake is named by its line. */
export function readJson(pasted: string, what: Message, code: RefusalCode): unknown {
  const text = pasted.slice(0, LONGEST_MENDED).replaceAll('\u00a0', ' ');
  const start = text.replace(/^[ \t]*(\/\/|#).*/gm, (comment) => ' '.repeat(comment.length)).search(JSON_OPENING);
  try {
    return JSON.parse(start < 0 ? pasted : pasted.slice(start, pasted.lastIndexOf('}') + 1));
  } catch {
    if (start < 0) throw new Refusal(code, 'json.noOpening', { what });
    if (pasted.length > LONGEST_MENDED) throw new Refusal(code, 'json.longAndFaulty', { what });
    const refuse = (offset: number, mistake: Message): Refusal =>
      new Refusal(code, 'json.atLine', { what, line: lineAt(text, start + offset), mistake });
    const { value, length } = firstObject(text.slice(start), refuse);
    const second = text.slice(start + length).search(/\{\s*"format"/);
    if (second >= 0) throw refuse(length + second, message('json.second'));
    return value;
  }
}

function firstObject(
  text: string,
  refuse: (offset: number, mistake: Message) => Refusal,
): { value: unknown; length: number } {
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  const whole = new Error('The object is whole');
  let [key, length] = ['', 0];
  const add = (value: unknown): void => {
    const holder = open.at(-1);
    if (Array.isArray(holder)) holder.push(value);
    else if (holder && key !== '__proto__') holder[key] = value;
  };
  const begin = (holder: (typeof open)[number], offset: number): void => {
    add(holder);
    if (open.push(holder) > DEEPEST) throw refuse(offset, message('json.tooDeep'));
  };
  const end = (offset: number): void => {
    if (offset >= text.length) throw refuse(offset, message('json.cutShort'));
    open.pop();
    length = offset + 1;
    if (open.length === 1) throw whole;
  };
  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(name) {
          key = name;
        },
        onLiteralValue: add,
        onError(error, offset, size) {
          throw refuse(offset, mistakeAt(text, printParseErrorCode(error), offset, size));
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== whole) throw error;
  }
  return { value: top[0], length };
}

function mistakeAt(text: string, error: string, offset: number, size: number): Message {
  const found = text.slice(offset, offset + size);
  if (!text.includes('}', offset)) return message('json.cutShort');
  if (/[“”‘’]/.test(found)) return message('json.curlyQuotes');
  if (error === 'UnexpectedEndOfString') return message('json.brokenText');
  return message(error === 'CommaExpected' ? 'json.noComma' : 'json.unexpected', {
    found: quoted(found.replaceAll('"', ''), 20),
  });
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
