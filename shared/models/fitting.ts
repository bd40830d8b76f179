import { clamp } from '../clamp.ts';
import { type Message, message } from '../text/message.ts';
import type { Model } from './model.ts';
import { numberValue, type Params } from './parameters.ts';
import { resolveParams } from './setup.ts';
import { loadAtStart } from './workload.ts';

/** Scales parameters that suited a board of `sizeBefore` to fit their own board, with a note if any changed. */
export function fitToBoard(model: Model, params: Params, sizeBefore: number): { params: Params; notes: Message[] } {
  const scaled = model.fit?.(params, sizeBefore);
  if (!scaled) return { params, notes: [] };
  return {
    params: { ...params, ...scaled },
    notes: [message('warning.scaledCounts', { size: numberValue(params, 'size') })],
  };
}

/**
 * Estimates the size of board that these starting counts were chosen for. That is not always the size that the room
 * has, since a board can be enlarged without adding animals, or have been shrunk already.
 */
export function sizeThatSuits(model: Model, params: Params, present: number): number {
  const usual = resolveParams(model, {});
  const animalsIn = (values: Params): number =>
    loadAtStart(model, values).counts.reduce((sum, count) => sum + count, 0);
  const usualSize = numberValue(usual, 'size');
  const atUsualDensity = usualSize * Math.sqrt(animalsIn(params) / Math.max(1, animalsIn(usual)));
  return clamp(Math.round(atUsualDensity), usualSize, present);
}
