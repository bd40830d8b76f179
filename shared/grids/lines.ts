export interface Line {
  /** Counted from 1, as an editor does. */
  number: number;
  words: string[];
  afterBlank: boolean;
}

const SEPARATORS = /[\s,;"'“”‘’\u200b]+/;

/** The lines that hold anything, split into words. Lazy, so that a fault early in a huge file is found at once. */
export function* linesOf(text: string): Generator<Line> {
  // Some editors and shells end a file with Ctrl-Z.
  const length = text.endsWith('\x1a') ? text.length - 1 : text.length;
  let number = 1;
  let previous = 0;
  let start = 0;
  for (let end = 0; end <= length; end++) {
    if (end < length && text[end] !== '\n' && text[end] !== '\r') continue;
    const words = end > start ? text.slice(start, end).split(SEPARATORS).filter(Boolean) : undefined;
    if (words?.length) {
      yield { number, words, afterBlank: number > previous + 1 };
      previous = number;
    }
    if (text[end] === '\r' && text[end + 1] === '\n') end++;
    start = end + 1;
    number++;
  }
}
