// Runs one tick of the Food Chain: moving, then eating from the top of the chain down, then hunger, then breeding.

import { item } from '../../item.ts';
import type { Random } from '../random.ts';
import { TURNS_IN_A_PART } from '../workload.ts';
import { type Animal, BIRD, FROG, HUNTER, MOUSE, SNAKE } from './animal.ts';
import type { Field } from './field.ts';
import { ANY_WAY, movesOf } from './moves.ts';
import { CROWDING_REACH, type Traits } from './parameters.ts';
import type { Population, TickEvents } from './population.ts';
import { PreyIndex } from './prey-index.ts';

/** The order in which species eat. Those that share a turn must have the same diet. */
const TURNS: readonly (readonly number[])[] = [[HUNTER], [SNAKE], [MOUSE], [FROG, BIRD]];
const TURN_OF = Object.fromEntries(TURNS.flatMap((turn, place) => turn.map((species) => [species, place])));
const NEXT_DOOR = movesOf(ANY_WAY, [1]);

/** Pauses after every few animals' turns, so that a long tick can share the thread with other work. */
export function* tickInParts(population: Population, traits: Traits, random: Random): Generator<void, TickEvents> {
  const tick = population.beginTick();
  const order = random.shuffle(tick.cast.slice());
  const turns = TURNS.map((): Animal[] => []);
  for (const animal of tick.cast) turns[TURN_OF[animal.kind.species] ?? TURNS.length]?.push(animal);
  yield* move(population, order, turns, traits, random);
  for (const predators of turns) yield* eat(population, tick, predators, traits, random);
  population.hunger(tick, traits.hunger);
  if (traits.breed.some(Boolean)) yield* inParts(order, (parent) => breed(population, tick, parent, traits, random));
  population.endTick(tick);
  return tick;
}

function* inParts(animals: readonly Animal[], act: (animal: Animal) => void): Generator<void> {
  for (let from = 0; from < animals.length; from += TURNS_IN_A_PART) {
    animals.slice(from, from + TURNS_IN_A_PART).forEach(act);
    yield;
  }
}

function* move(
  population: Population,
  order: readonly Animal[],
  turns: readonly Animal[][],
  traits: Traits,
  random: Random,
): Generator<void> {
  const { field } = population;
  const birds = new PreyIndex(field, population.animals, [BIRD]);
  yield* inParts(([] as Animal[]).concat(...turns), (predator) =>
    predator.watch(item(traits.reach, predator.kind.species), birds),
  );
  yield* inParts(order, (animal) => {
    const way = animal.life?.way;
    const chosen = way ? animal.moveTowards(way, field, random) : animal.move(field, random);
    if (!chosen) return;
    field.lift(animal);
    population.land(animal, chosen);
  });
}

function eat(
  population: Population,
  tick: TickEvents,
  turn: readonly Animal[],
  traits: Traits,
  random: Random,
): Generator<void> {
  const { field } = population;
  const index = new PreyIndex(field, tick.cast, turn[0]?.kind.diet ?? []);
  return inParts(random.shuffle(turn.filter(({ alive }) => alive)), (predator) => {
    const prey = random.pick(predator.targets(field, item(traits.reach, predator.kind.species), index));
    if (!prey) return;
    index.remove(prey);
    population.kill(tick, predator, prey);
  });
}

/** Gives an animal its chance to breed. A predator must have eaten in this tick, but a cricket needs no food. */
function breed(population: Population, tick: TickEvents, parent: Animal, traits: Traits, random: Random): void {
  const { field } = population;
  const { species, diet } = parent.kind;
  const chance = item(traits.breed, species);
  if (!parent.alive || chance === 0 || (diet.length > 0 && !parent.fed)) return;
  if (!random.percent(chance) || isCrowded(field, parent, item(traits.crowding, species))) return;
  const way = field.pickFree(parent, NEXT_DOOR, random);
  if (!way) return;
  population.bear(tick, species, field.beside(parent, way.rows, way.cols), way.heading);
  if (parent.life) population.credit(tick, parent.life, tick.births.length - 1);
}

function isCrowded(field: Field<Animal>, animal: Animal, limit: number): boolean {
  if (limit === 0) return false;
  const { back, ahead } = field.extent(CROWDING_REACH);
  const { row, col } = animal;
  const { species } = animal.kind;
  let others = 0;
  for (let rows = -back; rows <= ahead && others < limit; rows++) {
    for (let cols = -back; cols <= ahead; cols++) {
      if (field.speciesAt(field.squareAt(row + rows, col + cols)) === species && (rows !== 0 || cols !== 0)) others++;
    }
  }
  return others >= limit;
}
