import { item } from '../../item.ts';
import { type BitReader, type BitWriter, bitsFor } from '../bits.ts';
import type { Animal } from './animal.ts';
import type { Move } from './moves.ts';
import type { Traits } from './parameters.ts';
import type { Population, TickEvents } from './population.ts';
import { KINDS, SPECIES } from './species.ts';

const SPECIES_BITS = bitsFor(SPECIES.length + 1);
const HEADING_BITS = 3;
/** A move is its place among the species' moves plus one; 0 is staying put. */
const MOVE_BITS = KINDS.map(({ moves }) => bitsFor(moves.length + 1));

function writePlace(writer: BitWriter, { field }: Population, animal: Animal): void {
  writer.bits(animal.kind.species, SPECIES_BITS);
  writer.bits(field.squareOf(animal), bitsFor(field.size ** 2));
  writer.bits(animal.heading, HEADING_BITS);
}

function readPlace(reader: BitReader, { field }: Population): [species: number, square: number, heading: number] {
  return [reader.bits(SPECIES_BITS), reader.bits(bitsFor(field.size ** 2)), reader.bits(HEADING_BITS)];
}

export function writeAnimals(writer: BitWriter, population: Population): void {
  writer.whole(population.nextId);
  writer.whole(population.animals.length);
  let lastId = 0;
  for (const animal of population.animals) {
    writePlace(writer, population, animal);
    writer.whole(animal.id - lastId);
    writer.whole(animal.hunger);
    writer.whole(animal.meals);
    writer.bits(animal.lastMeal + 1, SPECIES_BITS);
    lastId = animal.id;
  }
}

export function readAnimals(reader: BitReader, population: Population): void {
  population.nextId = reader.whole();
  let id = 0;
  for (let left = reader.whole(); left > 0; left--) {
    const place = readPlace(reader, population);
    id += reader.whole();
    const animal = population.add(...place, id);
    animal.hunger = reader.whole();
    animal.meals = reader.whole();
    animal.lastMeal = reader.bits(SPECIES_BITS) - 1;
  }
}

/** Moves in the order of ids, so that no id travels; kills by square; births. Hunger follows from the kills. */
export function writeTick(writer: BitWriter, population: Population, tick: TickEvents): void {
  const { field } = population;
  for (const { kind, lastMove } of tick.cast) {
    writer.bits(lastMove ? kind.moves.indexOf(lastMove) + 1 : 0, item(MOVE_BITS, kind.species));
  }
  writer.whole(tick.kills.length);
  for (const { predator, prey } of tick.kills) {
    for (const animal of [predator, prey]) writer.bits(field.squareOf(animal), bitsFor(field.size ** 2));
  }
  writer.whole(tick.births.length);
  for (const newborn of tick.births) writePlace(writer, population, newborn);
}

export function readTick(reader: BitReader, population: Population, traits: Traits): TickEvents {
  const { field } = population;
  const tick = population.beginTick();
  const movers: [Animal, Move][] = [];
  for (const animal of tick.cast) {
    const choice = reader.bits(item(MOVE_BITS, animal.kind.species));
    if (choice > 0) movers.push([animal, item(animal.kind.moves, choice - 1)]);
  }
  // The server moved them in a shuffled order, so all must leave before any lands.
  for (const [animal] of movers) field.lift(animal);
  for (const [animal, move] of movers) population.land(animal, move);

  const readAnimal = (): Animal => {
    const animal = field.at(reader.bits(bitsFor(field.size ** 2)));
    if (!animal) throw new RangeError('The frame names an empty square');
    return animal;
  };
  for (let left = reader.whole(); left > 0; left--) population.kill(tick, readAnimal(), readAnimal());
  population.hunger(tick, traits.hunger);
  for (let left = reader.whole(); left > 0; left--) population.bear(tick, ...readPlace(reader, population));
  population.endTick(tick);
  return tick;
}
