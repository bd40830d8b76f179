import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { list } from '../../server/cli/arguments.ts';
import { isJsonFile } from '../../shared/grids/decode.ts';
import { readJson } from '../../shared/grids/json.ts';
import { Refusal } from '../../shared/refusal.ts';
import { inWords, message } from '../../shared/text/message.ts';
import { readNumber } from '../../shared/text/numbers.ts';

describe('a pasted run file', () => {
  const FILE = { format: 'wildlife-run', grid: 'G }\n// E', changes: [{ squares: [1, 2] }] };
  const TEXT = JSON.stringify(FILE, null, 2);
  const read = (text) => readJson(text, message('input.runFile'), 'bad-run-file');

  test.each([
    ['a comment above', `// comment\n${TEXT}`],
    ['a comment that holds JSON', `// like {"this": 1}\n# or {"this": 2}\n${TEXT}`],
    ['a title with braces', `My run {Tuesday}\n\n${TEXT}`],
    ['a code fence', `\`\`\`json\n${TEXT}\n\`\`\``],
    ['a signature below', `${TEXT}\n\nSent from my phone :-}`],
    ['code around it', `const run = ${TEXT};`],
    ['comments inside', TEXT.replace('{\n', '{ // mine\n').replace('"grid"', '/* board */ "grid"')],
    ['a trailing comma', TEXT.replace(/\]\n}$/, '],\n}')],
    ['no-break spaces', TEXT.replaceAll('  ', '\u00a0\u00a0')],
  ])('with %s is read', (_name, text) => {
    expect([isJsonFile(text), read(text)]).toEqual([true, FILE]);
  });

  test.each([
    ['cut short', TEXT.slice(0, 60), 'at line 4: it is cut short there'],
    ['without its last brace', TEXT.slice(0, -1), 'it is cut short there'],
    ['without its start', '"format": "wildlife-run", "seed": 1}', 'its opening { is missing'],
    ['with curly quotes', `Title\n${TEXT.replace('"format"', '“format”')}`, 'at line 3: it has curly quotes'],
    ['without a comma', TEXT.replace('run",', 'run"'), 'at line 3: a comma is missing before "grid"'],
    ['quoted in a reply', TEXT.replace('\n  "grid"', '\n> "grid"'), 'at line 3: ">" does not belong there'],
    ['twice over', `${TEXT}\n${TEXT}`, 'at line 13: a second one starts there'],
    ['nested without end', `{"a": ${'['.repeat(50_000)}`, 'nested too deeply'],
    ['long and cut short', `{"a": [${'1,'.repeat(400_000)}`, 'at line 1: it is cut short there'],
  ])('%s is refused as a run file, with the cause', (_name, text, cause) => {
    expect(isJsonFile(text)).toBe(true);
    expect(() => read(text)).toThrow(/^The run file cannot be read/);
    expect(() => read(text)).toThrow(cause);
  });

  test('with any one character changed is read, or refused in one line', () => {
    fc.assert(
      fc.property(fc.nat(TEXT.length - 1), fc.constantFrom('', '"', '{', '}', ']', ',', '\n', '/', 'x'), (at, put) => {
        try {
          expect(read(TEXT.slice(0, at) + put + TEXT.slice(at + 1))).toBeTypeOf('object');
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          expect(error.message).toMatch(/^The run file \P{Cc}+$/u);
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test.each([
  ['en-US', ' 42 ', 42],
  ['en-US', '1,500', 1500],
  ['es-ES', '1.500', 1500],
  ['es-ES', '1,234,567', 1_234_567],
  ['fr-FR', '1\u202f500', 1500],
  ['en-US', '5,0', 5],
  ['en-US', '５', 5],
  ['en-US', '0,005', 'Use a whole number from 1 to 2,000,000.'],
  ['de-DE', '2,5', 'Use a whole number from 1 to 2,000,000.'],
  ['en-US', '', 'Use a whole number from 1 to 2,000,000.'],
  ['es-ES', '1,500', '“1,500” can be read in two ways. If you mean 1500, write it like that.'],
  ['en-US', '2.000', '“2.000” can be read in two ways. If you mean 2000, write it like that.'],
])('in %s, the number "%s" gives %s', (locale, typed, expected) => {
  const read = readNumber(typed, { min: 1, max: 2_000_000 }, locale);
  expect(typeof read === 'number' ? read : inWords(read)).toBe(expected);
});

test('a list on the command line refuses what looks like one number with a comma in it', () => {
  expect(list('--vary', '0,5,100')).toEqual([0, 5, 100]);
  expect(() => list('--vary', '5,1,000')).toThrow('"1,000", which could be one number or two');
});

test('where a fraction is allowed, a decimal comma is read as one', () => {
  const read = (typed) => readNumber(typed, { min: 0, max: 100, integer: false }, 'en-US');
  expect(['0,005', '2,5', '.5', '0.125'].map(read)).toEqual([0.005, 2.5, 0.5, 0.125]);
});

const ANY_NUMBER = { min: -1e9, max: 1e9, integer: false };

test.each([
  ['en-US', '1,234.5', 1234.5],
  ['en-US', '3.142', 3142 / 1000],
  ['en-US', '1,234', 1234],
  ['en-US', '5.', 5],
  ['en-US', '1.234,5', 1234.5],
  ['en-US', '− 1,234.5', -1234.5],
  ['es-ES', '1.234,5', 1234.5],
  ['es-ES', '1,125', 1.125],
  ['es-ES', '1.125', 1125],
  ['es-ES', '5.', 5],
  ['es-ES', '5,', 5],
  ['fr-FR', '1\u202f234,5', 1234.5],
  ['de-CH', '1’234.5', 1234.5],
])('in %s, the answer "%s" is %d', (locale, typed, expected) => {
  expect(readNumber(typed, ANY_NUMBER, locale)).toBe(expected);
});

test.each(['.', '1.2.3', '1,23,4', '1,234,5', '1 2', '1/2', '--1'])('"%s" is not a number', (typed) => {
  expect(readNumber(typed, ANY_NUMBER, 'en-US').key).toBe('number.fraction');
});

test('where the page and the device disagree, the reading that fits is taken, and if both fit it asks', () => {
  expect(readNumber('1.125', { min: 0, max: 100, integer: false }, 'en-GB', 'de-DE')).toBe(1.125);
  expect(readNumber('1,500', { min: 1 }, 'es', 'es-MX')).toBe(1500);
  expect(inWords(readNumber('3.142', ANY_NUMBER, 'es', 'es-MX'))).toBe(
    '“3.142” can be read in two ways. Write 3142 or 3.1420.',
  );
});

test.each(['en-US', 'es-ES', 'de-DE', 'fr-FR', 'pt-BR'])('any number reads back as %s writes it', (locale) => {
  fc.assert(
    fc.property(fc.integer(), fc.boolean(), (thousandths, useGrouping) => {
      const value = thousandths / 1000;
      expect(readNumber(value.toLocaleString(locale, { useGrouping }), ANY_NUMBER, locale)).toBe(value);
    }),
    { seed: 1 },
  );
});
