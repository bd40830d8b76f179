import { type Message, message } from '../text/message.ts';

export const MAIN = 'main';

/** The alphabet has no vowels, so codes spell no words, and no two characters that look alike from the back row. */
export const CODE_ALPHABET = 'CDFHJKMNPRTWX34679';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^(?:MAIN|[${CODE_ALPHABET}]{${CODE_LENGTH}})(?:-[1-9]\\d{0,8})?$`);

export function newClassCode(randomBelow: (limit: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET.charAt(randomBelow(CODE_ALPHABET.length))).join('');
}

/** Normalises a typed code, ignoring case and spaces. Returns undefined if it cannot be a code. */
export function canonicalCode(typed: string): string | undefined {
  const code = typed.replace(/\s/g, '').toUpperCase();
  return CODE.test(code) ? code.replace('MAIN', MAIN) : undefined;
}

/** Returns the code of a room's class. A team's code is its class's code, a dash and a number. */
export function classOf(code: string): string {
  return code.replace(/-.*/, '');
}

/** Returns a team's name, such as "Team 3". */
export function teamName(code: string): Message {
  return message('team', { number: code.replace(/.*-/, '') });
}
