// These are a student's edits to the shape of a web. Each returns a new web, which may not be valid yet.

import { item } from '../../item.ts';
import { bodyOf } from './bodies.ts';
import { USUAL_REGROW, usualAt, usualGain } from './defaults.ts';
import { COLOURS, type Picture } from './palette.ts';
import { parametersOf, withParams } from './parameters.ts';
import { RESERVED_IDS } from './read.ts';
import { DEFAULT_TRAITS } from './traits.ts';
import { type AnimalSpecies, type Ecosystem, eats, type Gene, LONGEST_NAME, levelsOf, type WebSpecies } from './web.ts';

/** The percent of the board that is given to a habitat that it lacked. */
const NEW_HABITAT = 30;

/** Returns an id that reads like `name` and that no other species has. */
export function idFor({ species }: Ecosystem, name: string, own?: string): string {
  const words = name.toLowerCase().match(/\p{L}[\p{L}\p{M}\p{N}]*/gu) ?? ['species'];
  const plain = [...words.join('-')].slice(0, LONGEST_NAME - 3).join('');
  const taken = [...RESERVED_IDS, ...species.flatMap(({ id }) => (id === own ? [] : id.toLowerCase()))];
  let id = plain;
  for (let number = 2; taken.includes(id); number++) id = `${plain}-${number}`;
  return id;
}

export function withSpecies(web: Ecosystem, { id: picture, kind, plural, colour, habitat }: Picture): Ecosystem {
  const free = [colour, ...COLOURS].find((hue) => !web.species.some((one) => one.colour === hue)) ?? colour;
  const named = { id: idFor(web, picture), name: picture, plural, picture, colour: free, habitat };
  const added: WebSpecies =
    kind === 'plant'
      ? { ...named, kind, regrow: USUAL_REGROW, share: 100 }
      : { ...named, kind, eats: {}, ...usualAt(1, web.size), ...DEFAULT_TRAITS };
  return { ...web, species: [...web.species, added] };
}

export function withoutSpecies(web: Ecosystem, id: string): Ecosystem {
  return renamingFoods({ ...web, species: web.species.filter((one) => one.id !== id) }, id, undefined);
}

export function withDetails(
  web: Ecosystem,
  id: string,
  details: Partial<Pick<WebSpecies, 'id' | 'name' | 'plural' | 'habitat'>>,
): Ecosystem {
  const species = web.species.map((one) => (one.id === id ? { ...one, ...details } : one));
  return renamingFoods({ ...web, species }, id, details.id ?? id);
}

/** Draws the arrow from a food to an animal, or rubs it out. */
export function withArrow(web: Ecosystem, food: string, eater: string, drawn: boolean): Ecosystem {
  const levelOf = (id: string): number => levelsOf(web.species)[web.species.findIndex((one) => one.id === id)] ?? 0;
  const eaten = web.species.find(({ id }) => id === food);
  const gain = eaten?.kind === 'animal' ? bodyOf(eaten).energy : usualGain(0, Math.max(levelOf(eater), 1));
  const species = web.species.map((one) => {
    if (one.id !== eater || one.kind === 'plant' || eats(one, food) === drawn) return one;
    const others = Object.entries(one.eats).filter(([id]) => id !== food);
    const genes = drawn ? {} : renamingSuits(one, food, undefined);
    return { ...one, ...genes, eats: Object.fromEntries(drawn ? [...others, [food, gain]] : others) };
  });
  return { ...web, species };
}

function renamedKeys(foods: Record<string, number>, from: string, to: string | undefined): Record<string, number> {
  return Object.fromEntries(
    Object.entries(foods).flatMap(([id, value]) => (id !== from ? [[id, value]] : to ? [[to, value]] : [])),
  );
}

function renamingSuits({ genes }: AnimalSpecies, from: string, to: string | undefined): Pick<AnimalSpecies, 'genes'> {
  return genes
    ? { genes: genes.map((gene) => (gene.suits ? { ...gene, suits: renamedKeys(gene.suits, from, to) } : gene)) }
    : {};
}

function renamingFoods(web: Ecosystem, from: string, to: string | undefined): Ecosystem {
  const species = web.species.map((one) =>
    one.kind === 'animal' ? { ...one, ...renamingSuits(one, from, to), eats: renamedKeys(one.eats, from, to) } : one,
  );
  return { ...web, species };
}

export function withGenes(web: Ecosystem, id: string, genes: Gene[]): Ecosystem {
  return {
    ...web,
    species: web.species.map((one) => (one.id === id && one.kind === 'animal' ? { ...one, genes } : one)),
  };
}

/** Takes an animal's limits away, so that only food and predators hold its numbers. */
export const withoutLimits = (one: AnimalSpecies): AnimalSpecies => ({ ...one, dens: 0, crowding: 0 });

/** Returns a web's names on another web's numbers. The two must have the same species and arrows, in the same order. */
export function withNumbersOf(named: Ecosystem, numbered: Ecosystem): Ecosystem {
  const values = parametersOf(numbered).map(({ initial }) => initial);
  return withParams(named, Object.fromEntries(parametersOf(named).map(({ key }, at) => [key, item(values, at)])));
}

/** Gives the board some land or some water, if a species needs it and there is none. */
export function withHabitats(web: Ecosystem): Ecosystem {
  const needed = (habitat: string): boolean => !web.map && web.species.some((one) => one.habitat === habitat);
  if (web.water === 0 && needed('water')) return { ...web, water: NEW_HABITAT };
  return web.water === 100 && needed('land') ? { ...web, water: 100 - NEW_HABITAT } : web;
}
