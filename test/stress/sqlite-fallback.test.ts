import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { freePort, serveApart, wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

// libsql's binary loads neither in this process nor in any that it starts.
vi.mock('libsql', () => Promise.reject(new Error('No binary')));
vi.hoisted(() => vi.stubEnv('NODE_OPTIONS', '--no-addons'));
const WITH_LIBSQL = { env: { NODE_OPTIONS: '' } };

// Which of these a run can try depends on its Node, so run this file on Node 20 and on a later one.
if (process.getBuiltinModule('node:sqlite')) {
  await import('../server/sqlite.test.ts');

  test.each([
    ['libsql to Node’s SQLite', WITH_LIBSQL, {}],
    ['Node’s SQLite to libsql', {}, WITH_LIBSQL],
  ])('a data folder passes from %s after a crash, and never has two servers', async (_name, first, second) => {
    const args = ['--port', '0', '--data-dir', scratchFolder()];
    const site = await serveApart(args, first);
    const host = await site.host();
    await host.step(3);
    await expect(serveApart(args, second)).rejects.toThrow('Another Wildlife server is using');
    expect(await wildlife(['host', host.code, ...args.slice(2)], '', second)).toMatchObject({ status: 0 });
    expect(await site.kill()).toMatchObject({ stderr: '' });
    expect(await (await serveApart(args, second)).get(`${host.code}/board.txt`)).toBe(host.board);
  });
} else {
  test('with no SQLite at all, the server says in one line what to install, and touches nothing', async () => {
    const dataDir = scratchFolder();
    expect(await wildlife(['serve', '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^wildlife: SQLite cannot be loaded .* Install Node 24 or later .*\n$/),
    });
    expect(readdirSync(dataDir)).toEqual([]);
  });
}

test('libsql is loaded for a data folder, and not for PostgreSQL', async () => {
  const spy = join(scratchFolder(), 'spy.cjs');
  writeFileSync(spy, "process.on('exit', () => console.log(Object.keys(require.cache).join()));");
  const loaded = async (...args) =>
    (await wildlife(['host', 'CCCCCC', ...args], '', { env: { NODE_OPTIONS: `--require "${spy}"` } })).stdout;
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, 'wildlife.db'), '');
  expect(await loaded('--data-dir', dataDir)).toMatch(/node_modules.libsql/);
  const withPostgres = await loaded('--database-url', `postgres://127.0.0.1:${await freePort()}/none`);
  expect(withPostgres).toMatch(/node_modules.pg/);
  expect(withPostgres).not.toMatch(/node_modules.libsql/);
});
