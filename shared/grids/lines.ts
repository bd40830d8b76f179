export interface Line {
  /** The line number, counted from 1 as in an editor. */
  number: number;
  words: string[];
  afterBlank: boolean;
}

const SEPARATORS = /[\s,;"'“”‘’\u200b]+/;
const FILLED_LINE = /[^\s,;"'“”‘’\u200b][^\r\n]*/g;

/** A line with more words than this is cut short, since it is too wide for any grid. */
export const MOST_WORDS = 5000;

/** Yields the non-blank lines, split into words. It is lazy, so an early fault in a huge file is found at once. */
export function* linesOf(whole: string): Generator<Line> {
  // Some editors and shells end a file with Ctrl-Z. UTF-16 without a byte order mark has a NUL beside each letter.
  const text = (whole.endsWith('\x1a') ? whole.slice(0, -1) : whole).replaceAll('\0', '');
  let number = 1;
  let previous = 0;
  let counted = 0;
  for (const { 0: line, index } of text.matchAll(FILLED_LINE)) {
    number += countLineBreaks(text, counted, index);
    yield { number, words: line.split(SEPARATORS, MOST_WORDS).filter(Boolean), afterBlank: number > previous + 1 };
    previous = number;
    counted = index + line.length;
  }
}

/** Counts the line breaks between two offsets. Each of LF, CRLF and CR counts once. */
export function countLineBreaks(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) count++;
  return count;
}
