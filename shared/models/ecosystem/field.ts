import type { Random } from '../random.ts';
import type { Animal } from './animal.ts';
import { Crowd } from './crowd.ts';
import { BARRIER, TERRAIN } from './kinds.ts';

/** The row and column steps for up, right, down and left. A set of directions is a four-bit mask in that order. */
export const ROW_STEPS = [-1, 0, 1, 0] as const;
export const COL_STEPS = [0, 1, 0, -1] as const;

/** Returns the bitmask of the directions that lead towards a square at this offset. */
export const directionsOf = (rows: number, cols: number): number =>
  (rows < 0 ? 1 : rows > 0 ? 4 : 0) | (cols > 0 ? 2 : cols < 0 ? 8 : 0);

/** With more animals than this on a square, keeping them in order costs less than sorting them for each kill. */
const CROWDED = 12;

/** The board's squares and what is on each. One extra square, a barrier, stands for everything beyond a wall. */
export class Field {
  readonly area: number;
  /** A bitmask for each square: its terrain, the species of its animals, and its plant if that is grown. */
  readonly holds: Uint16Array;
  /** A bitmask for each square of the directions in which it is at the edge. */
  private readonly edges: Uint8Array;
  /** The offset to the next square, by edge mask and direction. A table by square would not fit in the CPU cache. */
  private readonly steps = new Int32Array(16 * 4);
  /**
   * Each square's animals form a circular doubly linked list, whose sentinel node has the square's number. So a move
   * takes no branch and stores no object. A node's two entries are the next node and the previous one.
   */
  private rings: Int32Array;
  /** The animal of each node, indexed by `node - area`, since the squares' sentinel nodes come first. */
  private readonly animals: Animal[] = [];
  private readonly spareNodes: number[] = [];
  /** The number of animals on each square, indexed by square and then by species. */
  private readonly numbers: Uint32Array;
  /** The sorted animals of each crowded square that has had a kill in this tick, indexed like `numbers`. */
  private crowds: Map<number, Crowd> | undefined = undefined;
  /** Working space for `pickNear`, so that it allocates none. */
  private readonly nearRows: Int32Array;
  private readonly nearCols: Int32Array;
  private readonly runningTotals: Int32Array;
  private wrapping = true;

  constructor(
    readonly size: number,
    private readonly species: number,
    wraps: boolean,
  ) {
    this.area = size * size;
    this.holds = new Uint16Array(this.area + 1);
    this.holds[this.area] = BARRIER;
    this.edges = new Uint8Array(this.area);
    for (let at = 0; at < size; at++) {
      const squares = [at, at * size + size - 1, this.area - size + at, at * size];
      for (const [way, square] of squares.entries()) (this.edges[square] as number) |= 1 << way;
    }
    this.rings = new Int32Array(this.area * 3);
    for (let at = 0; at < this.area * 2; at++) this.rings[at] = at >> 1;
    this.numbers = new Uint32Array((this.area + 1) * species);
    [this.nearRows, this.nearCols, this.runningTotals] = [
      new Int32Array(size),
      new Int32Array(size),
      new Int32Array(size),
    ];
    this.wraps = wraps;
  }

  get wraps(): boolean {
    return this.wrapping;
  }

  set wraps(wraps: boolean) {
    this.wrapping = wraps;
    for (let at = 0; at < this.steps.length; at++) {
      const step = (ROW_STEPS[at % 4] as number) * this.size + (COL_STEPS[at % 4] as number);
      const crosses = (at >> 2) & (1 << (at % 4));
      this.steps[at] = !crosses ? step : wraps ? step * (1 - this.size) : this.area;
    }
  }

  nextTo(square: number, way: number): number {
    return Math.min(this.area, square + (this.steps[(this.edges[square] as number) * 4 + way] as number));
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

  enter(animal: Animal): void {
    animal.node = this.spareNodes.pop() ?? this.area + this.animals.length;
    this.animals[animal.node - this.area] = animal;
    if (animal.node * 2 + 2 > this.rings.length) {
      const { rings } = this;
      this.rings = new Int32Array(rings.length * 2);
      this.rings.set(rings);
    }
    this.put(animal);
  }

  leave(animal: Animal): void {
    this.lift(animal);
    this.spareNodes.push(animal.node);
  }

  put(animal: Animal): void {
    const { square, node } = animal;
    const { species } = animal.kind;
    const { rings } = this;
    this.crowds?.get(square * this.species + species)?.add(animal);
    const next = rings[square * 2] as number;
    rings[node * 2] = next;
    rings[node * 2 + 1] = square;
    rings[square * 2] = rings[next * 2 + 1] = node;
    (this.numbers[square * this.species + species] as number)++;
    (this.holds[square] as number) |= 1 << species;
  }

  lift(animal: Animal): void {
    const { square, node } = animal;
    const { species } = animal.kind;
    const { rings } = this;
    this.crowds?.get(square * this.species + species)?.remove(animal);
    const next = rings[node * 2] as number;
    const previous = rings[node * 2 + 1] as number;
    rings[previous * 2] = next;
    rings[next * 2 + 1] = previous;
    const left = --(this.numbers[square * this.species + species] as number);
    (this.holds[square] as number) &= ~(((left - 1) >>> 31) << species);
  }

  /** Returns a square's animals in id order. Keyframes do not hold their arrival order, so nothing may use that. */
  animalsAt(square: number, species?: number): Animal[] {
    const found: Animal[] = [];
    for (let node = this.rings[square * 2] as number; node >= this.area; node = this.rings[node * 2] as number) {
      const animal = this.animals[node - this.area] as Animal;
      if (species === undefined || animal.kind.species === species) found.push(animal);
    }
    return found.length > 1 ? found.sort((a, b) => a.id - b.id) : found;
  }

  /** Picks a random animal of a species, with the same result as `random.pick(animalsAt(square, species))`. */
  pickAnimal(square: number, species: number, random: Random): Animal {
    const first = square * this.species;
    let all = 0;
    for (let at = first; at < first + this.species; at++) all += this.numbers[at] as number;
    if (all === 1) return this.animals[(this.rings[square * 2] as number) - this.area] as Animal;
    if (all <= CROWDED) return random.pick(this.animalsAt(square, species)) as Animal;
    this.crowds ??= new Map();
    const crowd = this.crowds.get(first + species) ?? new Crowd(this.animalsAt(square, species));
    this.crowds.set(first + species, crowd);
    const count = this.numbers[first + species] as number;
    return crowd.nth(count < 2 ? 0 : random.below(count));
  }

  /** Drops the sorted crowds. Call it after each tick, so that squares which have thinned out cost nothing more. */
  forgetCrowds(): void {
    this.crowds = undefined;
  }

  /** Counts a species within `reach` king's moves. No square counts twice on a small board that wraps. */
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

  /** Picks at random one of a species within `reach` king's moves, if there is any. */
  pickNear(square: number, species: number, reach: number, random: Random): Animal | undefined {
    const { size, numbers, species: stride, nearRows, nearCols, runningTotals } = this;
    const rows = this.listLines(nearRows, Math.floor(square / size), reach);
    const cols = this.listLines(nearCols, square % size, reach);
    // Adding up every square, without a branch, is several times faster than skipping the empty ones.
    let total = 0;
    for (let row = 0; row < rows; row++) {
      const first = (nearRows[row] as number) * size * stride + species;
      for (let col = 0; col < cols; col++) total += numbers[first + (nearCols[col] as number) * stride] as number;
      runningTotals[row] = total;
    }
    if (total === 0) return undefined;
    let left = random.below(total);
    let row = 0;
    while ((runningTotals[row] as number) <= left) row++;
    if (row > 0) left -= runningTotals[row - 1] as number;
    for (let col = 0; ; col++) {
      const near = (nearRows[row] as number) * size + (nearCols[col] as number);
      left -= numbers[near * stride + species] as number;
      if (left < 0) return this.pickAnimal(near, species, random);
    }
  }

  /** Fills `lines` with the rows, or the columns, within `reach` of one, and returns how many there are. None comes twice. */
  private listLines(lines: Int32Array, middle: number, reach: number): number {
    const { size, wrapping } = this;
    const first = wrapping ? middle - reach : Math.max(0, middle - reach);
    const count = Math.min(middle + reach + 1, wrapping ? first + size : size) - first;
    let line = first < 0 ? ((first % size) + size) % size : first;
    for (let at = 0; at < count; at++) {
      lines[at] = line;
      line = line + 1 === size ? 0 : line + 1;
    }
    return count;
  }

  /** Returns the mask of directions to the nearest squares in sight that hold any of `wanted` and none of `unless`. */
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
