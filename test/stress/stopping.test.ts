// Ctrl-C stops the server, whatever it is doing.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveApart } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

const signalTest = test.skipIf(process.platform === 'win32');

/** A server that, once it has a room with some ticks, runs `hang` on its own event loop. */
async function hungServer(hang) {
  const folder = scratchFolder();
  const [preload, begun, pipe] = ['hang.cjs', 'begun', 'pipe'].map((name) => join(folder, name));
  execFileSync('mkfifo', [pipe]);
  writeFileSync(
    preload,
    `const fs = require('node:fs');
     const pipe = ${JSON.stringify(pipe)};
     require('node:diagnostics_channel').subscribe('http.server.request.start', ({ request }) => {
       if (request.url !== '/hang') return;
       fs.writeFileSync(${JSON.stringify(begun)}, '');
       ${hang}
     });`,
  );
  const args = ['--port', '0', '--data-dir', join(folder, 'data')];
  const site = await serveApart(args, { env: { NODE_OPTIONS: `--require "${preload}"` } });
  const host = await site.host();
  await host.step(3);
  site.fetch('/hang').catch(() => undefined);
  await expect.poll(() => existsSync(begun)).toBe(true);
  return { site, host, args };
}

signalTest.each([
  ['an endless loop', 'for (;;);'],
  ['a system call, as on a disk that hangs', 'fs.readFileSync(pipe);'],
])('one Ctrl-C stops a server that is stuck in %s, and its rooms are whole', async (_name, hang) => {
  const { site, host, args } = await hungServer(hang);
  expect((await site.kill('SIGINT')).stderr).toContain('Stopped without waiting');
  expect(await (await serveApart(args)).get(`${host.code}/board.txt`)).toBe(host.board);
});

signalTest('pressing Ctrl-C again stops a stuck server', async () => {
  const { site } = await hungServer('for (;;);');
  const started = performance.now();
  const pressing = setInterval(() => site.child.kill('SIGINT'), 400);
  onTestFinished(() => clearInterval(pressing));
  expect((await site.ended).stderr).toContain('Stopped without waiting');
  console.info(`Pressing Ctrl-C every 400 ms stopped it after ${Math.round(performance.now() - started)} ms`);
});

signalTest('one Ctrl-C that arrives twice, as under npm, still saves and stops cleanly', async () => {
  const site = await serveApart(['--port', '0', '--data-dir', scratchFolder()]);
  await site.host();
  site.child.kill('SIGINT');
  expect(await site.kill('SIGINT')).toMatchObject({ status: 0, stderr: '' });
});
