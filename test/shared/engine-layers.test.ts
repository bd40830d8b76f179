import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importsUnder } from '../support/imports.ts';

const ENGINE = join('shared', 'engine');
const FEATURES = join(ENGINE, 'features');
const folders = readdirSync(ENGINE).filter((name) => !name.endsWith('.ts') && name !== 'features');

test.each(folders)('the engine’s %s folder imports no feature', (folder) => {
  const imported = importsUnder(join(ENGINE, folder));
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((file) => file.startsWith(FEATURES))).toEqual([]);
});
