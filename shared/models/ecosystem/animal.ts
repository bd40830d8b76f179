import type { Life } from '../players.ts';
import { NOTHING } from '../scene.ts';
import type { Kind } from './kinds.ts';

/** What an animal spends and gains, which changes only with the settings. `gains` is in the order of its kind's foods. */
export interface Needs {
  upkeep: number;
  gains: number[];
  /** A bitmask of the foods that give it anything. */
  diet: number;
}

/** What is remembered of an animal by its young. It leads to no other animal, so that no chain of forebears is kept. */
export interface Forebear {
  id: number;
  codes: readonly number[];
  values: readonly number[];
}

export type Pair = readonly [Forebear, Forebear] | undefined;

export interface Genome {
  own: Forebear;
  values: readonly number[];
  look: number;
  /** Its parents, its first parent's parents and its second's. An animal that was placed has none. */
  family: readonly [Pair, Pair, Pair];
}

export class Animal {
  age = 0;
  meals = 0;
  lastMeal = NOTHING;
  /** The direction of its latest move: 0 is up, and so on clockwise. */
  direction = 3;
  /** The record of the player who controls this animal, if there is one. */
  life: Life | undefined = undefined;
  genome: Genome | undefined = undefined;
  /** Set only if its genes change what it spends or gains. */
  needs: Needs | undefined = undefined;

  // These fields record how the animal moved in the latest tick, and the event that killed it, if any.
  from: number;
  rows = 0;
  cols = 0;
  fate = NOTHING;
  takenBy: Animal | undefined = undefined;

  /** The index of its node in the field's linked lists. */
  node = 0;

  constructor(
    readonly id: number,
    /** The traits that its whole species shares. A tick reads traits only through this field. */
    public kind: Kind,
    public square: number,
    public energy: number,
  ) {
    this.from = square;
  }
}
