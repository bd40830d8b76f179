import { item } from '../../item.ts';
import { capitalised, counted, formatNumber, listed } from '../../text/wording.ts';
import type { RuleSection } from '../model.ts';
import type { Params } from '../parameters.ts';
import type { Explanation } from '../scene.ts';
import { type Animal, HUNTER, type Kind } from './animal.ts';
import { CROWDING_REACH, type Traits, traitsOf } from './parameters.ts';
import type { Population } from './population.ts';
import { PreyIndex } from './prey-index.ts';
import { KINDS, nameOf, pluralOf } from './species.ts';

export function explainSquare(population: Population, square: number, traits: Traits): Explanation {
  const animal = population.field.at(square);
  if (!animal)
    return { title: 'Empty square', summary: 'Nobody is here. Pick an animal to follow it.', facts: [], around: [] };
  const { species, diet, habit } = animal.kind;
  const reach = item(traits.reach, species);
  const starvesAt = item(traits.hunger, species);
  const enemies = KINDS.filter((kind) => kind.diet.includes(species)).map((kind) => pluralOf(kind.species));
  const latest = animal.meals > 0 ? `, the latest a ${nameOf(animal.lastMeal)}` : '';
  const facts = [
    { label: 'Moves', value: habit },
    { label: 'Hunts', value: hunting(animal.kind, reach) },
    { label: 'Hunted by', value: capitalised(listed(enemies) || 'nobody') },
    diet.length > 0 && { label: species === HUNTER ? 'Kills' : 'Meals', value: `${animal.meals}${latest}` },
    starvesAt > 0 &&
      (diet.length > 0
        ? { label: 'Hunger', value: `${counted(animal.hunger, 'tick')}; it starves at ${starvesAt}` }
        : { label: 'Lifespan', value: `${formatNumber(animal.hunger)} of its ${counted(starvesAt, 'tick')} used` }),
  ];
  return {
    title: `${capitalised(nameOf(species))} no. ${animal.id}`,
    summary: outlook(population, animal, reach),
    facts: facts.filter((fact) => fact !== false),
    around: animal.range(population.field, reach),
  };
}

/** Asks the animal for its targets, exactly as a tick does. */
function outlook({ field, animals }: Population, animal: Animal, reach: number): string {
  const { species, diet } = animal.kind;
  if (diet.length === 0) return `This ${nameOf(species)} hunts nothing. It can only hope to be missed.`;
  if (reach === 0) return `This ${nameOf(species)} hunts nothing, while its reach is 0.`;
  const [prey] = animal.targets(field, reach, new PreyIndex(field, animals, diet));
  if (!prey) return `No ${listed(diet.map(pluralOf), 'or')} are in its reach right now.`;
  const distance = counted(field.distance(animal, prey), 'square');
  return `A ${nameOf(prey.kind.species)} is in reach, ${distance} away. But everyone moves before anyone eats.`;
}

function hunting({ species, diet }: Kind, reach: number): string {
  if (diet.length === 0) return 'Nothing';
  if (reach === 0) return 'Nothing, while its reach is 0';
  const distance = counted(reach, 'square');
  if (species === HUNTER) return `Birds up to ${distance} away and snakes next to it, only up, down, left and right`;
  return capitalised(`${listed(diet.map(pluralOf))} within ${distance}, diagonals included`);
}

export function describeRules(params: Params): RuleSection[] {
  const traits = traitsOf(params);
  const tick = [
    'Everyone moves, in a shuffled order. An animal whose square is taken tries its other moves, or stays put.',
    'Then they eat: hunters first, then snakes, then mice, then frogs and birds together.',
    'A predator takes one prey at most: the nearest in reach, with ties broken by chance. It stays where it is.',
    'An animal that was killed in this tick does not eat. Other animals never block a hunter’s sight.',
    'Where they are turned on, hunger comes next, and then breeding onto a free square next door.',
    params.edges === 'wrap'
      ? 'The edges wrap around: moves, reach and sight carry on from the other side.'
      : 'The edges are walls: moves, reach and sight all stop there.',
    'A run has settled when no predator that hunts has prey left or, with breeding or hunger on, when only hunters are left.',
  ];
  return [{ title: 'Each tick', lines: tick }, ...KINDS.map((kind) => describeKind(kind, traits))];
}

function describeKind(kind: Kind, traits: Traits): RuleSection {
  const { species, diet, habit } = kind;
  const [breed, hunger, crowding] = [traits.breed, traits.hunger, traits.crowding].map((values) => values[species]);
  const lines = [
    habit,
    `Hunts ${hunting(kind, item(traits.reach, species)).replace(/^./, (letter) => letter.toLowerCase())}.`,
    breed &&
      `Has a ${breed}% chance of one young ${diet.length > 0 ? 'after each meal' : 'in each tick'}, if a square beside it is free.`,
    breed && crowding && `Has none while ${crowding} or more others of its kind are within ${CROWDING_REACH} squares.`,
    hunger &&
      (diet.length > 0
        ? `Starves after ${counted(hunger, 'tick')} without a meal.`
        : `Dies of old age after ${counted(hunger, 'tick')}.`),
  ];
  return { title: capitalised(nameOf(species)), species, lines: lines.filter((line) => typeof line === 'string') };
}
