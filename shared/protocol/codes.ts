import { type Message, message } from '../text/message.ts';

export const MAIN = 'main';

/** No vowels, so no words; and no two characters that look alike from the back row. */
export const CODE_ALPHABET = 'CDFHJKMNPRTWX34679';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^(?:MAIN|[${CODE_ALPHABET}]{${CODE_LENGTH}})(?:-[1-9]\\d{0,8})?$`);

/** A code as typed, in any case and with stray spaces, in its one true form; undefined if it cannot be a code. */
export function canonicalCode(typed: string): string | undefined {
  const code = typed.replace(/\s/g, '').toUpperCase();
  return CODE.test(code) ? code.replace('MAIN', MAIN) : undefined;
}

/** A team's code is its class's code, a dash and a number. */
export function classOf(code: string): string {
  return code.replace(/-.*/, '');
}

/** Such as "Team 3". */
export function teamName(code: string): Message {
  return message('team', { number: code.replace(/.*-/, '') });
}
