import { expect, test } from 'vitest';
import { wildlife } from '../support/processes.ts';

// These go through the built command, which is several times faster than source loaded by the test runner.
const LIVING = '--model food-chain --preset living';

function table({ stdout }) {
  const [header, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return (name) => rows.map((row) => Number(row[header.indexOf(name)]));
}

test('all six species are alive at tick 2,000 for at least 18 of seeds 1 to 20', { timeout: 400_000 }, async () => {
  const column = table(await wildlife(`sweep ${LIVING} --cycles 2000 --seeds 1..20`));
  const counts = ['cricket', 'frog', 'bird', 'mouse', 'snake', 'hunter'].map(column);
  expect(column('seed').filter((_, run) => counts.every((of) => of[run] > 0)).length).toBeGreaterThanOrEqual(18);
});

test('frogs rise and fall after crickets', async () => {
  const column = table(await wildlife(`run ${LIVING} --seed 1 --cycles 600 --format csv`));
  const standardised = (values) => {
    const mean = values.reduce((a, b) => a + b) / values.length;
    const spread = Math.hypot(...values.map((value) => value - mean));
    return values.map((value) => (value - mean) / spread);
  };
  const [crickets, frogs] = [column('cricket'), column('frog')].map(standardised);
  const correlation = (lag) => crickets.reduce((sum, value, tick) => sum + value * (frogs[tick + lag] ?? 0), 0);
  expect(correlation(10)).toBeGreaterThan(0.5);
  expect(correlation(-10)).toBeLessThan(0);
});
