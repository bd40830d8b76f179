/** The nearest number in a range. Where the range is empty, that is `least`. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
