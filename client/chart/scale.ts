/** Rounds `value` up to the next of 1, 2, 5, 10, 20 and so on. */
export function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value || 1));
  return power * ([1, 2, 5].find((step) => step * power >= value) ?? 10);
}

/** Returns round numbers from `low` to `high` for an axis: up to about `most` of them, but at least two. */
export function marksBetween(low: number, high: number, most: number): number[] {
  const step = roundUp((high - low) / most);
  const first = Math.ceil(low / step);
  const length = Math.max(0, Math.floor(high / step + 1e-9) - first + 1);
  if (length < 2 && high > low && most < 10) return marksBetween(low, high, most + 0.5);
  return Array.from({ length }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}
