// Installs and builds whatever is missing or out of date. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const TSC = 'node_modules/typescript/bin/tsc';
const VITE = 'node_modules/vite/bin/vite.js';
/** These Node arguments each load one build tool's native binary, to check that it is installed. */
const PROBES = [
  [TSC, '--version'],
  ['--eval', 'import("vite")'],
];

/** @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of paths.filter(existsSync)) {
    const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : undefined;
    for (const file of inside?.map((name) => `${path}/${name}`).sort() ?? [path]) {
      if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
    }
  }
  return hash.digest('hex');
}

/**
 * Does `work` unless `stamp` shows that it was last done from these same inputs.
 * @param {string} stamp @param {string[]} inputs @param {boolean} force @param {() => void} work
 */
function refresh(stamp, inputs, force, work) {
  const current = fingerprint(inputs);
  if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  work();
  writeFileSync(stamp, current);
}

/**
 * Runs Node with these arguments, and exits if it fails. Its output goes to standard error, so that `npm pack` and a
 * piped `npm run console` print only their own output.
 * @param {string[]} args
 */
function node(...args) {
  // A global install from a git URL passes its settings down, and they must not apply to this folder's own install.
  const env = {
    ...process.env,
    npm_config_global: 'false',
    npm_config_location: 'project',
    npm_config_dry_run: 'false',
  };
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  console.error('Installing Wildlife’s packages…');
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm, such as with "npm start".');
  const how = existsSync('package-lock.json') ? 'ci' : 'install';
  node(npm, how, '--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', '.');
}

/**
 * Checks that the build tools load. npm silently skips their binaries under an unsupported version of Node, and
 * upgrading Node does not bring them back.
 */
function toolsRun() {
  return PROBES.every((args) => spawnSync(process.execPath, args).status === 0);
}

// These are the Node versions that Vite and its bundler support, which is the narrowest range of any dependency. Keep
// `engines` in package.json the same.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Wildlife needs Node 22.12 or later, or Node 20 from 20.19, and this is ${process.versions.node}. ` +
      'Install a newer one from https://nodejs.org and start again.',
  );
  process.exit(1);
}

const STAMP = 'node_modules/.wildlife-stamp';
const missing = !existsSync(TSC) || !existsSync(VITE);
refresh(STAMP, ['package-lock.json'], missing, () => {
  // `prepare` runs at the end of an install, which must not start another.
  if (process.env.npm_lifecycle_event !== 'prepare' || missing) install();
});

const sources = ['server', 'client', 'shared', 'config', 'vite.config.ts', 'package-lock.json'];
refresh('dist/.stamp', sources, process.argv.includes('--force'), () => {
  if (!toolsRun()) refresh(STAMP, ['package-lock.json'], true, install);
  console.error('Building Wildlife…');
  rmSync('dist', { recursive: true, force: true });
  node(TSC, '-p', 'server');
  node(VITE, 'build', '--logLevel', 'warn');
  chmodSync('dist/server/cli/main.js', 0o755);
});
