// A keyframe holds the whole community. A diff holds almost nothing, since each copy takes the same step for itself
// (deterministic lockstep).

import { item } from '../../item.ts';
import { BitReader, BitWriter, bitsFor } from '../bits.ts';
import { NOTHING } from '../scene.ts';
import { readSteering, type Steering, writeSteering } from '../steering.ts';
import type { Community } from './community.ts';
import { LAND } from './kinds.ts';
import { MOST_SPECIES } from './web.ts';

const SPECIES_BITS = bitsFor(MOST_SPECIES + 1);

export function writeCommunity(writer: BitWriter, community: Community): void {
  const { field, plants, regrowth, alive } = community;
  const bareBits = bitsFor(plants.reduce((most, _, square) => Math.max(most, regrowth.bareFor(square)), 0) + 1);
  for (const value of [community.nextId, community.drought, Number(community.overflowed), bareBits, alive.length])
    writer.writeVarint(value);
  let last = -1;
  for (let square = 0; square < field.area; square++) {
    // Most squares have the same terrain and plant as the one before, so one bit says whether they differ.
    const ground = ((field.terrainAt(square) / LAND) << SPECIES_BITS) | (item(plants, square) + 1);
    writer.bits(Number(ground !== last), 1);
    if (ground !== last) writer.bits(ground, SPECIES_BITS + 3);
    if (plants[square] !== NOTHING) writer.bits(regrowth.bareFor(square), bareBits);
    last = ground;
  }
  let lastId = 0;
  for (const { id, kind, square, direction, lastMeal, energy, age, meals } of alive) {
    writer.bits(kind.species, SPECIES_BITS);
    writer.bits(square, bitsFor(field.area));
    writer.bits(direction, 2);
    writer.bits(lastMeal + 1, SPECIES_BITS);
    for (const value of [id - lastId, energy, age, meals]) writer.writeVarint(value);
    lastId = id;
  }
  community.ledger.write(writer);
  community.heredity.write(writer, alive);
  community.shade?.squares.forEach((shade, square, all) => {
    writer.bits(Number(shade !== all[square - 1]), 1);
    if (shade !== all[square - 1]) writer.bits(shade + 1, 7);
  });
}

export function readCommunity(reader: BitReader, community: Community): void {
  const { field, kinds, regrowth } = community;
  community.nextId = reader.readVarint();
  community.drought = reader.readVarint();
  community.overflowed = reader.readVarint() === 1;
  const [bareBits, animals] = [reader.readVarint(), reader.readVarint()];
  let ground = 0;
  for (let square = 0; square < field.area; square++) {
    if (reader.bits(1)) ground = reader.bits(SPECIES_BITS + 3);
    field.setTerrain(square, (ground >> SPECIES_BITS) * LAND);
    const plant = (ground % (1 << SPECIES_BITS)) - 1;
    if (plant === NOTHING) continue;
    community.sow(square, plant);
    const bareFor = reader.bits(bareBits);
    if (bareFor === 0) community.grow(square, 0);
    else regrowth.setBareFor(square, bareFor);
  }
  let id = 0;
  for (let left = animals; left > 0; left--) {
    const kind = item(kinds, reader.bits(SPECIES_BITS));
    const [square, direction, lastMeal] = [
      reader.bits(bitsFor(field.area)),
      reader.bits(2),
      reader.bits(SPECIES_BITS) - 1,
    ];
    id += reader.readVarint();
    const animal = community.add(kind, square, reader.readVarint(), id);
    Object.assign(animal, { direction, lastMeal, age: reader.readVarint(), meals: reader.readVarint() });
  }
  community.ledger.read(reader);
  community.heredity.read(reader, community.animals);
  community.shade?.squares.forEach((_, square, all) => {
    all[square] = reader.bits(1) ? reader.bits(7) - 1 : item(all, square - 1);
  });
  community.takeEvents();
}

/** A steered diff checks only this many of the 16 bytes of random state, so it is about as small as any other. */
const CHECKED_WHEN_STEERED = 4;

/** Writes the steering and a check that a copy kept in step. Any drift soon shows in the random state. */
export function writeDiff({ random, counts }: Community, steering: Steering | undefined): Uint8Array {
  const [writer, check] = [new BitWriter(), new BitWriter()];
  writer.bits(Number(steering !== undefined), 1);
  if (steering) writeSteering(writer, steering);
  random.write(check);
  for (const count of counts) check.writeVarint(count);
  for (const byte of check.finish().slice(0, steering && CHECKED_WHEN_STEERED)) writer.bits(byte, 8);
  return writer.finish();
}

export function steeringIn(diff: Uint8Array): Steering | undefined {
  const reader = new BitReader(diff);
  return reader.bits(1) ? readSteering(reader) : undefined;
}
