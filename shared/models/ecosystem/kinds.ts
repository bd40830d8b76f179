// Converts an ecosystem to the form that a tick works with: whole numbers, and sets of species as bitmasks.

import { item } from '../../item.ts';
import { conservesEnergy, type Ecosystem, type Habitat, levelsOf, MOST_SPECIES } from './web.ts';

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
}

/** The tally counts these events for each species, and then each arrow. Keyframes hold it, so the order is fixed. */
export const EVENTS = ['born', 'placed', 'starved', 'aged', 'removed', 'disease', 'drought', 'fire'] as const;
export type Event = (typeof EVENTS)[number];

export const eventOf = (species: number, event: Event): number => species * EVENTS.length + EVENTS.indexOf(event);

export const eventCount = (kinds: readonly Kind[]): number =>
  kinds.reduce((sum, { foods }) => sum + EVENTS.length + foods.length, 0);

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
  return all.map((one, species): Kind => {
    const animal = one.kind === 'animal' ? one : undefined;
    const foods = all.flatMap(({ kind }, food) =>
      gain(species, food)
        ? {
            species: food,
            gain: gain(species, food),
            isPlant: kind === 'plant',
            toppedUp: !conservesEnergy({ version }),
            event: event++,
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
    };
  });
}
