// Estimates the most that one animal's turn can cost, in the units of `workload.ts`.

import type { TurnCost } from '../model.ts';
import { CROWDING_REACH } from './traits.ts';
import { type AnimalSpecies, type Ecosystem, eats } from './web.ts';

/** The fixed cost of a turn: being shuffled, lifted, put down and booked. */
const TURN = 90;
/** The cost of looking at the four neighbouring squares and stepping onto one. */
const MOVE = 6;
/** The cost of picking prey out of a crowded square. */
const KILL = 80;
/** The cost of a birth. A young costs a turn's worth to make, and then weighs on every copy of the board. */
const BIRTH = 100;

/** The costs of finding a mate, of drawing one of a young's genes, and of carrying one gene's family in every copy of the board. */
const [MATING, DRAWING, GENE] = [400, 200, 40];

export function turnCostsOf({ species }: Ecosystem): TurnCost[] {
  return species.map((one) => {
    if (one.kind === 'plant') return { work: 0 };
    const hunts = species.some((food) => food.kind === 'animal' && eats(one, food.id));
    const isHunted = species.some((other) => eats(other, one.id));
    const crowding = one.crowding > 0 ? (2 * CROWDING_REACH + 1) ** 2 : 0;
    const mating = one.genes
      ? Math.ceil(((MATING + DRAWING * one.genes.length) * one.breed) / 100) + GENE * one.genes.length
      : 0;
    const living =
      TURN + mating + MOVE * one.speed + (hunts ? KILL : 0) + Math.ceil((BIRTH * one.breed) / 100) + crowding;
    // Before each move it searches for food and, if anything eats it, for danger.
    const searching = one.speed * squaresInSight(one) * (isHunted ? 2 : 1);
    return { work: living + searching, costliestSetting: searching > living ? `sight.${one.id}` : undefined };
  });
}

/** Counts the squares in an animal's sight. A sight of 1 adds none, since each move looks at those anyway. */
const squaresInSight = ({ sight }: AnimalSpecies): number => (sight > 1 ? 2 * sight * (sight + 1) : 0);
