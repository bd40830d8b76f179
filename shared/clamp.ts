/** Returns the nearest number in a range, or `least` if the range is empty. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
