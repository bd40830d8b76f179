// Chooses the colours of a world's land and water from the species that live in it.

import type { Species } from '../../shared/models/model.ts';

export interface Scenery {
  land: string;
  /** The colour of the specks on bare land, such as fallen leaves or pebbles. */
  litter: string;
  water: string;
  /** Sea water shows its floor and shafts of sunlight, while fresh water shows ripples. */
  isSea: boolean;
}

export const GROUND_TINTS = { land: '#dbd5a0', water: '#8fd0ee', barrier: '#767b80' };
const SEA = '#4fb0d4';
export const SAND = '#f1e3b8';

const OF_THE_SEA = /^(kelp|urchin|seal|shark|whale|dolphin|octopus|jellyfish|penguin)$/;
const OF_THE_FOREST = /^(oak|pine|mushroom)$/;

export function sceneryOf(species: readonly Species[]): Scenery {
  const has = (pictures: RegExp): boolean => species.some(({ id, picture = id }) => pictures.test(picture));
  const isSea = has(OF_THE_SEA);
  const water = isSea ? SEA : GROUND_TINTS.water;
  if (has(OF_THE_FOREST)) return { land: '#b9a877', litter: '#a0783f', water, isSea };
  if (isSea || has(/^cactus$/)) return { land: SAND, litter: '#d6bf8a', water, isSea };
  return { land: GROUND_TINTS.land, litter: '#c2b07c', water, isSea };
}

/** Returns a colour that lies `share` of the way from one colour to another. */
export function mixed(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const between = (at: number): number => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share);
  return `#${[1, 3, 5].map((at) => between(at).toString(16).padStart(2, '0')).join('')}`;
}

/** Returns the colour of ground of a shade from 0 to 100, which is also that of a coat with that value. */
export const colourOfShade = (shade: number): string => mixed('#e6d3a3', '#3b3734', shade / 100);

/** Returns the colour of a species' square where only colours are drawn. A water plant is seen through the water. */
export function plainColourOf({ id, picture = id, tint }: Species, { water }: Scenery): string {
  return /^(kelp|algae|plankton)$/.test(picture) ? mixed(tint, water, 0.35) : tint;
}
