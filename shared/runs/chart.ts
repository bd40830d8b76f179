import { item } from '../item.ts';

const MOST_POINTS = 400;

/** A run's populations, in the same space however long the run is. */
export interface Chart {
  /** The newest tick, and its counts. They stand apart because a change at that tick can still alter them. */
  head: number;
  latest: number[];
  /** Ticks to a point. Point `p` covers ticks `p * span` up to the next point, or up to `head`. */
  span: number;
  /** By species and then by point. */
  low: number[][];
  high: number[][];
  /** Each time that a species vanished or came back. One that is absent from the start vanishes at tick 0. */
  turns: { tick: number; species: number; alive: boolean }[];
}

export function startChart(counts: readonly number[]): Chart {
  const empty = (): number[][] => counts.map(() => []);
  const chart: Chart = { head: 0, latest: [], span: 1, low: empty(), high: empty(), turns: [] };
  recordCounts(chart, 0, counts);
  return chart;
}

/** Takes the counts of the tick after the head, or new counts for the head itself. Earlier ticks are known already. */
export function recordCounts(chart: Chart, tick: number, counts: readonly number[]): void {
  if (tick < chart.head) return;
  if (tick > chart.head) foldHead(chart);
  chart.head = tick;
  chart.latest = counts.slice();
  while (chart.turns.at(-1)?.tick === tick) chart.turns.pop();
  counts.forEach((count, species) => {
    const wasAlive = chart.turns.findLast((turn) => turn.species === species)?.alive ?? true;
    if (wasAlive !== count > 0) chart.turns.push({ tick, species, alive: count > 0 });
  });
}

function foldHead(chart: Chart): void {
  if (chart.head === chart.span * MOST_POINTS) {
    chart.span *= 2;
    chart.low = chart.low.map((points) => inPairs(points, Math.min));
    chart.high = chart.high.map((points) => inPairs(points, Math.max));
  }
  const point = Math.floor(chart.head / chart.span);
  chart.latest.forEach((count, species) => {
    const [low, high] = [item(chart.low, species), item(chart.high, species)];
    low[point] = Math.min(low[point] ?? count, count);
    high[point] = Math.max(high[point] ?? count, count);
  });
}

function inPairs(points: number[], merge: (a: number, b: number) => number): number[] {
  return Array.from({ length: points.length / 2 }, (_, at) => merge(item(points, 2 * at), item(points, 2 * at + 1)));
}

/**
 * A copy that ends at or shortly before `tick`, on a whole point. The caller records the ticks from its head on,
 * starting with the head. Where only a few coarse points would be left, it goes back to tick 0 to be drawn finely.
 */
export function cutChart(chart: Chart, tick: number): Chart {
  const whole = Math.floor(tick / chart.span);
  const points = chart.span > 1 && whole < MOST_POINTS / 10 ? 0 : whole;
  const head = points * chart.span;
  const cut = (series: number[][]): number[][] => series.map((values) => values.slice(0, points));
  const turns = chart.turns.filter((turn) => turn.tick < head);
  return { head, latest: [], span: points ? chart.span : 1, low: cut(chart.low), high: cut(chart.high), turns };
}
