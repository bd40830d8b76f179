import { MAX_SIZE } from '../models/parameters.ts';
import { Refusal, type RefusalCode } from '../refusal.ts';
import { type Message, message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { decodeText } from './decode.ts';
import type { Grid, GridInput, Notation } from './grid.ts';
import { type Line, linesOf } from './lines.ts';

const MOST_TITLE_LINES = 20;

type Codes = ReadonlyMap<string, number>;

/** Reads a board however it was saved or pasted, or throws a refusal that names the line and the cause. */
export function readGrid(input: GridInput, notation: Notation, maxSize = MAX_SIZE): Grid {
  const known = codesOf(notation);
  const titles: Line[] = [];
  const rest = linesOf(decodeText(input));
  let first = rest.next().value as Line | undefined;
  while (first && titles.length < MOST_TITLE_LINES && isTitle(first, known)) {
    titles.push(first);
    first = rest.next().value;
  }
  if (!first) throw noGrid(titles[0], notation);

  const size = first.words.length;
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
    if (row.length !== size) {
      const cause = message('grid.ragged', { count: row.length, line: first.number, size });
      throw refuse(line, cause, 'bad-grid', Math.min(row.length, size) + 1);
    }
    codes.set(row, rows++ * size);
    last = line;
  }

  // What passed for a title is a mistyped first row if it is as wide as the grid and either has a square or is missed.
  const above = titles.at(-1);
  if (above?.words.length === size && !above.words.at(-1)?.endsWith(':')) {
    if (rows === size - 1 || squaresIn(above, known) > 0) readRow(above, known, notation);
  }
  if (rows < size) throw refuse(last, message('grid.tooShort', { rows, size }));
  return { notation, size, codes };
}

/** How many words at the top of `input` are squares in this notation. */
export function likeness(input: GridInput, notation: Notation): number {
  const known = codesOf(notation);
  return [...linesOf(decodeText(input.slice(0, 4096)))].reduce((sum, line) => sum + squaresIn(line, known), 0);
}

function codesOf(notation: Notation): Codes {
  return new Map(notation.spellings.map((spelling, code) => [spelling.trim().toUpperCase(), code]));
}

function squaresIn(line: Line, known: Codes): number {
  return line.words.filter((word) => known.has(word.toUpperCase())).length;
}

/** A title has a real word or a size such as 6x6, and is not mostly squares. */
function isTitle(line: Line, known: Codes): boolean {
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
    const fault = notation.faultMessage(word.toUpperCase());
    throw refuse(line, message('grid.badSquare', { word: quoted(word, 12), fault }), 'bad-grid', index + 1);
  });
}

/** Names what follows a complete grid: a second grid, more rows, or stray text. */
function surplus(line: Line, rest: Iterable<Line>, size: number, known: Codes, notation: Notation): Refusal {
  const titled = isTitle(line, known);
  if (!titled) readRow(line, known, notation);
  let rows = titled ? 0 : 1;
  for (const later of rest) {
    if (squaresIn(later, known) > 0) rows++;
    if (rows > size) break;
  }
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
