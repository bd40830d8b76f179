import { item } from '../../shared/item.ts';
import { pluralTerm } from '../../shared/models/terms.ts';
import type { Chart } from '../../shared/runs/chart.ts';
import { inWords, t } from '../../shared/text/message.ts';
import { capitalised, formatNumber } from '../../shared/text/wording.ts';
import type { Frame } from '../connection/replica.ts';

/** Returns the ticks, then each species' counts. A point that covers several ticks gives both its low and high. */
export function linesOf({ span, low, high, head, latest }: Chart): [ticks: number[], ...counts: number[][]] {
  const starts = item(low, 0).map((_, point) => point * span);
  const ticks = span === 1 ? starts : starts.flatMap((start) => [start, start + Math.min(span, head - start) / 2]);
  const lines = low.map((lows, species) => {
    const highs = item(high, species);
    const through = (least: number, point: number): number[] => {
      const most = item(highs, point);
      const falling = (highs[point - 1] ?? most) > (highs[point + 1] ?? most);
      return falling ? [most, least] : [least, most];
    };
    return [...(span === 1 ? lows : lows.flatMap(through)), item(latest, species)];
  });
  return [[...ticks, head], ...lines];
}

/** Returns the counts at a tick, as text. Where one point covers several ticks, it gives their range. */
export function countsAt({ span, low, high, head, latest }: Chart, tick: number): { when: string; counts: string[] } {
  if (tick >= head) return { when: t('common.tickNumber', { tick: head }), counts: latest.map(formatNumber) };
  const range = (least: number, most: number): string => [...new Set([least, most])].map(formatNumber).join('–');
  const point = Math.floor(tick / span);
  const [first, last] = [point * span, Math.min(head, (point + 1) * span) - 1];
  return {
    when:
      first === last ? t('common.tickNumber', { tick: first }) : t('chart.tickRange', { range: range(first, last) }),
    counts: low.map((lows, species) => range(item(lows, point), item(item(high, species), point))),
  };
}

export interface Moment {
  tick: number;
  text: string;
  /** The species that died out, if this moment is an extinction. */
  species?: number;
}

/** Returns the changes and extinctions of a run, in order. */
export function momentsOf({ chart, marks, model }: Frame): Moment[] {
  const extinctions = chart.turns
    .filter(({ alive, tick }) => !alive && tick > 0)
    .map(({ tick, species }) => ({
      tick,
      species,
      text: marks.some((mark) => mark.tick === tick)
        ? t('chart.noneLeft', { species: pluralTerm(item(model.species, species)) })
        : t('chart.diedOut', { species: pluralTerm(item(model.species, species)) }),
    }));
  return [...marks.map((mark) => ({ tick: mark.tick, text: capitalised(inWords(mark)) })), ...extinctions].sort(
    (a, b) => a.tick - b.tick,
  );
}
