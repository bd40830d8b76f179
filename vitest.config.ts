import { defineConfig } from 'vitest/config';

// Generous, since they only end a hung test: no test here measures time.
const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 20_000, interval: 25 } } };

export default defineConfig({
  test: {
    reporters: ['default', './test/support/skip-reporter.ts'],
    projects: [
      {
        test: {
          ...patience,
          name: 'product',
          include: ['test/**/*.test.ts'],
          exclude: ['test/cluster/**', 'test/package/**', 'test/engines/**'],
        },
      },
      { test: { ...patience, name: 'cluster', include: ['test/cluster/*.test.ts'], fileParallelism: false } },
      { test: { ...patience, name: 'engines', include: ['test/engines/*.test.ts'] } },
      { test: { name: 'package', include: ['test/package/*.test.ts'], testTimeout: 600_000 } },
    ],
  },
});
