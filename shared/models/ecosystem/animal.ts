import type { Life } from '../players.ts';
import { NOTHING } from '../scene.ts';
import type { Kind } from './kinds.ts';

export class Animal {
  age = 0;
  meals = 0;
  lastMeal = NOTHING;
  /** Its latest move: 0 is up, and so on clockwise. */
  direction = 3;
  /** Set while somebody plays it. */
  life: Life | undefined = undefined;

  // What it did in the latest tick, and the event that ended it.
  from: number;
  rows = 0;
  cols = 0;
  fate = NOTHING;
  takenBy: Animal | undefined = undefined;

  /** Its place in the field's lists. */
  node = 0;

  constructor(
    readonly id: number,
    /** Its traits, which all of its species share. A tick reads them only through here. */
    public kind: Kind,
    public square: number,
    public energy: number,
  ) {
    this.from = square;
  }
}
