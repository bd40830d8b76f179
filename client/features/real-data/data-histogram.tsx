// Shows real measurements of individuals, such as beak depths, as a histogram in their own units.

import '../../chart/histogram.css';
import type { VNode } from 'preact';
import type { DataSeries, RealData } from '../../../shared/real-data/real-data.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { marksBetween } from '../../chart/scale.ts';
import { useRoom } from '../room/room-client.ts';
import { realDataIn } from './chosen-data.ts';

const MOST_BARS = 14;

const brief = (value: number): number => Number(value.toPrecision(3));

/** Shows this screen's real measurements, if it has any. */
export function ChosenHistograms(): VNode | null {
  const data = realDataIn(useRoom());
  return data && !data.time ? <DataHistograms data={data} /> : null;
}

export function DataHistograms({ data }: { data: RealData }): VNode {
  return (
    <>
      {data.series.map((series, at) => (
        <DataHistogram key={at} title={translated(data.name)} series={series} />
      ))}
    </>
  );
}

function DataHistogram({ title, series }: { title: string; series: DataSeries }): VNode {
  const values = series.values.filter((value) => value !== null);
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const [first = 0, second = first + 1] = greatest > least ? marksBetween(0, greatest - least, MOST_BARS - 2) : [];
  const step = second - first;
  // Each bar counts the values that are nearest to it, as a trait's bars do.
  const barOf = (value: number): number => Math.round(value / step);
  const bars = Array.from({ length: barOf(greatest) - barOf(least) + 1 }, (_, at) => {
    const bar = barOf(least) + at;
    return {
      value: Number((bar * step).toPrecision(12)),
      count: values.filter((value) => barOf(value) === bar).length,
    };
  });
  const top = Math.max(...bars.map(({ count }) => count));
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return (
    <figure class="histogram" data-testid="data-histogram">
      <figcaption dir="auto">
        <b>{t('data.realValues', { title, name: translated(series.name) })}</b>{' '}
        {t('data.histogramSummary', { count: values.length, mean: brief(mean), least, greatest })}
      </figcaption>
      <ol>
        {bars.map(({ value, count }, at) => (
          <li key={value} title={t('data.barInWords', { value, count })}>
            <span class="unseen">{t('data.barInWords', { value, count })}</span>
            <div aria-hidden="true">
              <i data-group="1" style={{ height: `${(100 * count) / top}%` }} />
            </div>
            <small aria-hidden="true">{at % 3 === 0 && formatNumber(value)}</small>
          </li>
        ))}
      </ol>
    </figure>
  );
}
