// Suggesting traits and balancing share these small calculations.

import { clamp } from '../../clamp.ts';
import type { Trait } from './traits.ts';
import { type Ecosystem, eats, type Habitat, shareHabitat, type WebSpecies } from './web.ts';

/** Returns whether a species is an invader, which is not on the board until someone releases it. */
export const isWaiting = (one: WebSpecies): boolean => (one.kind === 'animal' ? one.count : one.share) === 0;

/** Returns whether `one` can live on `food`. Animals that eat each other keep apart, so neither is fed. */
export function feedsOn(one: WebSpecies, food: WebSpecies): boolean {
  return eats(one, food.id) && !eats(food, one.id) && shareHabitat(one.habitat, food.habitat);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Pairs of a threshold and a step, both in hundredths. From each threshold up, `tidy` rounds to that step. */
const STEPS = [
  [100_000, 10_000],
  [30_000, 5000],
  [10_000, 1000],
  [3000, 500],
  [300, 100],
  [150, 50],
  [30, 10],
  [10, 5],
] as const;

/** Returns the nearest number in the trait's range that is easy to read, such as 0.4, 12, 45 or 350. */
export function tidy(value: number, { min, max, integer = true }: Pick<Trait, 'min' | 'max' | 'integer'>): number {
  const step = Math.max(STEPS.find(([from]) => value * 100 >= from)?.[1] ?? 1, integer ? 100 : 1);
  return clamp((Math.round((value * 100) / step) * step) / 100, min, max);
}

/** Returns how many squares suit both habitats. The result is at least 1, so it is safe to divide by. */
export function squaresFor({ size, water, map }: Ecosystem, one: Habitat, other: Habitat = one): number {
  const signs = map?.join('');
  const share = (habitat: Habitat, sign: string, percent: number): number => {
    if ([one, other].some((each) => each !== habitat && each !== 'both')) return 0;
    return signs ? (signs.replace(/[ox]/g, '.').split(sign).length - 1) / signs.length : percent / 100;
  };
  return Math.max(1, size * size * (share('land', '.', 100 - water) + share('water', '~', water)));
}
