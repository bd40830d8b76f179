import type { Animal } from './animal.ts';
import { BARRIER, TERRAIN } from './kinds.ts';

/** By direction: up, right, down and left. A set of directions is four bits. */
export const ROW_STEPS = [-1, 0, 1, 0] as const;
export const COL_STEPS = [0, 1, 0, -1] as const;

/** Those that lead towards a square so far off. */
export const directionsOf = (rows: number, cols: number): number =>
  (rows < 0 ? 1 : rows > 0 ? 4 : 0) | (cols > 0 ? 2 : cols < 0 ? 8 : 0);

/** The squares, and what is on each. Beyond a wall is one more square, which is a barrier. */
export class Field {
  readonly area: number;
  /** For each square, its terrain and the species on it: animals, and a plant that is grown. */
  readonly holds: Uint16Array;
  /** For each square, the four next to it. */
  readonly neighbours: Int32Array;
  private readonly first: (Animal | undefined)[];
  /** By square, and then by species. */
  private readonly numbers: Uint32Array;
  private wrapping = true;

  constructor(
    readonly size: number,
    private readonly species: number,
    wraps: boolean,
  ) {
    this.area = size * size;
    this.holds = new Uint16Array(this.area + 1);
    this.holds[this.area] = BARRIER;
    this.neighbours = new Int32Array(this.area * 4);
    this.first = new Array<Animal | undefined>(this.area).fill(undefined);
    this.numbers = new Uint32Array((this.area + 1) * species);
    this.wraps = wraps;
  }

  get wraps(): boolean {
    return this.wrapping;
  }

  set wraps(wraps: boolean) {
    this.wrapping = wraps;
    let at = 0;
    for (let row = 0; row < this.size; row++)
      for (let col = 0; col < this.size; col++)
        for (let way = 0; way < 4; way++)
          this.neighbours[at++] = this.squareAt(row + (ROW_STEPS[way] as number), col + (COL_STEPS[way] as number));
  }

  squareAt(row: number, col: number): number {
    const { size } = this;
    if (row >= 0 && row < size && col >= 0 && col < size) return row * size + col;
    return this.wrapping ? (((row % size) + size) % size) * size + (((col % size) + size) % size) : this.area;
  }

  terrainAt(square: number): number {
    return (this.holds[square] as number) & TERRAIN;
  }

  setTerrain(square: number, terrain: number): void {
    this.holds[square] = ((this.holds[square] as number) & ~TERRAIN) | terrain;
  }

  put(animal: Animal): void {
    const { square } = animal;
    const { species } = animal.kind;
    const next = this.first[square];
    if (next) next.previous = animal;
    animal.next = next;
    animal.previous = undefined;
    this.first[square] = animal;
    (this.numbers[square * this.species + species] as number)++;
    (this.holds[square] as number) |= 1 << species;
  }

  lift({ square, next, previous, kind: { species } }: Animal): void {
    if (next) next.previous = previous;
    if (previous) previous.next = next;
    else this.first[square] = next;
    if (--(this.numbers[square * this.species + species] as number) === 0)
      (this.holds[square] as number) &= ~(1 << species);
  }

  /** By id. The order in which they arrived is not in a keyframe, so nothing may depend on it. */
  animalsAt(square: number, species?: number): Animal[] {
    const found: Animal[] = [];
    for (let animal = this.first[square]; animal; animal = animal.next)
      if (species === undefined || animal.kind.species === species) found.push(animal);
    return found.length > 1 ? found.sort((a, b) => a.id - b.id) : found;
  }

  /** Of one species, within `reach` king's moves. No square counts twice on a small board that wraps. */
  numberNear(square: number, species: number, reach: number): number {
    const { size } = this;
    const row = Math.floor(square / size);
    const col = square % size;
    const last = this.wrapping ? Math.min(reach, size - 1 - reach) : reach;
    let total = 0;
    for (let rows = -reach; rows <= last; rows++)
      for (let cols = -reach; cols <= last; cols++)
        total += this.numbers[this.squareAt(row + rows, col + cols) * this.species + species] as number;
    return total;
  }

  /** The directions that lead towards the nearest squares in sight that hold any of `wanted`, and none of `unless`. */
  towards(square: number, sight: number, wanted: number, unless: number): number {
    const { size, holds } = this;
    const row = Math.floor(square / size);
    const col = square % size;
    let ways = 0;
    for (let distance = 1; distance <= sight && ways === 0; distance++) {
      for (let rows = -distance; rows <= distance; rows++) {
        const across = distance - Math.abs(rows);
        for (let cols = -across; cols <= across; cols += 2 * across || 1) {
          const there = holds[this.squareAt(row + rows, col + cols)] as number;
          if (there & wanted && !(there & unless)) ways |= directionsOf(rows, cols);
        }
      }
    }
    return ways;
  }
}
