// Installs and builds whatever is missing or out of date. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const TSC = 'node_modules/typescript/bin/tsc';
const VITE = 'node_modules/vite/bin/vite.js';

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

/** All output goes to standard error, so that `npm pack` and a piped `npm run console` print only their own. @param {string[]} args */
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

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Wildlife needs Node 20.19 or later, and this is ${process.versions.node}. See https://nodejs.org`);
  process.exit(1);
}

const missing = !existsSync(TSC) || !existsSync(VITE);
refresh('node_modules/.wildlife-stamp', ['package-lock.json'], missing, () => {
  // `prepare` runs at the end of an install, which must not start another.
  if (process.env.npm_lifecycle_event === 'prepare' && !missing) return;
  console.error('Installing Wildlife’s packages…');
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm, such as with "npm start".');
  const how = existsSync('package-lock.json') ? 'ci' : 'install';
  node(npm, how, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', '.');
});

const sources = ['server', 'client', 'shared', 'config', 'vite.config.ts', 'package-lock.json'];
refresh('dist/.stamp', sources, process.argv.includes('--force'), () => {
  console.error('Building Wildlife…');
  rmSync('dist', { recursive: true, force: true });
  node(TSC, '-p', 'server');
  node(VITE, 'build', '--logLevel', 'warn');
  chmodSync('dist/server/cli/main.js', 0o755);
});
