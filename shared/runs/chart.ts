import { item, lastWhere } from '../item.ts';
import { survivorsOf } from '../models/extinction.ts';
import type { Sample } from '../models/series.ts';

const MOST_POINTS = 400;

/** A run's population counts, downsampled so that they take the same space however long the run is. */
export interface Chart {
  /** The newest tick and its counts. They are kept out of the points, since a change at that tick can alter them. */
  head: number;
  latest: number[];
  /** The number of ticks in a point. Point `p` covers ticks `p * span` up to the next point, or up to `head`. */
  span: number;
  /** By series and then by point. */
  low: number[][];
  high: number[][];
  /** Each time that a species died out or was brought back. One that is absent from the start has a turn at tick 0. */
  turns: { tick: number; species: number; alive: boolean }[];
}

/** A chart that waits for the counts of tick 0. */
export function emptyChart(seriesCount: number): Chart {
  const empty = (): number[][] => Array.from({ length: seriesCount }, () => []);
  return { head: 0, latest: [], span: 1, low: empty(), high: empty(), turns: [] };
}

/** Takes the counts of the tick after the head, or new counts for the head itself. Earlier ticks are known already. */
export function recordSample(chart: Chart, tick: number, { counts, dormant, extras = [] }: Sample): void {
  if (tick < chart.head) return;
  if (tick > chart.head) foldHead(chart);
  chart.head = tick;
  chart.latest = counts.concat(extras);
  while (chart.turns.at(-1)?.tick === tick) chart.turns.pop();
  survivorsOf({ counts, dormant }).forEach((alive, species) => {
    const wasAlive = lastWhere(chart.turns, (turn) => turn.species === species)?.alive ?? true;
    if (wasAlive !== alive) chart.turns.push({ tick, species, alive });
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
 * Returns a copy that ends on a whole point, at or shortly before `tick`. The caller records the ticks from its head
 * on. If only a few coarse points would be left, the copy is empty, so that it is redrawn finely from tick 0.
 */
export function cutChart(chart: Chart, tick: number): Chart {
  const whole = Math.floor(tick / chart.span);
  if (chart.span > 1 && whole < MOST_POINTS / 10) return emptyChart(chart.low.length);
  return endChart(chart, whole * chart.span, []);
}

/** The low and the high of each species in the chart's last point, if that point is not complete. */
export type OpenPoint = [low: number, high: number][];

export function openPointOf({ head, span, low, high }: Chart): OpenPoint {
  const point = Math.floor(head / span);
  return head % span === 0 ? [] : low.map((lows, species) => [item(lows, point), item(item(high, species), point)]);
}

/** Returns a copy whose head is the earlier tick `head`. The caller records that tick's counts. */
export function endChart({ span, low, high, turns }: Chart, head: number, open: OpenPoint): Chart {
  const cut = (series: number[][], side: 0 | 1): number[][] =>
    series.map((values, species) => values.slice(0, Math.floor(head / span)).concat(open[species]?.[side] ?? []));
  return {
    head,
    latest: [],
    span,
    low: cut(low, 0),
    high: cut(high, 1),
    turns: turns.filter(({ tick }) => tick < head),
  };
}

/** Returns the part of a chart that is missing from a copy whose head is the earlier tick `head`. */
export function chartSince(chart: Chart, head: number): Chart {
  const rest = (series: number[][]): number[][] => series.map((values) => values.slice(Math.floor(head / chart.span)));
  return {
    ...chart,
    low: rest(chart.low),
    // A point that covers one tick has the same low and high, so the highs are left out.
    high: chart.span === 1 ? [] : rest(chart.high),
    turns: chart.turns.filter(({ tick }) => tick >= head),
  };
}

/** Joins an old copy to its missing part from `chartSince`. The points may have been merged in pairs since then. */
export function joinCharts(old: Chart, rest: Chart): Chart {
  const whole = Math.floor(old.head / rest.span);
  const join = (side: 'low' | 'high', merge: (a: number, b: number) => number): number[][] =>
    old[side].map((values, species) => {
      let points = values.slice(0, (whole * rest.span) / old.span);
      while (points.length > whole) points = inPairs(points, merge);
      return points.concat(item(rest.span === 1 ? rest.low : rest[side], species));
    });
  const turns = old.turns.filter(({ tick }) => tick < old.head).concat(rest.turns);
  return { ...rest, low: join('low', Math.min), high: join('high', Math.max), turns };
}
