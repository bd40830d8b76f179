export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);
export const figure = (value, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Runs the sides in turn, so that the machine's moods fall on all alike, and gives each one's median. */
export async function inTurns(rounds, ...sides) {
  const results = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, side] of sides.entries()) results[at].push(await side(round));
  }
  return results.map(median);
}
