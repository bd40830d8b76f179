import { item } from '../../item.ts';
import { capitalised, counted, formatNumber, listed } from '../../text/wording.ts';
import type { RuleSection } from '../model.ts';
import type { Explanation } from '../scene.ts';
import type { Animal } from './animal.ts';
import type { Community } from './community.ts';
import { DROUGHT_TICKS } from './edits.ts';
import { BARRIER, ENERGY_UNIT, WATER } from './kinds.ts';
import { ANIMALS_PER_SQUARE, CROWDING_REACH } from './traits.ts';
import type { AnimalSpecies, Ecosystem, Habitat, PlantSpecies } from './web.ts';

const WHERE: Record<Habitat, string> = { land: 'on land', water: 'in water', both: 'on land and in water' };

const amount = (energy: number): string => formatNumber(Math.floor((energy * 10) / ENERGY_UNIT) / 10);

const namesIn = ({ species }: Ecosystem, bits: number): string =>
  listed(species.filter((_, place) => bits & (1 << place)).map(({ plural }) => plural));

export function factsOf(web: Ecosystem, { energy, age, meals, lastMeal }: Animal): Explanation['facts'] {
  return [
    { label: 'Energy', value: amount(energy) },
    { label: 'Age', value: counted(age, 'tick') },
    {
      label: 'Meals',
      value: meals > 0 ? `${formatNumber(meals)}, the latest of ${item(web.species, lastMeal).name}` : '0',
    },
  ];
}

export function explainAnimal({ field }: Community, web: Ecosystem, animal: Animal): Explanation {
  const { kind, square, id } = animal;
  const { size } = field;
  const around = new Set<number>();
  for (let rows = -kind.sight; rows <= kind.sight; rows++)
    for (let cols = Math.abs(rows) - kind.sight; cols <= kind.sight - Math.abs(rows); cols++)
      around.add(field.squareAt(Math.floor(square / size) + rows, (square % size) + cols));
  around.delete(field.area);
  const others = field.animalsAt(square).length - 1;
  return {
    title: `${capitalised(item(web.species, kind.species).name)} no. ${id}`,
    summary: outlook(animal),
    facts: [
      ...factsOf(web, animal),
      { label: 'Eats', value: capitalised(namesIn(web, kind.diet)) },
      { label: 'Eaten by', value: capitalised(namesIn(web, kind.enemies) || 'nobody') },
      ...(others > 0 ? [{ label: 'On its square', value: counted(others, 'other animal') }] : []),
    ],
    around: [...around],
  };
}

function outlook({ energy, age, kind }: Animal): string {
  const [starvesIn, agesIn] = [Math.floor(energy / kind.upkeep) + 1, Math.max(1, kind.lifespan - age)];
  const within = (ticks: number): string => (ticks === 1 ? 'the next tick' : `the next ${counted(ticks, 'tick')}`);
  if (agesIn < starvesIn) return `Even with meals, its lifespan means that it will not outlive ${within(agesIn)}.`;
  const full = energy >= kind.full ? 'It is full, so it is not looking for food. ' : '';
  return `${full}It spends ${formatNumber(Math.round((kind.upkeep * 100) / ENERGY_UNIT) / 100)} energy a tick. Without a meal it will not outlive ${within(starvesIn)}.`;
}

export function explainGround(community: Community, web: Ecosystem, square: number): Explanation {
  const { field, plants, bareFor, kinds, drought } = community;
  const say = (title: string, summary: string): Explanation => ({ title, summary, facts: [], around: [] });
  const terrain = field.terrainAt(square);
  const bare = terrain === WATER ? 'Open water' : 'Bare ground';
  const kind = kinds[item(plants, square)];
  if (terrain === BARRIER) return say('Barrier', 'Nothing enters this square.');
  if (!kind) return say(bare, 'No plant grows here.');
  const { name } = item(web.species, kind.species);
  if (community.isGrown(square))
    return say(
      capitalised(name),
      kind.enemies
        ? `It is grown, and is food for ${namesIn(web, kind.enemies)}.`
        : 'It is grown, and nothing eats it.',
    );
  const ticks = drought + Math.max(1, kind.regrow + 2 - item(bareFor, square));
  return say(
    bare,
    `Left alone, its ${name} will have grown in ${counted(ticks, 'tick')}${drought > 0 ? ', counting the drought' : ''}.`,
  );
}

export function describeRules(web: Ecosystem): RuleSection[] {
  const tick = [
    'Animals take turns, from the plant eaters up. Those on one level of the web go in a shuffled order.',
    'Each moves up, down, left or right: never onto something that eats it, and onto food if it can.',
    'It spends its upkeep, and eats the richest food on its square.',
    'It starves if its energy is below 0. Otherwise it may have one young, which gets half of its energy.',
    `Animals may share a square, but none is born while the board holds ${ANIMALS_PER_SQUARE} for each square.`,
    web.edges === 'wrap' ? 'The edges wrap around.' : 'The edges are walls.',
    `In a drought no plant grows for ${DROUGHT_TICKS} ticks.`,
    'A run has settled when no animal is left, and every plant has grown.',
  ];
  return [
    { title: 'Each tick', lines: tick },
    ...web.species.map((one, species) => ({
      title: capitalised(one.name),
      species,
      lines: one.kind === 'plant' ? plantLines(one) : animalLines(web, one),
    })),
  ];
}

function plantLines({ habitat, regrow }: PlantSpecies): string[] {
  return [`Grows ${WHERE[habitat]}. An eaten square has grown again ${counted(regrow, 'tick')} later.`];
}

function animalLines({ species }: Ecosystem, one: AnimalSpecies): string[] {
  const foods = species.filter(({ id }) => Object.hasOwn(one.eats, id));
  const lines = [
    `Lives ${WHERE[one.habitat]}, makes up to ${counted(one.speed, 'move')} a tick, and spends ${one.upkeep} energy a tick.`,
    one.sight > 1 && `Notices food and danger up to ${one.sight} moves away, and minds the danger first.`,
    `Eats ${listed(foods.map(({ id, plural }) => `${plural} for ${one.eats[id]} energy`))}.`,
    one.catch < 100 &&
      foods.some(({ kind }) => kind === 'animal') &&
      `Takes ${one.catch}% of the animals that it reaches.`,
    one.full > 0 && `Does not eat while it has ${one.full} energy or more.`,
    `Has a ${one.breed}% chance of one young in a tick${one.breedAt > 0 ? `, if it has ${one.breedAt} energy or more` : ''}.`,
    one.crowding > 0 &&
      `Has none while ${one.crowding} or more others of its kind are within ${CROWDING_REACH} squares.`,
    one.dens > 0 && `Has none while ${formatNumber(one.dens)} or more of its kind are alive, for want of dens.`,
    one.lifespan > 0 && `Dies at the age of ${counted(one.lifespan, 'tick')}.`,
  ];
  return lines.filter((line) => line !== false);
}
