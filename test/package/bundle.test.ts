import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { Site } from '../support/site.ts';

const onLinux = test.skipIf(process.platform !== 'linux');

beforeAll(() => void execFileSync(process.execPath, ['config/bundle.mjs']), 120_000);

/** Unpacks the ZIP as a teacher would, and returns the launcher's path. */
function unpackInto(home) {
  const folder = join(home, 'Mis documentos', 'Biología (año 2)');
  mkdirSync(folder, { recursive: true });
  execFileSync('unzip', ['-q', `dist/wildlife-linux-${process.arch}.zip`, '-d', folder]);
  return join(folder, 'Wildlife', 'wildlife');
}

function start(program, args, env) {
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => child.kill('SIGKILL'));
  return { ready: once(createInterface(child.stdout), 'line'), ended: once(child, 'close').then(([status]) => status) };
}

onLinux('it serves a class in a bare system that has no Node, and keeps it after the page stops it', async () => {
  const [home, port] = [scratchFolder(), await freePort()];
  const launcher = unpackInto(home);
  // The system has a shell and the C libraries, and nothing else.
  const libraries = String(execFileSync('ldd', [process.execPath, '/bin/sh'])).match(/\/\S+\.so[.\d]*/g);
  const rt = libraries.find((path) => path.includes('libc.so')).replace('libc.so.6', 'librt.so.1');
  const system = [...new Set(['/bin/sh', rt, ...libraries])].flatMap((path) => ['--ro-bind', realpathSync(path), path]);
  const bare = [
    ...system,
    '--bind',
    home,
    home,
    '--dev',
    '/dev',
    '--tmpfs',
    '/var/tmp',
    '--die-with-parent',
    '--clearenv',
    '--setenv',
    'HOME',
    home,
  ];
  const site = new Site(`http://127.0.0.1:${port}`);
  const serve = () => start('bwrap', [...bare, launcher, '--host', '127.0.0.1', '--port', String(port)], process.env);

  const first = serve();
  await first.ready;
  expect(await (await site.fetch('/wildlife.html')).text()).toContain('id="wildlife-packed"');
  const host = await site.host({ lesson: 'mice' });
  await host.step(2);
  host.close();
  await site.fetch('/api/laptop/stop', { method: 'POST' });
  expect(await first.ended).toBe(0);
  await serve().ready;
  expect((await site.join(host.code)).frame.tick).toBe(2);
});

onLinux('a double click opens the teacher’s page, and a second one opens it again', async () => {
  const [home, port] = [scratchFolder(), await freePort()];
  const launcher = unpackInto(home);
  const [browser, opened] = [join(home, 'browser'), join(home, 'opened')];
  writeFileSync(browser, `#!/bin/sh\necho "$1" >> '${opened}'\n`, { mode: 0o755 });
  const env = { PATH: process.env.PATH, HOME: home, BROWSER: browser, HOST: '127.0.0.1', PORT: String(port) };
  const pages = () => (existsSync(opened) ? readFileSync(opened, 'utf8').trim().split('\n') : []);
  const page = `http://127.0.0.1:${port}/teacher`;

  await start(launcher, [], env).ready;
  await expect.poll(pages).toEqual([page]);
  expect(await start(launcher, [], env).ended).toBe(0);
  await expect.poll(pages).toEqual([page, page]);
  expect((await fetch(page)).status).toBe(200);
});
