// PostgreSQL and nginx from Debian's packages, each started on loopback in a folder of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { freePort } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

const POSTGRES = '/usr/lib/postgresql';
const NGINX = '/usr/sbin/nginx';
const NJS = '/usr/lib/nginx/modules/ngx_http_js_module.so';
const SHIPPED = fileURLToPath(new URL('../../config/nginx', import.meta.url));

if (![POSTGRES, NGINX, NJS].every(existsSync)) {
  throw new Error('The cluster tests need Debian’s packages: apt install postgresql nginx libnginx-mod-http-js');
}

/** One PostgreSQL for a file's tests. */
export function usePostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'wildlife-postgres-'));
  const bin = join(POSTGRES, readdirSync(POSTGRES).sort((a, b) => b - a)[0], 'bin');
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  const tool = (name, ...args) => execFileSync(join(bin, name), args, { ...user, cwd: folder, stdio: 'pipe' });
  let port = 0;
  let databases = 0;
  const url = (name) => `postgres://wildlife@127.0.0.1:${port}/${name}`;

  const postgres = {
    tool,
    start: () => tool('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`),
    stop: (mode) => tool('pg_ctl', 'stop', '-D', 'data', '-m', mode),
    async query(databaseUrl, text) {
      const client = new pg.Client(databaseUrl);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    async newDatabase() {
      const name = `test_${++databases}`;
      await postgres.query(url('postgres'), `create database ${name}`);
      return url(name);
    },
  };
  beforeAll(async () => {
    if (user.uid) chownSync(folder, user.uid, user.gid);
    port = await freePort();
    tool('initdb', '-D', 'data', '-U', 'wildlife', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
    postgres.start();
  });
  afterAll(() => {
    if (existsSync(join(folder, 'data/postmaster.pid'))) postgres.stop('immediate');
    rmSync(folder, { recursive: true, force: true });
  });
  return postgres;
}

/** nginx with the shipped configuration, changed only in the lines that it marks as the operator's. */
export async function startNginx(ports) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const port = await freePort();
  const configure = (serverPorts) => {
    const shipped = readFileSync(join(SHIPPED, 'wildlife.conf'), 'utf8');
    const site = shipped
      .replace('/var/log/nginx', folder)
      .replace('/etc/nginx/conf.d', SHIPPED)
      .replace('listen 80', `listen 127.0.0.1:${port}`)
      .replace(/.*127\.0\.0\.1:3002.*\n/, '')
      .replace(/.*127\.0\.0\.1:3001.*\n/, (line) => serverPorts.map((at) => line.replace('3001', at)).join(''));
    const notYours = (text) => text.split('\n').filter((line) => !line.includes('# yours'));
    expect(notYours(site)).toEqual(notYours(shipped));
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    // Debian's nginx.conf has both of these logs, and a site inherits them.
    writeFileSync(
      join(folder, 'nginx.conf'),
      `load_module ${NJS}; daemon off; pid nginx.pid; worker_processes 2; error_log error.log; events {}
       http { access_log access.log; ${temporary.join(' ')} add_header X-Server $upstream_addr always; ${site} }`,
    );
  };
  configure(ports);
  const nginx = spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', join(folder, 'error.log')], { stdio: 'inherit' });
  const ended = once(nginx, 'exit');
  onTestFinished(() => nginx.kill() && ended);
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/healthz`)).status).toBe(200);
  return {
    url,
    logs: () =>
      readdirSync(folder)
        .filter((name) => name.endsWith('.log'))
        .map((name) => readFileSync(join(folder, name), 'utf8'))
        .join(''),
    reload(serverPorts) {
      configure(serverPorts);
      nginx.kill('SIGHUP');
    },
  };
}
