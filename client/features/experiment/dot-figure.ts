import { item } from '../../../shared/item.ts';
import type { Series as Measured } from '../../../shared/models/model.ts';
import type { Figure, Pooled } from '../../../shared/protocol/evidence.ts';
import { type Axes, describeMeasure, quartilesOf } from '../../../shared/runs/experiment.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { capitalised } from '../../../shared/text/wording.ts';

export interface Series {
  colour: string;
  runs: readonly Pooled[];
}

interface DotFigure {
  axes: Axes;
  setting: string;
  measured: Measured;
  /** The values of the setting in ascending order, including any that has no run yet. */
  values: readonly number[];
  series: readonly Series[];
}

/** Builds a figure with a dot for each run, in the order given, and each value's median and interquartile range. */
export function dotFigure({
  axes,
  setting,
  measured,
  values,
  series,
}: DotFigure): Pick<Figure, 'title' | 'x' | 'panels' | 'spans' | 'changes'> {
  const { measure, ticks } = axes;
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const gap = Math.min(most - least || 1, ...values.slice(1).map((value, at) => value - item(values, at)));
  const lane = Math.min(gap * 0.8, (most - least || 1) / 6) / series.length;
  const middle = (at: number): number => (at - (series.length - 1) / 2) * lane;
  // Each seed has a fixed sideways jitter, so that equal results do not hide one another.
  const aside = (seed: number): number => (((seed * 0.618) % 1) - 0.5) * lane * 0.6;
  const dots = series.flatMap(({ colour, runs }, at) =>
    runs.map(([value, seed, result]) => ({
      x: value + middle(at) + aside(seed),
      y: result ?? ticks,
      colour,
      ...(result === null && { hollow: true }),
    })),
  );
  const boxes = series.flatMap(({ colour, runs }, at) =>
    values.flatMap((value) => {
      const results = runs.filter((run) => run[0] === value).map((run) => run[2]);
      if (results.length === 0) return [];
      const { low, median, high } = quartilesOf(measure, results);
      return { x: value + middle(at), low: low ?? ticks, median: median ?? ticks, high: high ?? ticks, colour };
    }),
  );
  const label = capitalised(inWords(describeMeasure(measured, measure)));
  const margin = Math.max(lane * series.length, (most - least) / 12);
  return {
    title: t('experiment.measureWithDuration', { label, ticks }),
    x: {
      label: setting,
      from: least - margin,
      to: most + margin,
      marks: values.length <= 10 ? [...values] : undefined,
    },
    panels: [
      {
        label: measure.what === 'survival' ? `${label} (%)` : label,
        top: Math.ceil(Math.max(measured.isCount ? 5 : 0.5, ...dots.map(({ y }) => y)) * 1.08),
        lines: [],
        dots,
        boxes,
      },
    ],
    spans: [],
    changes: [],
  };
}

export function describeDots({ measure }: Axes): string {
  if (measure.what === 'survival') return t('experiment.survivalLegend');
  return t('experiment.dotLegend', { hollow: measure.what === 'extinction' });
}
