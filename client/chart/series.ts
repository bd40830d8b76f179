import { item } from '../../shared/item.ts';
import type { Chart } from '../../shared/runs/chart.ts';
import { capitalised } from '../../shared/wording.ts';
import type { Frame } from '../connection/replica.ts';

/** Ticks, and then a line for each species. A point that covers several ticks is drawn through its low and its high. */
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

export interface Moment {
  tick: number;
  text: string;
  /** Set for an extinction. */
  species?: number;
}

/** The changes and extinctions of a run, in order. */
export function momentsOf({ chart, marks, model }: Frame): Moment[] {
  const extinctions = chart.turns
    .filter(({ alive, tick }) => !alive && tick > 0)
    .map(({ tick, species }) => ({
      tick,
      species,
      text: `${capitalised(item(model.species, species).plural)} died out`,
    }));
  return [...marks, ...extinctions].sort((a, b) => a.tick - b.tick);
}
