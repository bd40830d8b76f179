// Runs one tick. Level by level from the plant eaters up, each animal moves, spends, eats, and then dies or may breed.

import { noteYoung } from '../players.ts';
import { NOTHING } from '../scene.ts';
import { TURNS_IN_A_PART } from '../workload.ts';
import type { Animal, Needs } from './animal.ts';
import type { Community } from './community.ts';
import { COL_STEPS, directionsOf, ROW_STEPS } from './field.ts';
import { exposureOf } from './gene-effects.ts';
import { CERTAIN, eventOf, type Food, type Kind } from './kinds.ts';
import { FROM_BODIES, SPENT, TAKEN_IN } from './ledger.ts';
import { CROWDING_REACH, MATE_REACH } from './traits.ts';

/** A lookup table with eight entries for each direction mask: the number of directions, and then each of them. */
const WAYS = Uint8Array.from({ length: 16 * 8 }, (_, at) => {
  const members = [0, 1, 2, 3].filter((way) => (at >> 3) & (1 << way));
  return at % 8 === 0 ? members.length : (members[(at % 8) - 1] ?? 0);
});

/** Returns 1 if any bit is set, or else 0. It is branchless, since unpredictable branches are slow. */
const any = (bits: number): number => (0 - bits) >>> 31;

const waysTo = (wanted: number, up: number, right: number, down: number, left: number): number =>
  any(up & wanted) | (any(right & wanted) << 1) | (any(down & wanted) << 2) | (any(left & wanted) << 3);

export function runTick(community: Community): void {
  for (const _ of tickInParts(community));
}

/** Pauses after every few animals' turns, so that a long tick can share the thread with other work. */
export function* tickInParts(community: Community): Generator<void> {
  community.overflowed = false;
  for (const level of lineUp(community)) {
    community.random.shuffle(level);
    for (let from = 0; from < level.length; from += TURNS_IN_A_PART) {
      takeTurns(community, level, from, Math.min(level.length, from + TURNS_IN_A_PART));
      yield;
    }
  }
  community.field.forgetCrowds();
  if (community.drought > 0) community.drought--;
  else growPlants(community);
}

/** Drops the dead, and returns the living by level. Each list is preallocated, since growing it would cost more. */
function lineUp({ animals, kinds, counts }: Community): Animal[][] {
  const sizes = new Int32Array(kinds.length + 1);
  for (const { isPlant, level, species } of kinds) if (!isPlant) (sizes[level] as number) += counts[species] as number;
  const levels = Array.from(sizes, (size) => new Array<Animal>(size));
  sizes.fill(0);
  let kept = 0;
  for (let at = 0; at < animals.length; at++) {
    const animal = animals[at] as Animal;
    if (animal.fate !== NOTHING) continue;
    animals[kept++] = animal;
    animal.from = animal.square;
    animal.rows = animal.cols = 0;
    const { level } = animal.kind;
    (levels[level] as Animal[])[(sizes[level] as number)++] = animal;
  }
  animals.length = kept;
  return levels;
}

function takeTurns(community: Community, animals: Animal[], from: number, to: number): void {
  for (let at = from; at < to; at++) {
    const animal = animals[at] as Animal;
    if (animal.fate === NOTHING) takeTurn(community, animal);
  }
}

function takeTurn(community: Community, animal: Animal): void {
  const { field, ledger } = community;
  const { kind, needs } = animal;
  const upkeep = needs ? needs.upkeep : kind.upkeep;
  const diet = needs ? needs.diet : kind.diet;
  // The animal is lifted off the field, so that it cannot find, fear or eat itself.
  field.lift(animal);
  move(community, animal, diet);
  animal.age++;
  animal.energy -= upkeep;
  if (animal.energy < kind.full && (field.holds[animal.square] as number) & diet) eat(community, animal);
  field.put(animal);
  const starved = animal.energy < 0;
  // An animal that starves has spent only the energy that it had.
  ledger.add(kind.species, SPENT, starved ? upkeep + animal.energy : upkeep);
  if (starved) animal.energy = 0;
  if (starved || animal.age >= kind.lifespan)
    community.kill(animal, eventOf(kind.species, starved ? 'starved' : 'aged'));
  else breed(community, animal);
}

function move({ field, random }: Community, animal: Animal, diet: number): void {
  const { holds } = field;
  const { kind } = animal;
  const shunned = kind.shutOutOf | kind.enemies;
  const sought = animal.energy < kind.full ? diet : 0;
  const chosen = animal.life?.way ? directionsOf(animal.life.way.rows, animal.life.way.cols) : 0;
  for (let moves = kind.speed; moves > 0; moves--) {
    const { square } = animal;
    const up = holds[field.nextTo(square, 0)] as number;
    const right = holds[field.nextTo(square, 1)] as number;
    const down = holds[field.nextTo(square, 2)] as number;
    const left = holds[field.nextTo(square, 3)] as number;
    let safe = 15 ^ waysTo(shunned, up, right, down, left);
    let withFood = safe & waysTo(sought, up, right, down, left);
    if (safe === 0) return;
    if (chosen & safe) {
      safe &= chosen;
      withFood &= chosen;
    } else if (kind.sight > 1) {
      if (kind.enemies) safe = safe & ~field.towards(square, kind.sight, kind.enemies, 0) || safe;
      withFood &= safe;
      if (sought && !withFood) safe = safe & field.towards(square, kind.sight, sought, kind.shutOutOf) || safe;
    }
    const best = (withFood | (safe & (any(withFood) - 1))) << 3;
    const choices = WAYS[best] as number;
    const way = WAYS[best + 1 + (choices > 1 ? random.below(choices) : 0)] as number;
    animal.square = field.nextTo(square, way);
    animal.direction = way;
    animal.rows += ROW_STEPS[way] as number;
    animal.cols += COL_STEPS[way] as number;
    if (withFood) return;
  }
}

function eat(community: Community, animal: Animal): void {
  const { field, ledger, random } = community;
  const { kind, square, needs } = animal;
  const there = field.holds[square] as number;
  const food = needs ? bestSuitedFood(community, kind, needs, there) : richestFood(community, kind, there);
  let gain = needs ? (needs.gains[kind.foods.indexOf(food)] as number) : food.gain;
  if (food.isPlant) community.cut(square, food.event, gain);
  else {
    if (kind.catches < CERTAIN && random.below(CERTAIN) >= kind.catches) return;
    const prey = field.pickAnimal(square, food.species, random);
    if (food.hasGenes && random.below(CERTAIN) >= CERTAIN * exposureOf(prey, community.shadeAt(square))) return;
    const passedOn = Math.min(prey.energy, gain);
    prey.takenBy = animal;
    community.kill(prey, food.event, passedOn);
    if (food.toppedUp) ledger.add(kind.species, FROM_BODIES, gain - passedOn);
    else gain = passedOn;
  }
  ledger.add(kind.species, TAKEN_IN, gain);
  animal.energy += gain;
  animal.meals++;
  if (animal.life) animal.life.meals++;
  animal.lastMeal = food.species;
}

/** Returns the richest food on a square. Ties are broken evenly at random, by reservoir sampling. */
function richestFood({ random }: Community, { foods }: Kind, there: number): Food {
  let best: Food | undefined;
  let equals = 0;
  for (const food of foods) {
    if (best && food.gain < best.gain) break;
    if (there & (1 << food.species) && (++equals === 1 || random.below(equals) === 0)) best = food;
  }
  return best as Food;
}

/** Works like `richestFood`, for an animal whose genes decide what each food gives it. */
function bestSuitedFood({ random }: Community, { foods }: Kind, { gains }: Needs, there: number): Food {
  let [best, most, equals] = [0, 0, 0];
  for (let at = 0; at < foods.length; at++) {
    const gain = gains[at] as number;
    if (gain < most || !(there & (1 << (foods[at] as Food).species))) continue;
    equals = gain > most ? 1 : equals + 1;
    most = gain;
    if (equals === 1 || random.below(equals) === 0) best = at;
  }
  return foods[best] as Food;
}

function mateOf({ field, random }: Community, parent: Animal): Animal | undefined {
  field.lift(parent);
  const mate = field.pickNear(parent.square, parent.kind.species, MATE_REACH, random);
  field.put(parent);
  return mate;
}

function breed(community: Community, parent: Animal): void {
  const { kind, square } = parent;
  const { species } = kind;
  if (parent.energy < kind.breedAt || (community.counts[species] as number) >= kind.dens) return;
  if (community.random.below(CERTAIN) >= kind.breed) return;
  if (Number.isFinite(kind.crowding) && community.field.numberNear(square, species, CROWDING_REACH) > kind.crowding)
    return;
  if (community.isFull) {
    community.overflowed = true;
    return;
  }
  const mate = kind.genes && mateOf(community, parent);
  if (kind.genes && !mate) return;
  const young = community.add(kind, square, Math.floor(parent.energy / 2));
  if (mate) community.heredity.inherit(young, parent, mate, community.random);
  parent.energy -= young.energy;
  young.direction = parent.direction;
  if (parent.life) noteYoung(parent.life, young.id);
  community.note(kind.born);
}

function growPlants(community: Community): void {
  const { regrowth, kinds } = community;
  regrowth.pass(kinds, (square, species) => community.grow(square, (kinds[species] as Kind).born, TAKEN_IN));
}
