import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const FEATURES = 'client/features';

/** The other features that each imports from. The linter finds circles of files, but not of folders. */
const uses = new Map(
  readdirSync(FEATURES).map((feature) => {
    const sources = readdirSync(join(FEATURES, feature)).map((file) =>
      readFileSync(join(FEATURES, feature, file), 'utf8'),
    );
    return [feature, new Set([...sources.join('').matchAll(/'\.\.\/([a-z-]+)\//g)].map(([, other]) => other))];
  }),
);

function circlesFrom(path) {
  return [...uses.get(path.at(-1))].flatMap((next) =>
    path.includes(next) ? [[...path, next].join(' → ')] : circlesFrom([...path, next]),
  );
}

test('features build on one another in one direction, and the room on none', () => {
  expect([...uses.keys()].flatMap((feature) => circlesFrom([feature]))).toEqual([]);
  expect([...uses.get('room')]).toEqual([]);
  expect(uses.get('lessons')).toContain('questions');
});
