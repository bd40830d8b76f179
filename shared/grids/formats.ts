// Checks the "format" field, by which each of our JSON files says what it is.

import { Refusal, type RefusalCode } from '../refusal.ts';
import { type Message, message } from '../text/message.ts';
import { unknownName } from '../text/phrases.ts';
import { quoted } from '../text/wording.ts';

/** The known formats. `ownKey` is a top-level key that only a file of that format has. */
const FORMATS = [
  { format: 'wildlife-lesson', name: message('format.lesson'), ownKey: 'steps' },
  { format: 'wildlife-ecosystem', name: message('format.ecosystem'), ownKey: 'species' },
  { format: 'wildlife-run', name: message('format.run'), ownKey: 'changes' },
] as const;

/** Returns the mistake in an object that is plainly one of our files but has no "format" field. */
export function missingFormat(file: Record<string, unknown>): Message | undefined {
  if ('format' in file) return undefined;
  const miswritten = Object.keys(file).find((key) => key.trim().toLowerCase() === 'format');
  if (miswritten) return message('mistake.miswrittenKey', { key: quoted(miswritten), known: 'format' });
  const likely = FORMATS.find(({ ownKey }) => ownKey in file);
  return likely && message('format.missing', { format: likely.format });
}

/** Refuses a file that names any format but the expected one. A file that names none is left to its reader. */
export function checkFormat(file: unknown, expected: (typeof FORMATS)[number]['format'], code: RefusalCode): void {
  const given = (file as { format?: unknown } | null)?.format;
  if (typeof given !== 'string' || given === expected) return;
  const [found, wanted] = [given, expected].map((format) => FORMATS.find((one) => one.format === format)?.name);
  if (found && wanted) throw new Refusal(code, 'format.other', { found, wanted });
  const known = FORMATS.map(({ format }) => format);
  throw new Refusal(code, 'format.unknown', unknownName(given, known));
}
