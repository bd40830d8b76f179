import { expect, test } from 'vitest';
import { placeLabels, spreadOut } from '../../client/chart/labels.ts';
import { markedPoints, markerOf } from '../../client/chart/markers.ts';
import { marksBetween } from '../../client/chart/scale.ts';

test('twelve lines of one colour can all be told apart, and their markers do not stand on one another', () => {
  const series = Array.from({ length: 12 }, (_, at) => at);
  expect(new Set(series.map((at) => JSON.stringify(markerOf(at, '#000000')))).size).toBe(12);
  const places = Array.from({ length: 300 }, (_, at) => at);
  const marked = series.map((at) => markedPoints(places, at, 12, 90));
  expect(marked.every(({ length }) => length >= 3)).toBe(true);
  expect(new Set(marked.flat()).size).toBe(marked.flat().length);
});

test('pictures at the ends of lines are moved apart, and stay in the plot', () => {
  expect(spreadOut([0, 50, 52, 99, 100], 10, 5, 95)).toEqual([5, 50, 60, 85, 95]);
});

test('a label takes its first free place, and is left out if it has none', () => {
  const at = (left) => ({ left, top: 0, width: 10, height: 10 });
  expect(placeLabels([[at(5), at(10)], [at(15)], [at(20)]], [at(0)])).toEqual([at(10), undefined, at(20)]);
});

test('an axis has at least two marks, however little room there is', () => {
  for (let top = 1; top < 3000; top += 7) expect(marksBetween(0, top, 1).length, `0 to ${top}`).toBeGreaterThan(1);
  expect(marksBetween(0, 486, 1)).toEqual([0, 200, 400]);
});
