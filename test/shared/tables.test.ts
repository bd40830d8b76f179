import { expect, test } from 'vitest';
import { xlsxOf } from '../../client/controls/xlsx.ts';
import { clipboardText, csvLine, spreadsheetCsv } from '../../shared/text/table.ts';
import { cellsOf } from '../support/xlsx.ts';

const TABLE = {
  columns: ['ñandú', 'answer'],
  rows: [
    [689.921, '1/2'],
    [-0.125, '=1+1'],
    [null, 'Yes; 3, "maybe"'],
    [1500, '12'],
  ],
};

test('CSV for programs has commas and decimal points', () => {
  expect(csvLine([689.921, null, 'wrap'])).toBe('689.921,,wrap\n');
  expect(spreadsheetCsv(TABLE)).toBe(
    '\ufeffñandú,answer\r\n689.921,1/2\r\n-0.125,\'=1+1\r\n,"Yes; 3, ""maybe"""\r\n1500,12\r\n',
  );
});

test.each([
  ['en-US', ',', '.'],
  ['es-MX', ',', '.'],
  ['es-ES', ';', ','],
  ['de-DE', ';', ','],
])('CSV for a spreadsheet in %s has "%s" between cells and "%s" in numbers', (locale, between, point) => {
  expect(spreadsheetCsv(TABLE, locale).split('\r\n')).toEqual([
    `\ufeffñandú${between}answer`,
    `689${point}921${between}'1/2`,
    `-0${point}125${between}'=1+1`,
    `${between}"Yes; 3, ""maybe"""`,
    `1500${between}12`,
    '',
  ]);
});

test('copied text has tabs, and the locale’s decimal sign', () => {
  expect(clipboardText({ columns: ['a', 'b'], rows: [[0.125, 'v1.5']] }, 'es-ES')).toBe('a\tb\n0,125\tv1.5');
});

test.each(['007', '3-4', '2:30 PM', '0.125', '1,5', '50%', '$5', '1e5', '(3)', 'May 5', '5 December 2026'])(
  'the text "%s" is kept from becoming a number or a date',
  (text) => {
    expect(clipboardText({ columns: [], rows: [[text]] }, 'en-US')).toContain(`'${text}`);
  },
);

test.each(['May', 'Mark 2', 'Team 1', '12'])('the text "%s" is left as it is', (text) => {
  expect(clipboardText({ columns: [], rows: [[text]] }, 'en-US')).toBe(`\n${text}`);
});

test('a workbook has numbers as numbers and text as text, with no formula', async () => {
  const bytes = new Uint8Array(await (await xlsxOf(TABLE)).arrayBuffer());
  expect(cellsOf(bytes)).toEqual([TABLE.columns, ...TABLE.rows.map((row) => row.filter((cell) => cell !== null))]);
});
