import type { Life } from '../players.ts';
import type { Random } from '../random.ts';
import { type Gait, NOTHING, type Offset } from '../scene.ts';
import type { Field } from './field.ts';
import { type Move, movesTowards } from './moves.ts';
import type { PreyIndex } from './prey-index.ts';

/** Each species' index in the model's list. Stored keyframes hold these numbers. */
export const [CRICKET, FROG, BIRD, MOUSE, SNAKE, HUNTER] = [0, 1, 2, 3, 4, 5] as const;

/** What all animals of a species have in common. */
export interface Kind {
  species: number;
  gait: Gait;
  /** Every move that the species can make. A diff names a move by its index in this list. */
  moves: readonly Move[];
  /** Whether it ever stays where it is by choice. */
  sits?: true;
  diet: readonly number[];
  /** The prey species that it shoots from afar, along a row or a column. */
  shoots?: number;
  /** A description of how it moves, for the page of rules. */
  habit: string;
}

export abstract class Animal {
  row = 0;
  col = 0;
  heading = 0;
  /** The number of ticks since its last meal, counted only while its species can starve. */
  hunger = 0;
  /** The species of its latest meal and how many it has had. */
  lastMeal = NOTHING;
  meals = 0;
  /** The record of the player who controls this animal, if there is one. */
  life: Life | undefined = undefined;

  // These fields record what the animal did in the latest tick.
  from = 0;
  lastMove: Move | undefined = undefined;
  fed = false;
  alive = true;

  constructor(
    readonly id: number,
    readonly kind: Kind,
  ) {}

  /** Looks around before anyone has moved. */
  watch(_reach: number, _prey: PreyIndex<Animal>): void {}

  /** Chooses a move onto a free square, or none to stay put. */
  abstract move(field: Field<Animal>, random: Random): Move | undefined;

  /** Chooses a move for a steered animal. If it cannot go that way, it moves as an unsteered one would. */
  moveTowards(way: Offset, field: Field<Animal>, random: Random): Move | undefined {
    if (way.rows === 0 && way.cols === 0 && this.kind.sits) return undefined;
    return field.pickFree(this, movesTowards(this.kind.moves, way), random) ?? this.move(field, random);
  }

  /** Returns the prey in reach that tie for nearest, in the order of their squares. */
  targets(_field: Field<Animal>, reach: number, prey: PreyIndex<Animal>): Animal[] {
    return prey.nearest(this, reach);
  }

  /** Returns the squares on which it could take prey. */
  range(field: Field<Animal>, reach: number): number[] {
    return field.around(this, reach);
  }

  /** Picks one of the `moves` that end on a free square, each as likely as the others. */
  protected anyFree(field: Field<Animal>, random: Random, moves = this.kind.moves): Move | undefined {
    const first = random.pick(moves);
    if (first && field.isFree(this, first)) return first;
    return field.pickFree(this, moves, random);
  }
}
