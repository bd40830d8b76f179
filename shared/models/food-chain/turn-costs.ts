// Estimates the most that one animal's turn can cost, in the units of `workload.ts`.

import { item } from '../../item.ts';
import type { TurnCost } from '../model.ts';
import { numberValue, type Params } from '../parameters.ts';
import { CROWDING_REACH, traitsOf } from './parameters.ts';
import { SHORT_REACH } from './prey-index.ts';
import { KINDS, nameOf } from './species.ts';

/** The fixed cost of a turn: being shuffled, moved and checked for hunger. */
const TURN = 70;
/** The cost of finding a free neighbouring square and making a young. */
const BIRTH = 20;
/** The cost of gathering the prey in reach and choosing one. */
const HUNT = 40;
/** The cost of finding the nearest prey in each of four lines, before moving and again after. */
const SIGHTING = 900;
/** The cost of each level of `PreyIndex`, on which a long reach searches some blocks on each side. */
const INDEX_LEVEL = 150;

export function turnCostsOf(params: Params): TurnCost[] {
  const traits = traitsOf(params);
  const levels = Math.ceil(Math.log2(numberValue(params, 'size'))) + 1;
  return KINDS.map(({ species, moves, diet, shoots }): TurnCost => {
    const reach = item(traits.reach, species);
    const crowding = item(traits.crowding, species) > 0 ? (2 * CROWDING_REACH + 1) ** 2 : 0;
    const living = TURN + moves.length + (item(traits.breed, species) > 0 ? BIRTH + crowding : 0);
    if (diet.length === 0) return { work: living };
    if (shoots !== undefined) return { work: living + SIGHTING };
    if (reach <= SHORT_REACH) return { work: living + HUNT + (2 * reach + 1) ** 2 };
    return { work: living + HUNT + INDEX_LEVEL * levels, costliestSetting: `reach.${nameOf(species)}` };
  });
}
