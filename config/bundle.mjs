// Writes `dist/bundle`, which holds the product and the running Node, and a ZIP of it. It needs no network.
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const FOLDER = 'dist/bundle';
const SYSTEM = { win32: 'windows', darwin: 'macos' }[String(process.platform)] ?? process.platform;
const NODE = SYSTEM === 'windows' ? 'node.exe' : 'node';
const MAIN = 'app/dist/server/cli/main.js';
/** In a ZIP entry, this says that its attributes are Unix permissions. */
const MADE_ON_UNIX = 3;

const SHELL_LAUNCHER = `#!/bin/sh
case "$0" in */*) here="\${0%/*}" ;; *) here=. ;; esac
exec "$here/app/${NODE}" "$here/${MAIN}" serve --open "$@"
`;
// After a failure the window stays open, so that its message can be read.
const WINDOWS_LAUNCHER = `@echo off\r\n"%~dp0app\\${NODE}" "%~dp0${MAIN.replaceAll('/', '\\')}" serve --open %*\r\nif errorlevel 1 pause\r\n`;

/** The first is the one to double-click. */
const LAUNCHERS = { windows: ['Wildlife.cmd'], macos: ['Wildlife.command', 'wildlife'] }[SYSTEM] ?? ['wildlife'];

const READ_ME = `Wildlife

1. If this came as a ZIP file, unpack all of it first.
2. Double-click "${LAUNCHERS[0]}". Your teacher's page opens in your browser.
3. If your computer asks whether Node may accept connections, allow it. That is how students reach you.

To open the page again, double-click it again. To stop, press "Stop Wildlife" on that page.
Your classes are kept outside this folder, so you can replace it with a newer one.

The guide is app/docs/teachers/teaching.md. This folder includes Node ${process.versions.node}, whose licence is at
https://github.com/nodejs/node/blob/${process.version}/LICENSE
`;

/** Lists the installed packages that the server needs, as the lock file tells them from the tools that build it. */
function runtimePackages() {
  /** @type {{ packages: Record<string, { dev?: boolean }> }} */
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.keys(packages).filter((path) => path && !packages[path]?.dev && existsSync(path));
}

function writeFolder() {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(`${FOLDER}/app`, { recursive: true });
  const built = ['server', 'shared', 'client', 'wildlife.html'].map((name) => `dist/${name}`);
  for (const path of ['package.json', 'LICENSE', 'README.md', 'CHANGELOG.md', 'docs', ...built, ...runtimePackages()]) {
    // A package's own packages are listed by themselves, and types and source maps are of no use here.
    const filter = (/** @type {string} */ from) =>
      !/\.(d\.[cm]?ts|map)$/.test(from) && !from.endsWith(`${sep}node_modules`);
    cpSync(path, `${FOLDER}/app/${path}`, { recursive: true, dereference: true, filter });
  }
  cpSync(process.execPath, `${FOLDER}/app/${NODE}`, { dereference: true });
  const licence = ['LICENSE', '../LICENSE'].map((name) => join(dirname(process.execPath), name)).find(existsSync);
  if (licence) cpSync(licence, `${FOLDER}/app/LICENSE-node.txt`);
  for (const name of LAUNCHERS) {
    writeFileSync(`${FOLDER}/${name}`, name.endsWith('.cmd') ? WINDOWS_LAUNCHER : SHELL_LAUNCHER);
    chmodSync(`${FOLDER}/${name}`, 0o755);
  }
  writeFileSync(`${FOLDER}/Read me.txt`, READ_ME);
}

function writeZip() {
  /** @type {import('fflate').Zippable} */
  const entries = {};
  for (const name of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
    const stats = statSync(join(FOLDER, name));
    if (stats.isFile())
      entries[`Wildlife/${name.replaceAll(sep, '/')}`] = [
        readFileSync(join(FOLDER, name)),
        { os: MADE_ON_UNIX, attrs: stats.mode << 16 },
      ];
  }
  const path = `dist/wildlife-${SYSTEM}-${process.arch}.zip`;
  writeFileSync(path, zipSync(entries));
  return path;
}

// Some Linux distributions and Homebrew build Node from shared libraries, which another computer would lack.
if (
  Object.entries(process.config.variables).some(([name, value]) => name.startsWith('node_shared') && value === true)
) {
  console.error(
    'This Node needs libraries of its own system, so it cannot be bundled. Use one from https://nodejs.org.',
  );
  process.exit(1);
}
writeFolder();
console.log(`Wrote ${FOLDER} and ${writeZip()}.`);
