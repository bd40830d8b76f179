// Converts an ecosystem to the form that a tick works with: whole numbers, and sets of species as bitmasks.

import { item } from '../../item.ts';
import type { Inheritance } from './inheritance.ts';
import {
  conservesEnergy,
  type Ecosystem,
  type EFFECTS,
  type Gene,
  genesOf,
  type Habitat,
  levelsOf,
  MOST_SPECIES,
  type WebSpecies,
} from './web.ts';

/** Energy and chances are fixed-point, in 256ths and 10,000ths, so that every browser gets the same answers. */
export const ENERGY_UNIT = 256;
export const CERTAIN = 10_000;

/** The terrain bits. A square's bitmask has one of them, above a bit for each species. */
export const [LAND, WATER, BARRIER] = [1 << MOST_SPECIES, 2 << MOST_SPECIES, 4 << MOST_SPECIES];
export const TERRAIN = LAND | WATER | BARRIER;

const SHUT_OUT_OF: Record<Habitat, number> = { land: WATER | BARRIER, water: LAND | BARRIER, both: BARRIER };

export interface Food {
  species: number;
  gain: number;
  isPlant: boolean;
  /** True where a meal gives all of `gain` even if the prey held less, which is the rule of version 1 files. */
  toppedUp: boolean;
  /** The index in the tally of the event of eating this food. */
  event: number;
  /** True for prey that has genes, which may change its hunter's chance. */
  hasGenes: boolean;
}

/** A gene as a tick uses it. Its effects are fractions, and are all 0 while they are switched off. */
export interface GeneKind extends Inheritance, Record<(typeof EFFECTS)[number], number> {
  /** Its place among all the world's genes. */
  place: number;
  dominant: number | undefined;
  /** The value that each food suits, by the food's index. */
  suits: (number | undefined)[];
}

/** A species' traits. Plants and animals share one object shape, which keeps the loops that read them quick. */
export interface Kind {
  species: number;
  isPlant: boolean;
  level: number;
  /** Three bitmasks: the terrain that it cannot enter, the species that eat it, and the species that it eats. */
  shutOutOf: number;
  enemies: number;
  diet: number;
  /** The species' foods, richest first. */
  foods: Food[];
  /** The index of the species' births in the tally. */
  born: number;
  regrow: number;
  /** For a plant, the energy that a grown square holds: the most that any eater gets from one. */
  worth: number;
  breed: number;
  upkeep: number;
  speed: number;
  sight: number;
  catches: number;
  breedAt: number;
  /** `full`, `crowding`, `dens` and `lifespan` are infinite when they are off. */
  full: number;
  crowding: number;
  dens: number;
  lifespan: number;
  genes: GeneKind[] | undefined;
  /** For a species with genes, the index in the tally of being caught by a person. */
  caught: number;
  island: readonly [number, number] | undefined;
}

/** The tally counts these events for each species, then each arrow, and then the catches of each species with genes. Keyframes hold it, so the order is fixed. */
export const EVENTS = ['born', 'placed', 'starved', 'aged', 'removed', 'disease', 'drought', 'fire'] as const;
export type Event = (typeof EVENTS)[number];

export const eventOf = (species: number, event: Event): number => species * EVENTS.length + EVENTS.indexOf(event);

export const eventCount = (kinds: readonly Kind[]): number =>
  kinds.reduce((sum, { foods, genes }) => sum + EVENTS.length + foods.length + Number(genes !== undefined), 0);

const energy = (value: number): number => Math.round(value * ENERGY_UNIT);
const chance = (percent: number): number => Math.round((percent * CERTAIN) / 100);

export function kindsOf({ species: all, version }: Ecosystem): Kind[] {
  const levels = levelsOf(all);
  const gain = (eater: number, food: number): number => {
    const [one, { id }] = [item(all, eater), item(all, food)];
    return one.kind === 'animal' && Object.hasOwn(one.eats, id) ? energy(Number(one.eats[id])) : 0;
  };
  const bitsWhere = (holds: (other: number) => number): number =>
    all.reduce((bits, _, other) => (holds(other) ? bits | (1 << other) : bits), 0);
  let event = all.length * EVENTS.length;
  const everyGene = all.flatMap(genesOf);
  const kinds = all.map((one, species): Kind => {
    const animal = one.kind === 'animal' ? one : undefined;
    const foods = all.flatMap((eaten, food) =>
      gain(species, food)
        ? {
            species: food,
            gain: gain(species, food),
            isPlant: eaten.kind === 'plant',
            toppedUp: !conservesEnergy({ version }),
            event: event++,
            hasGenes: genesOf(eaten).length > 0,
          }
        : [],
    );
    return {
      species,
      isPlant: !animal,
      level: item(levels, species),
      shutOutOf: SHUT_OUT_OF[one.habitat],
      enemies: bitsWhere((other) => gain(other, species)),
      diet: bitsWhere((other) => gain(species, other)),
      foods: foods.sort((a, b) => b.gain - a.gain),
      born: eventOf(species, 'born'),
      regrow: one.kind === 'plant' ? one.regrow : 0,
      worth: Math.max(...all.map((_, eater) => gain(eater, species))),
      breed: chance(animal?.breed ?? 0),
      upkeep: energy(animal?.upkeep ?? 0),
      speed: animal?.speed ?? 0,
      sight: animal?.sight ?? 0,
      catches: chance(animal?.catch ?? 0),
      breedAt: energy(animal?.breedAt ?? 0),
      full: energy(animal?.full ?? 0) || Number.POSITIVE_INFINITY,
      crowding: animal?.crowding || Number.POSITIVE_INFINITY,
      dens: animal?.dens || Number.POSITIVE_INFINITY,
      lifespan: animal?.lifespan || Number.POSITIVE_INFINITY,
      genes: animal?.genes?.map((gene) => geneKindOf(gene, everyGene.indexOf(gene), all)),
      caught: 0,
      island: animal?.island,
    };
  });
  for (const kind of kinds) if (kind.genes) kind.caught = event++;
  return kinds;
}

function geneKindOf(gene: Gene, place: number, species: readonly WebSpecies[]): GeneKind {
  const hundredths = (value = 0): number => Math.round(value * 100);
  const effect = (name: (typeof EFFECTS)[number]): number => (gene.active ? (gene[name] ?? 0) / 100 : 0);
  const [paired, continuous] = 'alleles' in gene ? [gene, undefined] : [undefined, gene];
  const [first, second] = Object.values(paired?.alleles ?? {});
  const { suits = {} } = gene;
  return {
    place,
    alleles: paired && [hundredths(first), hundredths(second)],
    dominant: paired?.dominant === undefined ? undefined : Object.keys(paired.alleles).indexOf(paired.dominant),
    inherited: gene.inherited,
    start: hundredths(continuous?.start ?? Object.values(gene.start)[0]),
    spread: hundredths(continuous?.spread),
    variation: hundredths(continuous?.variation),
    mutation: hundredths(paired?.mutation),
    hides: effect('hides'),
    escapes: effect('escapes'),
    resists: effect('resists'),
    costs: effect('costs'),
    suits: species.map(({ id }) => (gene.active && Object.hasOwn(suits, id) ? hundredths(suits[id]) : undefined)),
  };
}
