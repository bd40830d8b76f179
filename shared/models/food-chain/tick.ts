// One tick of the Food Chain: everyone moves, then eating from the top down, then hunger, then breeding.
import { item } from '../../item.ts';
import type { Random } from '../random.ts';
import { type Animal, BIRD, FROG, HUNTER, MOUSE, SNAKE } from './animal.ts';
import type { Field } from './field.ts';
import { ANY_WAY, movesOf } from './moves.ts';
import { CROWDING_REACH, type Traits } from './parameters.ts';
import type { Population, TickEvents } from './population.ts';
import { PreyIndex } from './prey-index.ts';

/** Those who eat in the same turn have the same diet. */
const TURNS: readonly (readonly number[])[] = [[HUNTER], [SNAKE], [MOUSE], [FROG, BIRD]];
const TURN_OF = Object.fromEntries(TURNS.flatMap((turn, place) => turn.map((species) => [species, place])));
const NEXT_DOOR = movesOf(ANY_WAY, [1]);

export function runTick(population: Population, traits: Traits, random: Random): TickEvents {
  const tick = population.beginTick();
  const order = random.shuffle(tick.cast.slice());
  move(population, order, traits, random);
  const turns = TURNS.map((): Animal[] => []);
  for (const animal of tick.cast) turns[TURN_OF[animal.kind.species] ?? TURNS.length]?.push(animal);
  for (const predators of turns) eat(population, tick, predators, traits, random);
  population.hunger(tick, traits.hunger);
  if (traits.breed.some(Boolean)) breed(population, tick, order, traits, random);
  population.endTick(tick);
  return tick;
}

function move(population: Population, order: readonly Animal[], traits: Traits, random: Random): void {
  const { field } = population;
  const birds = new PreyIndex(field, population.animals, [BIRD]);
  for (const animal of population.animals) animal.watch(item(traits.reach, animal.kind.species), birds);
  for (const animal of order) {
    const way = animal.life?.way;
    const chosen = way ? animal.moveTowards(way, field, random) : animal.move(field, random);
    if (!chosen) continue;
    field.lift(animal);
    population.land(animal, chosen);
  }
}

function eat(population: Population, tick: TickEvents, turn: readonly Animal[], traits: Traits, random: Random): void {
  const { field } = population;
  const index = new PreyIndex(field, tick.cast, turn[0]?.kind.diet ?? []);
  for (const predator of random.shuffle(turn.filter(({ alive }) => alive))) {
    const prey = random.pick(predator.targets(field, item(traits.reach, predator.kind.species), index));
    if (!prey) continue;
    index.remove(prey);
    population.kill(tick, predator, prey);
  }
}

/** A predator can breed only in a tick in which it ate; a cricket, whose food is not simulated, in any. */
function breed(population: Population, tick: TickEvents, order: Animal[], traits: Traits, random: Random): void {
  const { field } = population;
  for (const parent of order) {
    const { species, diet } = parent.kind;
    const chance = item(traits.breed, species);
    if (!parent.alive || chance === 0 || (diet.length > 0 && !parent.fed)) continue;
    if (!random.percent(chance) || isCrowded(field, parent, item(traits.crowding, species))) continue;
    const way = random.pick(NEXT_DOOR.filter((step) => field.isFree(parent, step)));
    if (!way) continue;
    population.bear(tick, species, field.beside(parent, way.rows, way.cols), way.heading);
    if (parent.life) population.credit(tick, parent.life, tick.births.length - 1);
  }
}

function isCrowded(field: Field<Animal>, animal: Animal, limit: number): boolean {
  if (limit === 0) return false;
  const { back, ahead } = field.extent(CROWDING_REACH);
  const { species } = animal.kind;
  let others = 0;
  for (let rows = -back; rows <= ahead && others < limit; rows++) {
    for (let cols = -back; cols <= ahead; cols++) {
      if (field.speciesAt(field.beside(animal, rows, cols)) === species && (rows !== 0 || cols !== 0)) others++;
    }
  }
  return others >= limit;
}
