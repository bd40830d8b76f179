import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import type { Series } from '../../../shared/models/model.ts';
import { hasValue, roundTo, seriesTerm, seriesTitle } from '../../../shared/models/series.ts';
import { type Summary, summarise } from '../../../shared/statistics.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { NumberField } from '../../controls/form.tsx';
import { formatSigned } from '../../controls/signed-number.ts';
import { Headings } from '../definitions/headings.tsx';
import { Measured } from '../questions/into-answer.tsx';
import type { Rows } from './exact-counts.ts';
import type { Span } from './figures.ts';

export const spanLabel = (spans: readonly Span[], at: number): string =>
  spans.length > 1 ? (at === 0 ? t('graph.before') : t('graph.after')) : '';

const valuesOf = ({ mean, least, greatest, change }: Summary, { decimals }: Series): number[] => [
  Number(mean.toFixed(decimals + 1)),
  least,
  greatest,
  roundTo(change, decimals),
];

/** Writes the measurements out. The last is a change, so it has a sign. */
const inFigures = (values: number[]): string[] =>
  values.map((value, at) => (at < 3 ? formatNumber(value || 0) : formatSigned(value)));

export interface SpanSummary {
  series: Series;
  span: Span;
  label: string;
  /** The mean, the least, the greatest and the change, as numbers and as they are shown. */
  values: number[];
  figures: string[];
}

/** Summarises each shown series over each span. A span is clipped to the run, and is left out if it lies beyond it. */
export function measure(all: readonly Series[], shown: number[], rows: Rows, spans: readonly Span[]): SpanSummary[] {
  return shown.flatMap((place) =>
    spans.flatMap(([from, last], at) => {
      const span = [from, Math.min(last, rows.length - 1)] as const;
      const known = rows.slice(span[0], span[1] + 1).filter((row) => hasValue(item(all, place), row));
      if (known.length === 0) return [];
      const values = valuesOf(summarise(known, place, 0, known.length - 1), item(all, place));
      return {
        series: item(all, place),
        span,
        label: spanLabel(spans, at),
        values,
        figures: inFigures(values),
      };
    }),
  );
}

export function describeMeasured({
  series,
  span: [from, to],
  figures: [mean = '', least = '', greatest = '', change = ''],
}: SpanSummary): string {
  return t('graph.spanSummary', { species: seriesTerm(series), from, to, mean, least, greatest, change });
}

export function SpanTable({ measured }: { measured: SpanSummary[] }): VNode {
  const names = [t('graph.mean'), t('graph.least'), t('graph.greatest'), t('graph.netChange')];
  return (
    <table class="numbers" aria-label={t('graph.measurements')}>
      <Headings of={[t('common.species'), ...names]} />
      <tbody>
        {measured.map(({ series, span, label, values, figures }) => (
          <tr key={series.id + label}>
            <th scope="row">
              <bdi>{seriesTitle(series)}</bdi>{' '}
              <small>{label || `${formatNumber(span[0])}–${formatNumber(span[1])}`}</small>
            </th>
            {figures.map((figure, at) => (
              <td key={at}>
                <Measured
                  value={item(values, at)}
                  sentence={t('graph.oneMeasurement', {
                    series: seriesTitle(series),
                    from: span[0],
                    to: span[1],
                    name: item(names, at).toLowerCase(),
                    figure,
                  })}
                >
                  {figure}
                </Measured>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Shows fields for typing the exact ends of each span. */
export function SpanFields({
  spans,
  head,
  onChange,
}: {
  spans: readonly Span[];
  head: number;
  onChange(spans: Span[]): void;
}): VNode {
  return (
    <>
      {spans.map(([from, to], at) => {
        const name = spanLabel(spans, at) || t('graph.span');
        const set = (span: Span): void => onChange(spans.map((other, place) => (place === at ? span : other)));
        return (
          <div key={at} class="row bottoms">
            <NumberField
              label={t('graph.spanStartLabel', { name })}
              range={{ min: 0, max: head }}
              value={from}
              onChange={(tick = from) => set([tick, to])}
            />
            <NumberField
              label={t('graph.spanEndLabel', { name })}
              range={{ min: 0, max: head }}
              value={to}
              onChange={(tick = to) => set([from, tick])}
            />
            <Button
              icon={close}
              label={t('graph.removeSpan', { from })}
              onClick={() => onChange(spans.filter((_, place) => place !== at))}
            />
            <Fault text={from > to ? t('graph.spanReversed') : undefined} />
          </div>
        );
      })}
    </>
  );
}
