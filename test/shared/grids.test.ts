import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foodChain, plain, readGrid, writeGrid } from '../../shared/library.ts';
import { Refusal } from '../../shared/refusal.ts';
import { startRun } from '../../shared/runs/start.ts';

const BOARD = 'G  B0 F6\nF0 E  R3\nR0 E  G \n';
const separated = (by) => BOARD.replace(/ +$/gm, '').replace(/ +/g, by);

test.each([
  ['CRLF', BOARD.replaceAll('\n', '\r\n')],
  ['CR', BOARD.replaceAll('\n', '\r')],
  ['a BOM', Buffer.from(`\ufeff${BOARD}`)],
  ['UTF-16 from Notepad', Buffer.from(`\ufeff${BOARD}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${BOARD}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(BOARD, 'utf16le')],
  ['no trailing blanks or final newline', BOARD.trim()],
  ['extra blanks', BOARD.replaceAll('\n', '   \n  ')],
  ['no-break spaces', separated('\u00a0')],
  ['no-break spaces in a Windows code page', Buffer.from(separated('\u00a0'), 'latin1')],
  ['tabs', separated('\t')],
  ['commas', separated(', ')],
  ['semicolons', separated(';')],
  ['quoted squares', separated(',').replace(/\w+/g, '"$&"')],
  ['lower case', BOARD.toLowerCase()],
  ['blank lines', `\n\n${BOARD.replaceAll('\n', '\n\n')}`],
  ['a spreadsheet’s empty rows', `,,\n${separated(',')},,\n`],
  ['a title', `Initial plain:\n\n${BOARD}`],
  ['a title as wide as the grid', `My first board\n${BOARD}`],
  ['a title with a square’s letter in it', `Group B\n3x3\n${BOARD}`],
])('a board with %s is read', (_name, input) => {
  expect(writeGrid(readGrid(input))).toBe(BOARD);
});

test.each([
  ['an unknown letter', 'G G\nG X', 'Line 2, square 2: "X" has an unknown letter'],
  ['an animal without an age', 'G G\r\n\r\nF G', 'Line 3, square 1: "F" is a fox without an age'],
  ['an age on grass', 'G G2\nG G', 'Line 1, square 2: "G2" has an age, but grass has none'],
  ['an age on an empty square', 'E0', 'Line 1, square 1: "E0" has an age, but empty has none'],
  ['an age of two digits', 'B10', 'Line 1, square 1: "B10" has an impossible age'],
  ['a short row', 'G G G\nG G\nG G G', 'Line 2, square 3: this row has 2 squares, but line 1 has 3'],
  ['a short first row', 'G G\nG G G\nG G G', 'Line 1, square 3: this row has 2 squares, but line 2 has 3'],
  ['a long first row', 'G G G\nG G', 'Line 1, square 3: this row has 3 squares, but line 2 has 2'],
  ['two short rows after the first', 'G G G\nG G\nG G', 'Line 2, square 3'],
  ['a saved run', '// mine\n{"format": "wildlife-run"}', 'No grid found. This is JSON, such as a saved run'],
  ['a row without end', 'G '.repeat(400_000), 'Line 1: this row has thousands of squares'],
  ['a long row', 'G G\nG G G', 'Line 2, square 3: this row has 3 squares'],
  ['too few rows', 'G G G\nG G G', 'Line 2: the grid is not square: it has 2 rows of 3 squares'],
  ['too many rows', 'G G\nG G\nG G', 'Line 3: the grid is not square'],
  ['two grids', 'G G\nG G\n\nE E\nE E', 'Line 4: a second grid starts here'],
  ['two titled grids', 'Initial plain:\nG\nFinal plain:\nE', 'Line 3: a second grid starts here'],
  ['text below', 'G\nThe end', 'Line 2: there is text below the grid'],
  ['nothing', ' \n', 'No grid found. It is empty'],
  ['only a title', 'Initial plain:', 'No grid found. Line 1 has only text'],
  ['a mistyped first row', 'X0 Y0\nG G', 'Line 1, square 1: "X0" has an unknown letter'],
  ['a mistyped first row above a whole grid', 'Q Q\nG G\nG G', 'Line 1, square 1'],
  ['a first row in words', 'Fox Fox Fox\nG G G\nG G G', 'Line 1, square 1: "Fox" is not a square'],
  ['a first row with one word, above a whole grid', 'Fox E\nG G\nG G', 'Line 1, square 1'],
  ['a first row without its blanks', 'GGG\nG G G\nG G G', 'Line 1, square 1: "GGG" is not a square'],
  ['a wrong animal of the Food Chain', 'Cr .\n. Zz', 'Line 2, square 2: "Zz" is not an animal'],
])('%s is refused, with its place and cause', (_name, input, message) => {
  expect(() => readGrid(input)).toThrow(message);
});

test('an age past the lifespan in force is read, with a warning', () => {
  const warnings = (params) => startRun(plain, { seed: 1, grid: 'G R7\nR3 B9', params }, 200).warnings;
  expect(warnings({})).toEqual([
    'Row 1, square 2: R7 is past the rabbit lifespan of 3, and dies on the next tick. The same goes for 1 other animal.',
  ]);
  expect(warnings({ 'lifespan.rabbit': 7, 'lifespan.badger': 9 })).toEqual([]);
});

test('any board of either model comes back as it was written', () => {
  const anyGrid = fc
    .tuple(fc.constantFrom(plain, foodChain), fc.integer({ min: 1, max: 12 }))
    .chain(([{ notation }, size]) =>
      fc
        .uint8Array({ minLength: size * size, maxLength: size * size, max: notation.spellings.length - 1 })
        .map((codes) => ({ notation, size, codes })),
    );
  fc.assert(
    fc.property(anyGrid, (grid) => {
      expect(readGrid(writeGrid(grid))).toEqual(grid);
    }),
    { seed: 1 },
  );
});

test('arbitrary input gives a grid or a named one-line error, never a crash', () => {
  const nearly = fc.array(
    fc.constantFrom('G', 'e', 'B1', 'Cr', '.', 'F', '9', ' ', ' ', '\n', '\r', ',', '"', 'Title:', '\0', 'ß'),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.uint8Array({ size: 'medium' }),
        fc.string({ unit: 'binary' }),
        nearly.map((parts) => parts.join('')),
      ),
      (input) => {
        try {
          const { size, codes } = readGrid(input);
          expect(codes).toHaveLength(size * size);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          expect(error.message).toMatch(/^(Line \d+|No grid found)\P{Cc}+$/u);
        }
      },
    ),
    { seed: 2, numRuns: 3000 },
  );
});
