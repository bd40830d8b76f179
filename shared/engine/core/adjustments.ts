// Wildlife alters some settings by itself: it scales starting counts down to fit a smaller board, and a loaded board decides
// its own size and counts. A room remembers what had been chosen, so that those values come back when they fit again.

import type { Params } from '../../models/parameters.ts';
import { type Adjustment, keys } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import type { Room } from './room.ts';

/** The room's settings as people chose them. A value that someone has set since it was adjusted stays as they set it. */
export function unadjustedParams({ state, code, chosenParams }: Room): Params {
  const adjustments = Object.entries(state.room(code).adjustments ?? {});
  const standing = adjustments.filter(([key, { adjusted }]) => chosenParams[key] === adjusted);
  return { ...chosenParams, ...Object.fromEntries(standing.map(([key, { chosen }]) => [key, chosen])) };
}

/** The settings for starting afresh from the gallery, which leaves behind any board that was loaded. */
export function paramsForRandomBoard(room: Room): Params {
  return room.timeline.run.grid === null ? room.chosenParams : unadjustedParams(room);
}

/** Replaces what the room remembers with every way in which `adjusted` differs from `chosen`. */
export function noteAdjustments(tx: Transaction, code: string, chosen: Params, adjusted: Params): void {
  const adjustments: Record<string, Adjustment> = {};
  for (const [key, value] of Object.entries(chosen))
    if (adjusted[key] !== value) adjustments[key] = { chosen: value, adjusted: adjusted[key] ?? value };
  tx.update(keys.room(code), { adjustments: Object.keys(adjustments).length > 0 ? adjustments : undefined });
}
