import { burntBy, type Disturbance, pickAffected } from './disturbances.ts';
import type { Model, World } from './model.ts';
import { Random } from './random.ts';
import { NOTHING } from './scene.ts';

/** Applies a disturbance. A world with no `disturb` method is painted instead, and needs no rules for it. */
export function disturb(model: Model, world: World, disturbance: Disturbance): void {
  if (world.disturb) {
    world.disturb(disturbance);
    return;
  }
  const { kind, species, amount } = disturbance;
  const { size, codes } = world.grid();
  const random = Random.seeded(codes.reduce((hash, code) => (Math.imul(hash, 31) + code) >>> 0, size));
  const squares = Array.from(codes.keys());
  const holding = (wanted: (found: number) => unknown): number[] =>
    squares.filter((square) => wanted(world.pieceAt(square)?.species ?? NOTHING));
  const isPlant = (found: number): boolean => model.species[found]?.ground === true;
  if (kind === 'fire') world.paint(burntBy(size, amount, random, squares), NOTHING, kind);
  else if (kind === 'release') {
    const free = holding((found) => found === NOTHING || (found !== species && isPlant(found)));
    world.paint(pickAffected(free, kind, amount, random), species);
  } else if (kind !== 'mutation') {
    const struck = holding(kind === 'drought' ? isPlant : (found) => found === species);
    world.paint(pickAffected(struck, kind, amount, random), NOTHING, kind === 'remove' ? 'removed' : kind);
  }
}
