import { defineConfig } from 'vitest/config';

// Generous, since they only end a hung test: no test here measures time.
const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 20_000, interval: 25 } } };

/** Each has a command of its own, since it is slow or needs other programs. `npm test` runs the rest. */
const APART = ['statistics', 'stress', 'browser', 'simulation', 'engines', 'cluster', 'package'];

export default defineConfig({
  test: {
    reporters: ['default', './test/support/skip-reporter.ts'],
    projects: [
      {
        test: {
          ...patience,
          name: 'product',
          // Loading the modules afresh for each file would take a fifth of the time. A test must undo what it sets globally.
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: APART.map((folder) => `test/${folder}/**`),
        },
      },
      { test: { ...patience, name: 'statistics', include: ['test/statistics/*.test.ts'] } },
      { test: { ...patience, name: 'stress', include: ['test/stress/*.test.ts'] } },
      { test: { ...patience, name: 'browser', include: ['test/browser/*.test.ts'] } },
      { test: { ...patience, name: 'simulation', include: ['test/simulation/*.test.ts'] } },
      { test: { ...patience, name: 'cluster', include: ['test/cluster/*.test.ts'], fileParallelism: false } },
      { test: { ...patience, name: 'engines', include: ['test/engines/*.test.ts'] } },
      { test: { name: 'package', include: ['test/package/*.test.ts'], testTimeout: 600_000 } },
    ],
  },
});
