import { item } from '../../item.ts';
import { type BitReader, type BitWriter, bitsFor } from '../bits.ts';
import type { Players } from '../players.ts';
import { readSteering, writeSteering } from '../steering.ts';
import type { Animal } from './animal.ts';
import type { Traits } from './parameters.ts';
import type { Population, TickEvents } from './population.ts';
import { KINDS, SPECIES } from './species.ts';

const SPECIES_BITS = bitsFor(SPECIES.length + 1);
const HEADING_BITS = 3;
/** The bits in a move, by species. A move is written as its index plus one, and 0 means staying put. */
const MOVE_BITS = KINDS.map(({ moves }) => bitsFor(moves.length + 1));

const squareBits = ({ field }: Population): number => bitsFor(field.size ** 2);

function writePlace(writer: BitWriter, population: Population, animal: Animal): void {
  writer.bits(animal.kind.species, SPECIES_BITS);
  writer.bits(population.field.squareOf(animal), squareBits(population));
  writer.bits(animal.heading, HEADING_BITS);
}

function readPlace(reader: BitReader, population: Population): [species: number, square: number, heading: number] {
  return [reader.bits(SPECIES_BITS), reader.bits(squareBits(population)), reader.bits(HEADING_BITS)];
}

export function writeAnimals(writer: BitWriter, population: Population): void {
  writer.writeVarint(population.nextId);
  writer.writeVarint(population.animals.length);
  let lastId = 0;
  for (const animal of population.animals) {
    writePlace(writer, population, animal);
    writer.writeVarint(animal.id - lastId);
    writer.writeVarint(animal.hunger);
    writer.writeVarint(animal.meals);
    writer.bits(animal.lastMeal + 1, SPECIES_BITS);
    lastId = animal.id;
  }
}

export function readAnimals(reader: BitReader, population: Population): void {
  population.nextId = reader.readVarint();
  let id = 0;
  for (let left = reader.readVarint(); left > 0; left--) {
    const place = readPlace(reader, population);
    id += reader.readVarint();
    const animal = population.add(...place, id);
    animal.hunger = reader.readVarint();
    animal.meals = reader.readVarint();
    animal.lastMeal = reader.bits(SPECIES_BITS) - 1;
  }
}

/** Writes moves in id order, so that no ids are sent, then kills by square, then births. Hunger follows from kills. */
export function writeTick(writer: BitWriter, population: Population, tick: TickEvents): void {
  const { field } = population;
  for (const { kind, lastMove } of tick.cast) {
    writer.bits(lastMove ? kind.moves.indexOf(lastMove) + 1 : 0, item(MOVE_BITS, kind.species));
  }
  writer.list(tick.kills, ({ predator, prey }) => {
    for (const animal of [predator, prey]) writer.bits(field.squareOf(animal), squareBits(population));
  });
  writer.list(tick.births, (newborn) => writePlace(writer, population, newborn));
}

/** Writes an optional last part: the animals that players took before the tick, and the births to played animals. */
export function writePlay(writer: BitWriter, { steering, lives }: Players, { broods }: TickEvents): void {
  if (!steering?.adopt?.length && broods.length === 0) return;
  writer.bits(1, 1);
  writeSteering(writer, { ...steering, moves: '' });
  writer.list(broods, ({ life, birth }) => writer.writeVarints([lives.indexOf(life), birth]));
}

/** Reads a diff and applies it. It reads everything first, since the last part holds what happened first. */
export function readTick(reader: BitReader, population: Population, traits: Traits, players: Players): TickEvents {
  const { field } = population;
  const movers = population.animals.flatMap((animal) => {
    const choice = reader.bits(item(MOVE_BITS, animal.kind.species));
    return choice > 0 ? { animal, move: item(animal.kind.moves, choice - 1) } : [];
  });
  const readSquare = (): number => reader.bits(squareBits(population));
  const kills = reader.list(() => [readSquare(), readSquare()] as const);
  const births = reader.list(() => readPlace(reader, population));
  const played = reader.readOptionalFlag();
  players.beginStep(played ? readSteering(reader) : undefined);
  const broods = played ? reader.list(() => reader.list(() => reader.readVarint())) : [];

  const tick = population.beginTick();
  // The server moved them in a shuffled order, so all must leave before any lands.
  for (const { animal } of movers) field.lift(animal);
  for (const { animal, move } of movers) population.land(animal, move);
  const animalAt = (square: number): Animal => {
    const animal = field.at(square);
    if (!animal) throw new RangeError('The frame names an empty square');
    return animal;
  };
  for (const [predator, prey] of kills) population.kill(tick, animalAt(predator), animalAt(prey));
  population.hunger(tick, traits.hunger);
  for (const place of births) population.bear(tick, ...place);
  for (const brood of broods) population.credit(tick, item(players.lives, item(brood, 0)), item(brood, 1));
  population.endTick(tick);
  players.endStep();
  return tick;
}
