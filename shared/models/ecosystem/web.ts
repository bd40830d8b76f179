// Describes an ecosystem as data, with every default filled in. Runs and downloaded worlds both hold this form.

import type { Look } from '../genes.ts';

export const FORMAT = 'wildlife-ecosystem';
/**
 * In version 2 a meal gives no more energy than its food held. In version 1 it gives what its arrow says, as in Mesa's
 * model. A file with no version is of version 1, since such files were written before there was another.
 */
export const NEWEST_VERSION = 2;
export const MOST_SPECIES = 12;
export const LONGEST_NAME = 24;

export const UNNAMED = 'My ecosystem';

export const HABITATS = ['land', 'water', 'both'] as const;
export type Habitat = (typeof HABITATS)[number];

export const WATERS = ['patches', 'river', 'pond'] as const;

interface Named {
  id: string;
  name: string;
  plural: string;
  picture: string;
  colour: string;
  habitat: Habitat;
}

export interface PlantSpecies extends Named {
  kind: 'plant';
  regrow: number;
  share: number;
}

/** An animal's numeric traits. `full`, `crowding`, `dens` and `lifespan` are off at 0. */
export interface AnimalTraits {
  count: number;
  breed: number;
  upkeep: number;
  speed: number;
  sight: number;
  catch: number;
  breedAt: number;
  full: number;
  crowding: number;
  dens: number;
  lifespan: number;
}

export const MOST_GENES = 3;
export const LONGEST_GENE_ID = 16;

/** The effects that are given as a percent. */
export const EFFECTS = ['hides', 'escapes', 'resists', 'costs'] as const;

interface AnyGene extends Partial<Record<(typeof EFFECTS)[number], number>> {
  id: string;
  shows: Look;
  inherited: boolean;
  /** False switches all its effects off, which leaves it to chance. */
  active: boolean;
  /** The value that gets the most out of each food, keyed by the food's id. */
  suits?: Record<string, number>;
}

export interface AlleleGene extends AnyGene {
  /** The value of each of its two alleles. Without a dominant one, an animal with both has their mean. */
  alleles: Record<string, number>;
  dominant?: string;
  /** The percent of the copies that are the second allele at the start, keyed by its id. */
  start: Record<string, number>;
  mutation: number;
}

export interface ContinuousGene extends AnyGene {
  /** The mean and the standard deviation at the start, and the standard deviation of young about their parents' mean. */
  start: number;
  spread: number;
  variation: number;
}

export type Gene = AlleleGene | ContinuousGene;

export const genesOf = (one: WebSpecies): Gene[] => (one.kind === 'animal' && one.genes) || [];

export const hasEffects = (gene: Gene): boolean => gene.suits !== undefined || EFFECTS.some((effect) => effect in gene);

export interface AnimalSpecies extends Named, AnimalTraits {
  kind: 'animal';
  /** The energy that each food gives, keyed by the food's id. */
  eats: Record<string, number>;
  genes?: Gene[];
  /** A point, in percent across and down. The species is put only on the stretch of its habitat that is nearest to that point. */
  island?: [number, number];
}

export type WebSpecies = PlantSpecies | AnimalSpecies;

export type Ecosystem = {
  format: typeof FORMAT;
  version: number;
  name: string;
  size: number;
  edges: 'wrap' | 'walls';
  /** `water` is the percent of the board that is water, and `waters` is its shape. A map overrules both. */
  water: number;
  waters: (typeof WATERS)[number];
  /** The shade of the ground, from 0 (light) to 100 (dark), in a world where that matters. */
  shade?: number;
  /** Rows of `.` for land, `~` for water, `#` for a barrier, and `o` and `x` for land that is always light or dark. It is stretched to the board. */
  map?: string[];
  species: WebSpecies[];
};

export const conservesEnergy = ({ version }: Pick<Ecosystem, 'version'>): boolean => version > 1;

/** The fields that are needed to place a species in a web. */
export interface Eater {
  id: string;
  eats?: Readonly<Record<string, unknown>>;
}

/** Returns, for each species, the indexes of the species that it eats. */
export function dietsOf(species: readonly Eater[]): number[][] {
  return species.map(({ eats = {} }) => species.flatMap(({ id }, food) => (Object.hasOwn(eats, id) ? food : [])));
}

/** Returns trophic levels: 0 for a plant, and one above its highest food for an animal. A loop shares a level. */
export function levelsOf(species: readonly Eater[]): number[] {
  const diets = dietsOf(species);
  const below = diets.map((diet) => {
    const reached = new Set(diet);
    for (const food of reached) for (const next of diets[food] ?? []) reached.add(next);
    return reached;
  });
  const levels = species.map(({ eats }): number => (eats ? 1 : 0));
  for (let round = 0; round < species.length; round++) {
    below.forEach((foods, eater) => {
      for (const food of foods)
        levels[eater] = Math.max(levels[eater] ?? 0, (levels[food] ?? 0) + Number(!below[food]?.has(eater)));
    });
  }
  return levels;
}

export const shareHabitat = (one: Habitat, other: Habitat): boolean =>
  one === other || one === 'both' || other === 'both';

export const eats = (eater: WebSpecies, food: string): boolean =>
  eater.kind === 'animal' && Object.hasOwn(eater.eats, food);
