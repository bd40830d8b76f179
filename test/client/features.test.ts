import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { importsUnder } from '../support/imports.ts';

const FEATURES = 'client/features';

/** The other features that each imports from. The linter finds circles of files, but not of folders. */
const uses = new Map(
  readdirSync(FEATURES).map((feature) => {
    const imported = importsUnder(join(FEATURES, feature)).map((file) => relative(FEATURES, file).split(sep)[0]);
    return [feature, new Set(imported.filter((other) => other !== feature && other !== '..'))];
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
