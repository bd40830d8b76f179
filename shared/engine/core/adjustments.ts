// Wildlife alters some settings by itself: it scales starting counts down to fit a smaller board, and a loaded board decides
// its own size and counts. A room remembers what had been chosen, so that those values come back when they fit again.

import type { Params } from '../../models/parameters.ts';
import { type Adjustment, keys } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import type { Room } from './room.ts';

/** Returns the room's settings as people chose them. A value that was set after its adjustment stays as it was set. */
export function unadjustedParams({ state, code, chosenParams }: Room): Params {
  const adjustments = Object.entries(state.room(code).adjustments ?? {});
  const stillInForce = adjustments.filter(([key, { adjusted }]) => chosenParams[key] === adjusted);
  return { ...chosenParams, ...Object.fromEntries(stillInForce.map(([key, { chosen }]) => [key, chosen])) };
}

/** Returns the settings for a fresh start from the gallery, without the adjustments that a loaded board made. */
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
