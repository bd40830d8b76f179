// These defaults follow from a species' place in its web, and are used where a file leaves a number out.

export const USUAL_REGROW = 20;

/** The defaults for each level on a 50×50 board, from the plant eaters up. The last serves any higher level. */
const BY_LEVEL = [
  { count: 400, breed: 14 },
  { count: 80, breed: 5 },
  { count: 20, breed: 2 },
  { count: 10, breed: 1 },
] as const;

/** The energy of a meal, by the level of the food. */
const GAINS = [8, 9, 30, 80] as const;

/** The small gain that a hunter gets from a plant. If it could live on plants, it would thrive as its prey died out. */
const SNACK = 0.6;

export function usualAt(level: number, size: number): { count: number; breed: number } {
  const { count, breed } = BY_LEVEL[Math.min(level, BY_LEVEL.length) - 1] ?? BY_LEVEL[0];
  return { count: Math.max(1, Math.round((count * size * size) / 2500)), breed };
}

export function usualGain(foodLevel: number, eaterLevel: number): number {
  if (foodLevel === 0 && eaterLevel > 1) return SNACK;
  return GAINS[Math.min(foodLevel, GAINS.length - 1)] ?? GAINS[0];
}
