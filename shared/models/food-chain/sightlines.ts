import { binarySearch, item } from '../../item.ts';
import type { Field, Occupant } from './field.ts';

/** Each pair is the coordinate that names a line, and the coordinate that varies along it. */
const AXES = [
  ['row', 'col'],
  ['col', 'row'],
] as const;

/** Keeps animals sorted along each row and column, so that looking down a line is a binary search. */
export class Sightlines<Animal extends Occupant> {
  private readonly lines = { row: new Map<number, Animal[]>(), col: new Map<number, Animal[]>() };

  constructor(
    private readonly field: Field<Animal>,
    animals: readonly Animal[],
  ) {
    for (const animal of [...animals].sort((a, b) => field.squareOf(a) - field.squareOf(b))) {
      for (const [axis] of AXES) {
        const line = this.lines[axis].get(animal[axis]);
        if (line) line.push(animal);
        else this.lines[axis].set(animal[axis], [animal]);
      }
    }
  }

  /** Returns the first animal that a watcher sees in each of four directions. One may be seen both ways round. */
  firstSeen(watcher: Animal): Animal[] {
    const seen: Animal[] = [];
    for (const [axis, along] of AXES) {
      const line = this.lines[axis].get(watcher[axis]) ?? [];
      const after = placeIn(line, along, watcher[along]);
      for (const place of [after - 1, after]) {
        const other = this.field.wraps ? line.at(place % line.length) : line[place];
        if (other) seen.push(other);
      }
    }
    return seen;
  }

  remove(animal: Animal): void {
    for (const [axis, along] of AXES) {
      const line = this.lines[axis].get(animal[axis]) ?? [];
      const place = placeIn(line, along, animal[along]);
      if (line[place] === animal) line.splice(place, 1);
    }
  }
}

/** Returns the index of the first animal at or beyond `position`. */
function placeIn(line: readonly Occupant[], along: 'row' | 'col', position: number): number {
  return binarySearch(line.length, (place) => item(line, place)[along] < position);
}
