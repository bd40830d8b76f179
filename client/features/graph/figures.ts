// Builds the two graphs of a run as figures.

import { item } from '../../../shared/item.ts';
import type { GRAPH_SCALES } from '../../../shared/lessons/lesson.ts';
import type { Series } from '../../../shared/models/model.ts';
import { hasValue, seriesTerm, seriesTitle } from '../../../shared/models/series.ts';
import type { Figure, Line, Panel } from '../../../shared/protocol/evidence.ts';
import { t } from '../../../shared/text/message.ts';
import { MUTED } from '../../board/pen.ts';
import type { Rows } from './exact-counts.ts';

/** The limit on points across all of a figure's lines, so that a snapshot stays small. */
const MOST_POINTS = 1500;

export type Span = readonly [from: number, to: number];
export type Scale = (typeof GRAPH_SCALES)[number];

export const SCALE_NAMES: Record<Scale, string> = {
  shared: t('graph.oneScale'),
  separate: t('graph.separate'),
  log: t('graph.logarithmic'),
};

export interface LabelledRun {
  label: string;
  rows: Rows;
}

/** Downsamples a series to about `most` points. Each group of ticks keeps its minimum and maximum, so peaks survive. */
function thinned(rows: Rows, about: Series, series: number, [from, last]: Span, most: number): number[] {
  const to = Math.min(last, rows.length - 1);
  const stride = to - from < most ? 1 : Math.ceil((2 * (to - from + 1)) / most);
  const at = (tick: number): number => item(item(rows, tick), series);
  const points: number[] = [];
  for (let start = from; start <= to; start += stride) {
    let [low, high] = [start, start];
    for (let tick = start; tick <= Math.min(to, start + stride - 1); tick++) {
      if (at(tick) < at(low)) low = tick;
      if (at(tick) > at(high)) high = tick;
    }
    for (const tick of new Set([Math.min(low, high), Math.max(low, high)]))
      if (hasValue(about, item(rows, tick))) points.push(tick, at(tick));
  }
  return points;
}

const greatestOf = (lines: readonly Line[], axis: 0 | 1, least: number): number =>
  lines.reduce(
    (most, { points }) => points.reduce((top, value, at) => (at % 2 === axis ? Math.max(top, value) : top), most),
    least,
  ) * 1.08;

/** A scale reaches at least this far, before a margin is added and it is rounded up to a whole number. */
const leastTop = ({ isCount }: Series): number => (isCount ? 5 : 0.5);

const legendOfRuns = (runs: readonly LabelledRun[]): Figure['legend'] =>
  runs.length > 1 ? runs.map(({ label }, dash) => ({ label, dash, colour: MUTED })) : [];

type Drawn = Pick<Figure, 'title' | 'x' | 'panels' | 'legend'>;

/** Plots the counts over time. `shown` holds indices into `all`. */
export function overTime(
  all: readonly Series[],
  shown: number[],
  runs: readonly LabelledRun[],
  span: Span,
  scale: Scale,
): Drawn {
  const most = Math.min(500, MOST_POINTS / (shown.length * runs.length));
  const nameOf = (series: number): string => seriesTitle(item(all, series));
  const panel = (label: string, places: number[]): Panel => {
    const lines = places.flatMap((series) =>
      runs.map(
        ({ rows }, dash): Line => ({
          dash,
          colour: item(all, series).colour,
          marker: series,
          points: thinned(rows, item(all, series), series, span, most),
        }),
      ),
    );
    const first = item(all, item(places, 0));
    return {
      label,
      lines,
      top: first.most ?? Math.ceil(greatestOf(lines, 1, leastTop(first))),
      log: scale === 'log' && first.isCount,
    };
  };
  // Only counts have the same unit, so every other series has a panel of its own.
  const together = scale === 'separate' ? [] : shown.filter((series) => item(all, series).isCount);
  const apart = shown.filter((series) => !together.includes(series));
  const sharedLabel = scale === 'log' ? t('graph.logarithmicCountAxis') : t('graph.countAxis');
  return {
    title: t('common.populationsOverTime'),
    x: { label: t('common.tick'), from: span[0], to: span[1] },
    panels: [
      ...(together.length > 0 ? [panel(sharedLabel, together)] : []),
      ...apart.map((series) => panel(nameOf(series), [series])),
    ],
    legend: [
      ...shown.map((series) => ({ label: nameOf(series), colour: item(all, series).colour, dash: 0, marker: series })),
      ...legendOfRuns(runs),
    ],
  };
}

/** Plots one series against another. A dot marks where the first run is at `tick`. */
export function phasePlot(
  all: readonly Series[],
  [prey, predator]: [number, number],
  runs: readonly LabelledRun[],
  [from, to]: Span,
  tick: number,
): Drawn {
  const [across, up] = [item(all, prey), item(all, predator)];
  const stride = Math.ceil(((to - from + 1) * runs.length) / MOST_POINTS);
  const lines = runs.map(({ rows }, dash): Line => {
    const points: number[] = [];
    for (let at = from; at <= Math.min(to, rows.length - 1); at += stride)
      points.push(item(item(rows, at), prey), item(item(rows, at), predator));
    return { dash, points, colour: dash === 0 ? up.colour : MUTED };
  });
  const now = tick >= from && tick <= to ? runs[0]?.rows[tick] : undefined;
  const dots = now ? [{ x: item(now, prey), y: item(now, predator), colour: '#c8001e' }] : [];
  return {
    title: t('graph.phasePlotTitle', { up: seriesTerm(up), across: seriesTerm(across) }),
    x: { label: seriesTitle(across), from: 0, to: Math.ceil(greatestOf(lines, 0, leastTop(across))) },
    panels: [{ label: seriesTitle(up), top: Math.ceil(greatestOf(lines, 1, leastTop(up))), lines, dots }],
    legend: legendOfRuns(runs).map((entry, at) => ({ ...entry, colour: item(lines, at).colour })),
  };
}
