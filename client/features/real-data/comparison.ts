// Lays a run beside real data, as a figure and as measurements of both.

import { item } from '../../../shared/item.ts';
import type { Model, Series } from '../../../shared/models/model.ts';
import { seriesTerm, seriesTitle } from '../../../shared/models/series.ts';
import type { Figure, Panel } from '../../../shared/protocol/evidence.ts';
import type { Point } from '../../../shared/real-data/cycles.ts';
import { type Fit, partnersOf, ticksNeededFor } from '../../../shared/real-data/fit.ts';
import type { TimedData } from '../../../shared/real-data/real-data.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { INK } from '../../board/pen.ts';

/** The most dots of one series that are drawn, so that a snapshot stays small. */
const MOST_DRAWN = 1000;

/** One series of the data, and the stretch of the run that stands beside it, both in the data's time. */
export interface Pair {
  name: string;
  real: Point[];
  run?: { series: Series; points: Point[]; scale: number };
}

export function pairsOf(
  model: Model,
  data: TimedData,
  rows: readonly (readonly number[])[],
  fit: Fit | undefined,
): Pair[] {
  const { values: times, ticksPerUnit } = data.time;
  const partners = partnersOf(model, data);
  const stretch = fit ? rows.slice(fit.start, fit.start + ticksNeededFor(data) + 1) : [];
  return data.series.map(({ name, values }, at) => {
    const [place, scale] = [item(partners, at), fit?.scales[at]];
    const points = (): Point[] => stretch.map((row, tick) => [item(times, 0) + tick / ticksPerUnit, item(row, place)]);
    return {
      name: translated(name),
      real: values.flatMap((value, row): Point[] => (value === null ? [] : [[item(times, row), value]])),
      ...(scale !== undefined && { run: { series: item(model.series, place), points: points(), scale } }),
    };
  });
}

const thinned = (points: readonly Point[], most = MOST_DRAWN): Point[] =>
  points.filter((_, at) => at % Math.ceil(points.length / most) === 0);

const brief = (value: number): number => Number(value.toPrecision(7));

export function figureOfPairs(
  { name, time }: TimedData,
  pairs: readonly Pair[],
): Pick<Figure, 'title' | 'x' | 'panels' | 'legend'> {
  const panels = pairs.map(({ name: label, real, run }): Panel => {
    const line = thinned(run?.points ?? [], MOST_DRAWN / 4).map(
      ([at, value]): Point => [at, value * (run?.scale ?? 1)],
    );
    return {
      label,
      top: brief(1.08 * Math.max(...real.map(([, value]) => value), ...line.map(([, value]) => value))) || 1,
      dots: thinned(real).map(([x, y]) => ({ x, y, colour: INK })),
      lines: run ? [{ colour: run.series.colour, dash: 0, points: line.flat().map(brief) }] : [],
    };
  });
  return {
    title: translated(name),
    x: {
      label: translated(time.name),
      from: item(time.values, 0),
      to: item(time.values, time.values.length - 1),
      calendar: true,
    },
    panels,
    legend: pairs.flatMap(({ run }) =>
      run
        ? {
            colour: run.series.colour,
            dash: 0,
            label: t('data.scaledRun', { series: seriesTerm(run.series), scale: Number(run.scale.toPrecision(2)) }),
          }
        : [],
    ),
  };
}

export const nameInRun = (series: Series): string => t('data.inTheRun', { series: seriesTitle(series) });
