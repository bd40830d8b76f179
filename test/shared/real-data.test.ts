import { describe, expect, test } from 'vitest';
import { ecosystem, ecosystemFrom, readTable } from '../../shared/library.ts';
import { valuesOf } from '../../shared/models/series.ts';
import { modelOfPreset } from '../../shared/models/setup.ts';
import { dataFrom, matchedTo, suggestPicks } from '../../shared/real-data/choosing.ts';
import { cycleLengthOf, lagOf, swingOf } from '../../shared/real-data/cycles.ts';
import { fitOf } from '../../shared/real-data/fit.ts';
import { SHIPPED_DATA } from '../../shared/real-data/shipped.ts';
import { seeded } from '../support/random-commands.ts';
import { meadow } from '../support/webs.ts';

const CLEAN = 'year,wolves,moose\n1960,22,1564.5\n1961,,572\n1962,23,579.25\n';
const READ = [
  { name: 'year', values: [1960, 1961, 1962] },
  { name: 'wolves', values: [22, null, 23] },
  { name: 'moose', values: [1564.5, 572, 579.25] },
];
const european = CLEAN.replaceAll(',', ';').replaceAll('.', ',');
const afterHeader = (line) => CLEAN.replace('\n', `\n${line}\n`);

describe('a table reads as a clean one does', () => {
  test.each(
    Object.entries({
      'as it is': CLEAN,
      'with tabs': CLEAN.replaceAll(',', '\t'),
      'with semicolons and decimal commas': european,
      'with points in its thousands': european.replace('1564', '1.564'),
      'with spaces in its thousands': european.replace('1564', '1\u00a0564'),
      'with quoted thousands': CLEAN.replace('1564.5', '"1,564.5"'),
      'with Excel’s separator line': `sep=;\n${european}`,
      'with spaces after commas': CLEAN.replaceAll(',', ', '),
      'lined up with spaces': CLEAN.replace(',,', ',NA,').replaceAll(',', '   '),
      'with CR alone': CLEAN.replaceAll('\n', '\r'),
      'with mixed line ends': CLEAN.replace('\n', '\r\n'),
      'with a byte order mark': `\ufeff${CLEAN}`,
      'in UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'under comments': `# Counted by air, in winter\n# 15 October 2017, 4:59\n${CLEAN}`,
      'with its header in a comment': `# Counts\n# ${CLEAN}`,
      'under titles': `Isle Royale, winter counts\n2019\n\n${CLEAN}`,
      'under a title with many commas': `Isle Royale, Michigan, USA, winter counts\n${CLEAN}`,
      'with footnote marks': CLEAN.replace('22', '22¹').replace('572', '572*'),
      'under a padded title': `Isle Royale,,\n,,\n${CLEAN}`,
      'under a row of groups': `,ANIMALS,\n${CLEAN}`,
      'with a row of units': afterHeader(',(count),(count)'),
      'with units as words': afterHeader('AD,animals,animals'),
      'with empty rows and columns': `${afterHeader(',,').replaceAll('\n', ',,\n')},,,,\n\n`,
      'with a total and a note': `${CLEAN}Total,45,2715.75\nSource: the park service\n`,
      'with its header repeated': CLEAN.replace('1962', 'year,wolves,moose\n1962'),
      'with N/A': CLEAN.replace(',,', ',N/A,'),
      'with NA yet': CLEAN.replace(',,', ',NA yet,'),
      'with a dash': CLEAN.replace(',,', ',–,'),
      'with every cell quoted': CLEAN.replace(/[^,\n]+/g, '"$&"'),
    }),
  )('%s', (_, text) => expect(readTable(text).columns).toEqual(READ));

  test('with like names under two groups', () => {
    const { columns } = readTable(',Wolves,,Moose,\nyear,count,born,count,born\n1960,22,3,564,80\n1961,22,4,572,90');
    expect(columns.map(({ name }) => name)).toEqual([
      'year',
      'Wolves count',
      'Wolves born',
      'Moose count',
      'Moose born',
    ]);
  });

  test.each([
    ['Date,Count\n1 Jan 2020,5\n2 Jan 2020,6', ['Date', 'Count'], [5, 6]],
    ['Day,20,25\n1,3,4\n2,5,6', ['Day', '20', '25'], [4, 6]],
    ['#,Site,Depth\n1,east,4\n2,west,6', ['#', 'Site', 'Depth'], [4, 6]],
    ['Size,Count\nSmall,4\nAverage,6\nLarge,2\nTotal,12', ['Size', 'Count'], [4, 6, 2]],
    [`a${' '.repeat(200_000)}b\n1 2\n3 4`, ['a', 'b'], [2, 4]],
  ])('with cells that look like something else, %#', (text, names, last) => {
    const { columns } = readTable(text);
    expect([columns.map(({ name }) => name), columns.at(-1).values]).toEqual([names, last]);
  });

  test('with no header, a column of text, or one column of decimal commas', () => {
    expect(readTable('1,2.5\n2,3').columns.map(({ name }) => name)).toEqual(['Column 1', 'Column 2']);
    expect(readTable('bird,depth\nfortis,8.5\nscandens,9').columns[0].values).toEqual(['fortis', 'scandens']);
    expect(readTable('depth\n8,5\n9\nNA\n10,25').columns).toEqual([{ name: 'depth', values: [8.5, 9, null, 10.25] }]);
  });
});

test.each([
  ['year\tmoose\n1960\t1,564\n1961\t572', [1564, 572], [1.564, 572]],
  ['year;moose\n1960;1.564\n1961;572', [1.564, 572], [1564, 572]],
  ['moose\n950\n1,200\n870', [950, 1200, 870], [950, 1.2, 870]],
  ['depth\n8,5\n9,1', [5, 1], [8.5, 9.1]],
])('%j is asked about, and read as the answer says', (text, withPoint, withComma) => {
  expect(() => readTable(text)).toThrow(/decimal mark is a point or a comma/);
  expect(['.', ','].map((decimal) => readTable(text, { decimal }).columns.at(-1).values)).toEqual([
    withPoint,
    withComma,
  ]);
});

test.each([
  ['too many bytes', 'x'.repeat(1_000_001), /up to 1 MB/],
  ['too many rows', `a,b\n${'1,2\n'.repeat(5001)}`, /up to 5,000 rows/],
  ['a workbook', Buffer.from('PK\u0003\u0004\u0014\u0000'), /not a text file/],
  ['prose', 'Wolves eat moose.\nMoose eat fir.', /No column of numbers/],
  ['nothing', '', /No column of numbers/],
  ['an open quote', 'year,note\n1960,"cold\n1961,warm', /never closed/],
])('%s is refused with the cause', (_, input, cause) => expect(() => readTable(input)).toThrow(cause));

describe('picking columns', () => {
  const model = modelOfPreset(ecosystem, 'wolves-and-sheep');
  const picked = (text, picks = {}) =>
    dataFrom(readTable(text), { ...suggestPicks(readTable(text)), ...picks }, 'Mine');

  test('finds the years, puts them in order, and pairs each series with a species', () => {
    const data = matchedTo(model, picked('Wolves,Moose,Date\n20,500,1961\n22,600,1960\n21,?,1962'));
    expect(data.time.values).toEqual([1960, 1961, 1962]);
    expect(data.series).toEqual([
      { name: 'Wolves', values: [22, 20, 21], beside: 'wolf' },
      { name: 'Moose', values: [600, 500, null], beside: 'sheep' },
    ]);
  });

  test('names a repeated time and a value below 0, and can keep one group’s rows', () => {
    const text = 'year,site,count\n1960,east,1\n1960,west,2\n1961,east,3\n1961,west,-999';
    expect(() => picked(text)).toThrow('"year" has 1960 in more than one row');
    expect(() => picked(text, { only: { column: 1, text: 'west' } })).toThrow('"count" has -999');
    expect(picked(text, { only: { column: 1, text: 'east' } }).series[0].values).toEqual([1, 3]);
  });
});

describe('cycles', () => {
  const wave = (period, delay = 0, count = 61) =>
    Array.from({ length: count }, (_, time) => [time, 100 + 50 * Math.sin((2 * Math.PI * (time - delay)) / period)]);

  test.each([8, 12, 25])('a sine wave of period %i has that cycle length, and its lag either way', (period) => {
    expect(Math.abs(cycleLengthOf(wave(period)) - period)).toBeLessThan(0.3);
    expect(Math.abs(lagOf(wave(period), wave(period, 2)) - 2)).toBeLessThan(0.3);
    expect(Math.abs(lagOf(wave(period, 2), wave(period)) + 2)).toBeLessThan(0.3);
    expect(Math.abs(swingOf(wave(period, 0, 2 * period + 1)) - 98)).toBeLessThan(5);
  });

  test.each([
    [365, 7, 1],
    [2000, 12, 3],
    [5000, 30, 5],
  ])('%i points keep their cycle of %i and their lag of %i', (count, period, lag) => {
    expect(cycleLengthOf(wave(period, 0, count))).toBeCloseTo(period, 0);
    expect(lagOf(wave(period, 0, count), wave(period, lag, count))).toBeCloseTo(lag, 0);
  });

  test('a cycle on a rising trend is found, and noise seldom passes for one', () => {
    expect(cycleLengthOf(wave(10).map(([time, value]) => [time, value + 8 * time]))).toBeCloseTo(10, 0);
    const random = seeded(1);
    const noise = (count) => Array.from({ length: count }, (_, time) => [time, random.below(100)]);
    for (const count of [20, 40, 60])
      expect(Array.from({ length: 100 }, () => cycleLengthOf(noise(count))).filter(Boolean).length).toBeLessThan(12);
  });

  test('a flat line, a trend and a single hump have none', () => {
    const lines = [wave(10).map(([time]) => [time, 7]), wave(10).map(([time]) => [time, time]), wave(120)];
    expect(lines.map(cycleLengthOf)).toEqual([undefined, undefined, undefined]);
  });

  test('the hares that ship have their well-known cycle of ten years', () => {
    const [{ time, series }] = SHIPPED_DATA;
    expect(Math.round(cycleLengthOf(time.values.map((year, at) => [year, series[0].values[at]])))).toBe(10);
  });
});

describe('the gap', () => {
  const model = { series: [{ id: 'hare' }] };
  const data = {
    time: { values: [1900, 1901, 1903], ticksPerUnit: 2 },
    series: [{ values: [1, 4, 1], beside: 'hare' }],
  };
  const gapOf = (...counts) =>
    fitOf(
      model,
      data,
      counts.map((count) => [count]),
    );

  test('is 0 for a run of the same shape, whatever its scale and wherever it comes', () => {
    expect(gapOf(7, 7, 7, 10, 0, 40, 0, 0, 0, 10, 7)).toEqual({ gap: 0, start: 3, scales: [0.1] });
  });

  test('is the mean distance as a percent of the mean, and there is none for a run that is too short', () => {
    expect(gapOf(5, 5, 5, 5, 5, 5, 5).gap).toBeCloseTo((100 * (1 + 2 + 1)) / 6);
    expect(gapOf(0, 0, 0, 0, 0, 0, 0).gap).toBe(100);
    expect(gapOf(1, 2, 3)).toBeUndefined();
  });
});

test('richness counts the species that are there, and diversity is Simpson’s index of the animals', () => {
  const model = ecosystemFrom(meadow());
  const world = model.start({ seed: 1 });
  expect(model.series.map(({ id }) => id).slice(-2)).toEqual(['richness', 'diversity']);
  expect(valuesOf(model, world).slice(1)).toEqual([60, 8, 3, Number((1 - (60 / 68) ** 2 - (8 / 68) ** 2).toFixed(2))]);
  world.disturb({ kind: 'remove', species: 2, amount: 8 });
  expect(valuesOf(model, world).slice(-2)).toEqual([2, 0]);
});
