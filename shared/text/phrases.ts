// These functions make the messages whose key depends on their arguments.
import { closest, distance } from 'fastest-levenshtein';
import { type Message, message, verbatim } from './message.ts';
import { quoted } from './wording.ts';

export function describeSpeed(ticksPerSecond: number): Message {
  if (ticksPerSecond >= 1) return message('speed.perSecond', { count: Math.round(ticksPerSecond * 10) / 10 });
  const seconds = Math.round(10 / ticksPerSecond) / 10;
  return seconds === 60 ? message('speed.perMinute') : message('speed.perSeconds', { seconds });
}

export function describeBytes(bytes: number): Message {
  return bytes % 100_000 === 0
    ? message('size.megabytes', { count: bytes / 1_000_000 })
    : message('size.bytes', { count: bytes });
}

/** Returns the arguments of an `unknown.…` message, with a hint of the nearest known name or of all of them. */
export function unknownName(given: string, known: readonly string[]): { given: string; hint: Message } {
  if (known.length === 0) return { given: quoted(given), hint: verbatim('') };
  const typed = given.slice(0, 60).toLowerCase();
  const nearest = closest(typed, known);
  const hint =
    distance(typed, nearest) <= Math.max(2, typed.length / 3)
      ? message('hint.nearest', { nearest })
      : message('hint.choices', { choices: known.join(', ') });
  return { given: quoted(given), hint };
}
