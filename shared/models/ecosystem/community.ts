import { item } from '../../item.ts';
import { MOST_ON_A_SQUARE } from '../parameters.ts';
import type { Random } from '../random.ts';
import { type Ground, NOTHING } from '../scene.ts';
import { Animal } from './animal.ts';
import { Field } from './field.ts';
import { needsOf } from './gene-effects.ts';
import { Heredity } from './heredity.ts';
import { type Event, eventCount, eventOf, type Kind } from './kinds.ts';
import { BROUGHT, Ledger, LOST, PASSED_ON } from './ledger.ts';
import { Regrowth } from './regrowth.ts';

/** All the plants and animals on one board. Its methods keep the counts and the energy ledger in step with them. */
export class Community {
  readonly field: Field;
  readonly ledger: Ledger;
  readonly counts: number[];
  /** The animals in id order, including those that have died since the latest tick began. */
  animals: Animal[] = [];
  living = 0;
  nextId = 1;
  /** The plant species that is rooted in each square, grown or not, or NOTHING. */
  readonly plants: Int8Array;
  readonly regrowth: Regrowth;
  /** The number of ticks of drought left, in which no plant grows. */
  drought = 0;
  /** Whether a birth in the latest tick was stopped by the board's limit. */
  overflowed = false;
  /** How often each event has happened since the last call of `takeEvents`. */
  events: number[];
  readonly heredity: Heredity;
  /** The ground's shade, in a world that has one. */
  shade: Ground['shade'] = undefined;

  constructor(
    size: number,
    wraps: boolean,
    public kinds: readonly Kind[],
    public random: Random,
  ) {
    this.field = new Field(size, kinds.length, wraps);
    this.ledger = new Ledger(kinds.length);
    this.counts = kinds.map(() => 0);
    this.plants = new Int8Array(size * size).fill(NOTHING);
    this.regrowth = new Regrowth(this.plants, kinds.length);
    this.heredity = new Heredity(kinds);
    this.events = new Array<number>(eventCount(kinds)).fill(0);
  }

  get isFull(): boolean {
    return this.living >= MOST_ON_A_SQUARE * this.field.area;
  }

  get alive(): Animal[] {
    return this.animals.filter(({ fate }) => fate === NOTHING);
  }

  /** A bitmask of the plant species that have no grown square just now but still have roots. */
  get dormant(): number {
    let bits = 0;
    for (const { isPlant, species } of this.kinds)
      if (isPlant && this.counts[species] === 0 && this.plants.includes(species)) bits |= 1 << species;
    return bits;
  }

  /** Gives every species new traits. Any change in the worth of standing plants is booked as brought or lost. */
  setKinds(kinds: readonly Kind[]): void {
    for (const { species, isPlant, worth } of kinds) {
      const change = isPlant ? (worth - item(this.kinds, species).worth) * item(this.counts, species) : 0;
      this.ledger.add(species, change > 0 ? BROUGHT : LOST, Math.abs(change));
    }
    this.kinds = kinds;
    for (const animal of this.animals) {
      animal.kind = item(kinds, animal.kind.species);
      if (animal.genome) animal.needs = needsOf(animal.kind, animal.genome.values);
    }
  }

  /** Returns the energy that each species holds. */
  storedEnergy(): number[] {
    const stored = this.kinds.map(({ isPlant, worth, species }) => (isPlant ? worth * item(this.counts, species) : 0));
    for (const { kind, energy } of this.alive) (stored[kind.species] as number) += energy;
    return stored;
  }

  takeEvents(): number[] {
    const { events } = this;
    this.events = events.map(() => 0);
    return events;
  }

  note(event: number): void {
    (this.events[event] as number)++;
  }

  suits(kind: Kind, square: number): boolean {
    return (this.field.terrainAt(square) & kind.shutOutOf) === 0;
  }

  /** Lists the squares on which a species may be put: those that suit it, and that are on its island if it has one. */
  homesOf(kind: Kind): number[] {
    const { field } = this;
    const suited = Array.from({ length: field.area }, (_, square) => square).filter((square) =>
      this.suits(kind, square),
    );
    if (!kind.island || suited.length === 0) return suited;
    const [col = 0, row = 0] = kind.island.map((percent) => Math.floor((percent * field.size) / 100));
    const away = (square: number): number =>
      Math.abs((square % field.size) - col) + Math.abs(Math.floor(square / field.size) - row);
    const homes = new Set([suited.reduce((nearest, square) => (away(square) < away(nearest) ? square : nearest))]);
    for (const square of homes)
      for (let way = 0; way < 4; way++)
        if (this.suits(kind, field.nextTo(square, way))) homes.add(field.nextTo(square, way));
    return [...homes];
  }

  shadeAt(square: number): number {
    const own = this.shade?.squares[square] ?? -1;
    return own < 0 ? (this.shade?.usual ?? 0) : own;
  }

  isGrown(square: number): boolean {
    return this.plants[square] !== NOTHING && this.regrowth.bareFor(square) === 0;
  }

  add(kind: Kind, square: number, energy: number, id = this.nextId++): Animal {
    const animal = new Animal(id, kind, square, energy);
    this.animals.push(animal);
    this.field.enter(animal);
    (this.counts[kind.species] as number)++;
    this.living++;
    return animal;
  }

  /** Adds an animal from outside, with a random energy of up to twice the gain from its richest food. */
  bring(kind: Kind, square: number): Animal {
    const animal = this.add(kind, square, this.random.below(2 * item(kind.foods, 0).gain));
    animal.direction = animal.id % 4;
    if (kind.genes) this.heredity.found(animal, this.random);
    this.ledger.add(kind.species, BROUGHT, animal.energy);
    this.note(eventOf(kind.species, 'placed'));
    return animal;
  }

  /** Kills an animal that is on the field. Its energy is booked as lost, apart from any passed on to its eater. */
  kill(animal: Animal, event: number, passedOn = 0): void {
    const { species } = animal.kind;
    this.field.leave(animal);
    animal.fate = event;
    if (animal.life) animal.life.fate = event;
    if (animal.genome) this.heredity.noteDeath(animal, event, this.kinds.length);
    (this.counts[species] as number)--;
    this.living--;
    this.ledger.add(species, PASSED_ON, passedOn);
    this.ledger.add(species, LOST, animal.energy - passedOn);
    this.note(event);
  }

  /** Grows the plant on a bare square. Its energy is booked as brought, unless `entry` says otherwise. */
  grow(square: number, event: number, entry = BROUGHT): void {
    const species = this.plants[square] as number;
    this.ledger.add(species, entry, (this.kinds[species] as Kind).worth);
    this.regrowth.setBareFor(square, 0);
    (this.field.holds[square] as number) |= 1 << species;
    (this.counts[species] as number)++;
    this.note(event);
  }

  /** Makes a grown square bare. The plant's energy is booked as lost, apart from any passed on to its eater. */
  cut(square: number, event: number, passedOn = 0): void {
    const species = this.plants[square] as number;
    this.ledger.add(species, PASSED_ON, passedOn);
    this.ledger.add(species, LOST, (this.kinds[species] as Kind).worth - passedOn);
    this.regrowth.setBareFor(square, 1);
    (this.field.holds[square] as number) &= ~(1 << species);
    (this.counts[species] as number)--;
    this.note(event);
  }

  cutIfGrown(square: number, why: Event): void {
    if (this.isGrown(square)) this.cut(square, eventOf(this.plants[square] as number, why));
  }

  /** Roots another plant in a square, or none, and leaves the square bare. */
  sow(square: number, species: number): void {
    this.cutIfGrown(square, 'removed');
    this.plants[square] = species;
    this.regrowth.setBareFor(square, Number(species !== NOTHING));
  }
}
