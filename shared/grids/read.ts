import { MAX_SIZE } from '../models/parameters.ts';
import { Refusal, type RefusalCode } from '../refusal.ts';
import { type Message, message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { decodeText, isJsonFile } from './decode.ts';
import type { Grid, GridInput, Notation } from './grid.ts';
import { type Line, linesOf, MOST_WORDS } from './lines.ts';

const MOST_TITLE_LINES = 20;

/** This much of a text is enough to tell which model's board it is. */
const SAMPLE_LENGTH = 4096;

/** An ecosystem writes bare land, water, a barrier, or two letters of a species' name. */
const ECOSYSTEM_SQUARE = /^(?:[.~#]|[A-Z][a-z])$/;

type Codes = ReadonlyMap<string, number>;

/** Reads a board however it was saved or pasted, or throws a refusal that names the line and the cause. */
export function readGrid(input: GridInput, notation: Notation, maxSize = MAX_SIZE): Grid {
  const known = codesOf(notation);
  const titles: Line[] = [];
  const text = decodeText(input);
  if (isJsonFile(text)) throw new Refusal('bad-grid', 'grid.isJson');
  checkNotOfEcosystem(text, known);
  const rest = linesOf(text);
  let first = rest.next().value as Line | undefined;
  while (first && titles.length < MOST_TITLE_LINES && isTitle(first, known)) {
    titles.push(first);
    first = rest.next().value;
  }
  if (!first) throw noGrid(titles[0], notation);

  const size = first.words.length;
  if (size >= MOST_WORDS - 1) throw refuse(first, message('grid.farTooWide', { limit: maxSize }), 'too-large');
  const firstRow = readRow(first, known, notation);
  if (size > maxSize) {
    throw refuse(first, message('grid.tooWide', { size, limit: maxSize }), 'too-large');
  }
  const codes = new Uint8Array(size * size);
  codes.set(firstRow);
  let rows = 1;
  let last = first;
  for (const line of rest) {
    if (rows === size) throw surplus(line, rest, size, known, notation);
    const row = readRow(line, known, notation);
    if (row.length !== size)
      throw rows === 1 && isOddOneOut(first, line, rest) ? ragged(first, line) : ragged(line, first);
    codes.set(row, rows++ * size);
    last = line;
  }

  // A supposed title as wide as the grid is a mistyped first row if it has a square in it or the grid is a row short.
  const above = titles.at(-1);
  if (above?.words.length === size && !above.words.at(-1)?.endsWith(':')) {
    if (rows === size - 1 || squaresIn(above, known) > 0) readRow(above, known, notation);
  }
  if (rows < size) throw refuse(last, message('grid.tooShort', { rows, size }));
  return { notation, size, codes };
}

/** Counts the words near the start of `input` that are squares in this notation. */
export function likeness(input: GridInput, notation: Notation): number {
  const known = codesOf(notation);
  return [...linesOf(decodeText(input.slice(0, SAMPLE_LENGTH)))].reduce((sum, line) => sum + squaresIn(line, known), 0);
}

/** Refuses an ecosystem's board, which cannot be read back. A grid with few unknown squares just has typos. */
function checkNotOfEcosystem(text: string, known: Codes): void {
  const lines = [...linesOf(text.slice(0, SAMPLE_LENGTH))];
  // The sample may end in the middle of a square.
  const words = lines.flatMap((line) => line.words).slice(0, text.length > SAMPLE_LENGTH ? -1 : undefined);
  const filled = words.filter((word) => word !== '.');
  const unknown = filled.filter((word) => !known.has(word.toUpperCase()));
  if (lines[0] && lines[1] && unknown.length * 2 > filled.length && words.every((word) => ECOSYSTEM_SQUARE.test(word)))
    throw refuse(lines[0], message('grid.ofEcosystem'));
}

function codesOf(notation: Notation): Codes {
  return new Map(notation.spellings.map((spelling, code) => [spelling.trim().toUpperCase(), code]));
}

function squaresIn(line: Line, known: Codes): number {
  return line.words.filter((word) => known.has(word.toUpperCase())).length;
}

/** A title has a real word or a size such as 6x6, and is not mostly squares. */
function isTitle(whole: Line, known: Codes): boolean {
  const line = { ...whole, words: whole.words.slice(0, 200).map((word) => word.slice(0, 2 * MAX_SIZE)) };
  const worded = /\p{L}{3}|(?!\p{ASCII})\p{L}{2}|\d ?[x×] ?\d/u.test(line.words.join(' '));
  const lettersRunTogether = line.words.every((word) =>
    (word.toUpperCase().match(/\D\d?|\d/g) ?? []).every((part) => known.has(part)),
  );
  return worded && !lettersRunTogether && squaresIn(line, known) * 2 <= line.words.length;
}

function readRow(line: Line, known: Codes, notation: Notation): number[] {
  return line.words.map((word, index) => {
    const code = known.get(word) ?? known.get(word.toUpperCase());
    if (code !== undefined) return code;
    const fault = notation.fault(word.toUpperCase());
    throw refuse(line, message('grid.badSquare', { word: quoted(word, 12), fault }), 'bad-grid', index + 1);
  });
}

function ragged(odd: Line, other: Line): Refusal {
  const [count, size] = [odd.words.length, other.words.length];
  return refuse(
    odd,
    message('grid.ragged', { count, line: other.number, size }),
    'bad-grid',
    Math.min(count, size) + 1,
  );
}

/** Decides whether the first of two unequal rows is the wrong one, from the number of rows or from the third row. */
function isOddOneOut(first: Line, second: Line, rest: Iterable<Line>): boolean {
  const later = firstOf(rest, Math.min(first.words.length, second.words.length) + MOST_TITLE_LINES);
  const rows = later.length + 2;
  return rows !== first.words.length && [rows, later[0]?.words.length].includes(second.words.length);
}

function firstOf(lines: Iterable<Line>, count: number): Line[] {
  const taken: Line[] = [];
  for (const line of lines) if (taken.push(line) >= count) break;
  return taken;
}

/** Returns the refusal for whatever follows a complete grid: a second grid, more rows, or stray text. */
function surplus(line: Line, rest: Iterable<Line>, size: number, known: Codes, notation: Notation): Refusal {
  const titled = isTitle(line, known);
  if (!titled) readRow(line, known, notation);
  const rows =
    Number(!titled) + firstOf(rest, size + MOST_TITLE_LINES).filter((later) => squaresIn(later, known) > 0).length;
  if (rows === 0) return refuse(line, message('grid.textBelow'));
  if (titled || rows === size || (line.afterBlank && rows > 1)) {
    return refuse(line, message('grid.second'));
  }
  return refuse(line, message('grid.tooTall', { size, row: size + 1 }));
}

function noGrid(title: Line | undefined, { spellings }: Notation): Refusal {
  const example = [...new Set([spellings.at(-1), spellings[1], spellings[0]])].join(' ').replace(/ +/g, ' ').trim();
  return title
    ? new Refusal('bad-grid', 'grid.onlyText', { line: title.number, example })
    : new Refusal('bad-grid', 'grid.empty', { example });
}

function refuse({ number: line }: Line, mistake: Message, code: RefusalCode = 'bad-grid', square?: number): Refusal {
  return square
    ? new Refusal(code, 'grid.atSquare', { line, square, mistake })
    : new Refusal(code, 'grid.atLine', { line, mistake });
}
