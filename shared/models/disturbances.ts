import { item } from '../item.ts';
import type { Random } from './random.ts';

export const DISTURBANCES = ['remove', 'release', 'disease', 'drought', 'fire'] as const;

export type DisturbanceKind = (typeof DISTURBANCES)[number];

export interface Disturbance {
  kind: DisturbanceKind;
  /** Ignored by a drought and a fire. */
  species: number;
  /** How many are removed or released. For the rest, the percent of the species, of the grown plants or of the land. */
  amount: number;
}

/** Null is all of them. */
export const USUAL_AMOUNTS = { remove: null, release: 20, disease: 50, drought: 75, fire: 25 } as const;

export const isCounted = (kind: DisturbanceKind): boolean => kind === 'remove' || kind === 'release';

export const needsSpecies = (kind: DisturbanceKind): boolean => kind !== 'drought' && kind !== 'fire';

/** Those of `all` that a disturbance strikes, chosen by chance. A percent is rounded up, so that it strikes at least one. */
export function someOf<T>(all: T[], kind: DisturbanceKind, amount: number, random: Random): T[] {
  const count = isCounted(kind) ? amount : Math.ceil((all.length * amount) / 100);
  return count >= all.length ? all : random.shuffle(all).slice(0, count);
}

/** The percent of `land` that is nearest to where a fire breaks out. */
export function burntBy(size: number, percent: number, random: Random, land: number[]): number[] {
  const centre = random.pick(land) ?? 0;
  const distances = land.map((square) => {
    const [down, across] = [Math.floor(square / size) - Math.floor(centre / size), (square % size) - (centre % size)];
    return down * down + across * across;
  });
  const nearest = land.map((_, at) => at).sort((a, b) => item(distances, a) - item(distances, b) || a - b);
  return nearest.slice(0, Math.ceil((land.length * percent) / 100)).map((at) => item(land, at));
}
