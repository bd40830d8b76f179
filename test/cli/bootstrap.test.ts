import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

const TOOLS = {
  'typescript/bin/tsc': `const fs = require('fs');
    if (process.argv[2] === '-p') fs.mkdirSync('dist/server/cli', { recursive: true }), fs.writeFileSync('dist/server/cli/main.js', '');`,
  'vite/bin/vite.js': "require('../index.js');",
  'vite/index.js': "require('./binary.js');",
  'vite/binary.js': '',
};

/** A clone whose npm and build tools are stand-ins. */
function clone() {
  const folder = scratchFolder();
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  cpSync('config/bootstrap.mjs', join(folder, 'config/bootstrap.mjs'));
  for (const [path, text] of Object.entries(TOOLS)) write(`registry/${path}`, text);
  write('npm.cjs', "require('fs').cpSync('registry', 'node_modules', { recursive: true });");
  const start = (version) => {
    write('version.cjs', `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
    const args = ['--require', './version.cjs', 'config/bootstrap.mjs'];
    return spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', env: { npm_execpath: 'npm.cjs' } });
  };
  return { folder, start };
}

test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0'])('Node %s is refused, with the versions that work', (version) => {
  expect(clone().start(version)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Wildlife needs Node 22.12 or later, or Node 20 from 20.19.*\n$/),
  });
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s installs and builds, once', (version) => {
  const { start } = clone();
  expect(start(version)).toMatchObject({ status: 0, stderr: expect.stringMatching(/Installing.*\nBuilding.*\n$/) });
  expect(start(version)).toMatchObject({ status: 0, stderr: '' });
});

test('packages that an older Node installed without their binaries are installed again', () => {
  const { folder, start } = clone();
  start('24.0.0');
  for (const path of ['node_modules/vite/binary.js', 'dist']) rmSync(join(folder, path), { recursive: true });
  expect(start('24.0.0')).toMatchObject({ status: 0, stderr: expect.stringContaining('Installing') });
});

test('the package accepts the same versions of Node as its bundler', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of ['vite', 'rolldown']) expect(packages[`node_modules/${name}`].engines).toEqual(engines);
});
