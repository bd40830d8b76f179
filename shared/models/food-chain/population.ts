import { item } from '../../item.ts';
import { type Life, noteYoung, TAKEN_OFF } from '../players.ts';
import type { Animal } from './animal.ts';
import { birthEvent, EVENT_COUNT, killEvent, starveEvent } from './events.ts';
import type { Field } from './field.ts';
import type { Move } from './moves.ts';
import { createAnimal, SPECIES } from './species.ts';

/** What happened in one tick. */
export interface TickEvents {
  /** The animals that were alive at the start of the tick, in id order. */
  cast: readonly Animal[];
  kills: { predator: Animal; prey: Animal }[];
  starved: Animal[];
  births: Animal[];
  /** The births to played animals. `birth` is an index in `births`. */
  broods: { life: Life; birth: number }[];
  events: number[];
}

/** Holds the animals and applies what happens to them. A step decides those events, and a replica is told them. */
export class Population {
  readonly counts: number[] = SPECIES.map(() => 0);
  nextId = 1;
  private all: Animal[] = [];
  private holdsDead = false;

  constructor(readonly field: Field<Animal>) {}

  /** The living animals in id order. The dead are removed lazily here, so that a death takes constant time. */
  get animals(): readonly Animal[] {
    if (this.holdsDead) this.all = this.all.filter(({ alive }) => alive);
    this.holdsDead = false;
    return this.all;
  }

  /** Puts a new animal on a free square, between ticks. */
  add(species: number, square: number, heading: number, id = this.nextId++): Animal {
    const animal = this.place(species, square, heading, id);
    this.all.push(animal);
    return animal;
  }

  remove(animal: Animal, fate = TAKEN_OFF): void {
    if (animal.life) animal.life.fate = fate;
    animal.alive = false;
    this.holdsDead = true;
    this.field.lift(animal);
    (this.counts[animal.kind.species] as number)--;
  }

  beginTick(): TickEvents {
    for (const animal of this.animals) {
      animal.from = this.field.squareOf(animal);
      animal.lastMove = undefined;
      animal.fed = false;
    }
    return {
      cast: this.animals,
      kills: [],
      starved: [],
      births: [],
      broods: [],
      events: new Array<number>(EVENT_COUNT).fill(0),
    };
  }

  /** Sets a lifted animal down at the end of its move. */
  land(animal: Animal, move: Move): void {
    this.field.put(animal, this.field.beside(animal, move.rows, move.cols));
    animal.heading = move.heading;
    animal.lastMove = move;
  }

  kill(tick: TickEvents, predator: Animal, prey: Animal): void {
    const event = killEvent(predator.kind.species, prey.kind.species);
    this.remove(prey, event);
    if (predator.life) predator.life.meals++;
    predator.fed = true;
    predator.meals++;
    predator.lastMeal = prey.kind.species;
    tick.kills.push({ predator, prey });
    (tick.events[event] as number)++;
  }

  /** Makes each animal that can starve and did not eat hungrier, and starves those that reach their species' limit. */
  hunger(tick: TickEvents, limits: readonly number[]): void {
    for (const animal of tick.cast) {
      const limit = item(limits, animal.kind.species);
      animal.hunger = limit === 0 || animal.fed ? 0 : animal.hunger + 1;
      if (!animal.alive || limit === 0 || animal.hunger < limit) continue;
      this.remove(animal, starveEvent(animal.kind.species));
      tick.starved.push(animal);
      (tick.events[starveEvent(animal.kind.species)] as number)++;
    }
  }

  bear(tick: TickEvents, species: number, square: number, heading: number): void {
    tick.births.push(this.place(species, square, heading, this.nextId++));
    (tick.events[birthEvent(species)] as number)++;
  }

  credit(tick: TickEvents, life: Life, birth: number): void {
    noteYoung(life, item(tick.births, birth).id);
    tick.broods.push({ life, birth });
  }

  endTick(tick: TickEvents): void {
    this.all = this.all.concat(tick.births);
  }

  private place(species: number, square: number, heading: number, id: number): Animal {
    const animal = createAnimal(species, id);
    animal.heading = heading;
    this.field.put(animal, square);
    (this.counts[species] as number)++;
    return animal;
  }
}
