import type { Message } from '../text/message.ts';
import { message } from '../text/message.ts';
import type { Model } from './model.ts';
import { type Params, whole } from './parameters.ts';

/** Parameters made to fit their board, with a word on it if that took anything. They suited a board of `sizeBefore`. */
export function fitToBoard(model: Model, params: Params, sizeBefore: number): { params: Params; notes: Message[] } {
  const scaled = model.fit?.(params, sizeBefore);
  if (!scaled) return { params, notes: [] };
  return {
    params: { ...params, ...scaled },
    notes: [message('warning.scaledCounts', { size: whole(params, 'size') })],
  };
}
