import { randomInt } from 'node:crypto';

/** Short enough to read aloud. */
export function randomSeed(): number {
  return randomInt(1, 1_000_000);
}
