import { item } from '../item.ts';
import type { Random } from './random.ts';

export const DISTURBANCES = ['remove', 'release', 'disease', 'drought', 'fire', 'mutation'] as const;

export type DisturbanceKind = (typeof DISTURBANCES)[number];

/** The ways in which people take something off the board. Stored keyframes total them in this order. */
export const REMOVALS = ['removed', 'disease', 'drought', 'fire'] as const;

export type Removal = (typeof REMOVALS)[number];

export interface Disturbance {
  kind: DisturbanceKind;
  /** The index of the species that is affected. A drought and a fire ignore it. */
  species: number;
  /** A count for a removal, a release or a mutation. Otherwise it is a percent of the species, the grown plants or the land. */
  amount: number;
  /** For a mutation, the places of the gene and the allele, and whether the allele is to be dominant if nobody has it yet. */
  gene?: number;
  allele?: number;
  dominant?: boolean;
}

/** The default amount of each disturbance. Null means the whole species. */
export const USUAL_AMOUNTS = { remove: null, release: 20, disease: 50, drought: 75, fire: 25, mutation: 1 } as const;

export const isCounted = (kind: DisturbanceKind): boolean =>
  kind === 'remove' || kind === 'release' || kind === 'mutation';

export const needsSpecies = (kind: DisturbanceKind): boolean => kind !== 'drought' && kind !== 'fire';

/** Picks at random those of `all` that a disturbance strikes. A percent is rounded up, so it strikes at least one. */
export function pickAffected<T>(all: T[], kind: DisturbanceKind, amount: number, random: Random): T[] {
  const count = isCounted(kind) ? amount : Math.ceil((all.length * amount) / 100);
  return count >= all.length ? all : random.shuffle(all).slice(0, count);
}

/** Picks a random square of `land` for a fire to start on, and returns the `percent` of `land` nearest to it. */
export function burntBy(size: number, percent: number, random: Random, land: number[]): number[] {
  const centre = random.pick(land) ?? 0;
  const [row, col] = [Math.floor(centre / size), centre % size];
  // Each key packs a squared distance and an index into `land`, so one numeric sort orders by both.
  const nearest = Float64Array.from(
    land,
    (square, at) => ((Math.floor(square / size) - row) ** 2 + ((square % size) - col) ** 2) * land.length + at,
  ).sort();
  return Array.from(nearest.subarray(0, Math.ceil((land.length * percent) / 100)), (key) =>
    item(land, key % land.length),
  );
}
