import type { World } from './model.ts';

/** Returns whether each species is on the board or can come back by itself. If that turns false, it has died out. */
export function survivorsOf({ counts, dormant = 0 }: Pick<World, 'counts' | 'dormant'>): boolean[] {
  return counts.map((count, species) => count > 0 || (dormant & (1 << species)) !== 0);
}
