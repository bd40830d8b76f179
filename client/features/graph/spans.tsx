import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import type { Species } from '../../../shared/models/model.ts';
import { type Summary, summarise } from '../../../shared/runs/statistics.ts';
import { capitalised, formatNumber } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { NumberField } from '../../controls/form.tsx';
import type { Rows } from './exact-counts.ts';
import type { Span } from './figures.ts';

export const spanLabel = (spans: readonly Span[], at: number): string =>
  spans.length > 1 ? (at === 0 ? 'Before' : 'After') : '';

const inFigures = ({ mean, least, greatest, change }: Summary): string[] => [
  ...[mean.toFixed(1), least, greatest].map((value) => formatNumber(Number(value))),
  `${change < 0 ? '−' : change > 0 ? '+' : ''}${formatNumber(Math.abs(change))}`,
];

export interface Measured {
  species: Species;
  span: Span;
  label: string;
  figures: string[];
}

/** By species, and then by span. A span is cut to the ticks that there are, and one beyond them is left out. */
export function measure(all: readonly Species[], shown: number[], rows: Rows, spans: readonly Span[]): Measured[] {
  return shown.flatMap((place) =>
    spans.flatMap(([from, last], at) => {
      const span = [from, Math.min(last, rows.length - 1)] as const;
      if (span[0] > span[1]) return [];
      return {
        species: item(all, place),
        span,
        label: spanLabel(spans, at),
        figures: inFigures(summarise(rows, place, ...span)),
      };
    }),
  );
}

export function describeMeasured({
  species,
  span: [from, to],
  figures: [mean, least, greatest, change],
}: Measured): string {
  return `${capitalised(species.plural)}, ticks ${formatNumber(from)} to ${formatNumber(to)}: mean ${mean}, least ${least}, greatest ${greatest}, change ${change}`;
}

export function SpanTable({ measured }: { measured: Measured[] }): VNode {
  return (
    <table class="numbers" aria-label="Measurements">
      <thead>
        <tr>
          {['Species', 'Mean', 'Least', 'Greatest', 'End − start'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {measured.map(({ species, span, label, figures }) => (
          <tr key={species.id + label}>
            <th scope="row">
              <bdi>{capitalised(species.plural)}</bdi>{' '}
              <small>{label || `${formatNumber(span[0])}–${formatNumber(span[1])}`}</small>
            </th>
            {figures.map((figure, at) => (
              <td key={at}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The ends of each span, for typing them exactly. */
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
        const name = spanLabel(spans, at) || 'Span';
        const set = (span: Span): void => onChange(spans.map((other, place) => (place === at ? span : other)));
        return (
          <div key={at} class="row bottoms">
            <NumberField
              label={`${name}: from tick`}
              range={{ min: 0, max: head }}
              value={from}
              onChange={(tick = from) => set([tick, to])}
            />
            <NumberField
              label={`${name}: to tick`}
              range={{ min: 0, max: head }}
              value={to}
              onChange={(tick = to) => set([from, tick])}
            />
            <Button
              icon={close}
              label={`Remove the span from tick ${from}`}
              onClick={() => onChange(spans.filter((_, place) => place !== at))}
            />
            <Fault text={from > to ? 'This span ends before it begins, so it measures nothing.' : undefined} />
          </div>
        );
      })}
    </>
  );
}
