// The numbers that follow from a species' place in its web, where a file leaves them out.

export const USUAL_REGROW = 30;

/** By level, from the plant eaters up. The last serves for any higher. Counts are for a board of 50×50. */
const BY_LEVEL = [
  { count: 200, breed: 10 },
  { count: 40, breed: 5 },
  { count: 8, breed: 3 },
  { count: 4, breed: 2 },
] as const;

/** The energy of a meal, by the level of the food. */
const GAINS = [8, 14, 50, 100] as const;

export function usualAt(level: number, size: number): { count: number; breed: number } {
  const { count, breed } = BY_LEVEL[Math.min(level, BY_LEVEL.length) - 1] ?? BY_LEVEL[0];
  return { count: Math.max(1, Math.round((count * size * size) / 2500)), breed };
}

export function usualGain(foodLevel: number): number {
  return GAINS[Math.min(foodLevel, GAINS.length - 1)] ?? GAINS[0];
}
