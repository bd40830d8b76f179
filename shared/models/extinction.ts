import type { World } from './model.ts';

/** By species, whether it is on the board or can come back to it by itself. One that had this and lost it has died out. */
export function survivorsOf({ counts, dormant = 0 }: Pick<World, 'counts' | 'dormant'>): boolean[] {
  return counts.map((count, species) => count > 0 || (dormant & (1 << species)) !== 0);
}
