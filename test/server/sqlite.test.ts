import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';
import { storeSuite } from './store-suite.ts';

describe('the store on SQLite', () => storeSuite(async () => ({ dataDir: scratchFolder() })));

const serveFrom = (dataDir) => wildlife(['serve', '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir]);

test('with a full disk users are told, nothing is falsely acknowledged, and the room carries on afterwards', async () => {
  const site = await serve();
  const host = await site.host({ model: 'plain', seed: 1, params: { size: 200 } });
  await host.step();
  const board = host.board;
  // SQLite treats its page limit exactly as it does a full disk.
  await sql`pragma max_page_count = 1`.execute(site.db);
  const error = await host.refused('newBoard');
  expect(error).toEqual({ code: 'store-failed', message: expect.stringContaining('disk is full') });
  expect(host.view.status.trouble).toEqual({ kind: 'store', message: error.message });
  expect(await site.get(`${host.code}/board.txt`)).toBe(board);
  await sql`pragma max_page_count = 1000000`.execute(site.db);
  await host.until(({ view }) => !view.status.trouble);
  await host.ok('newBoard');
});

test('a playing room whose store turns unwritable stops, says so, and resumes by itself', async () => {
  const site = await serve();
  const host = await site.host({ model: 'food-chain', seed: 1 });
  await host.ok('speed', { ticksPerSecond: 30 });
  await host.ok('play');
  await sql`pragma query_only = on`.execute(site.db);
  await host.until(({ view }) => view.status.trouble?.kind === 'store');
  const { tick } = host.frame;
  expect(await host.refused('reset')).toMatchObject({ code: 'store-failed' });
  expect((await site.post({ model: 'plain' })).status).toBe(503);
  expect(await site.get(host.code)).toMatchObject({ tick });
  await sql`pragma query_only = off`.execute(site.db);
  await host.until(({ frame }) => frame.tick > tick + 5);
  await host.ok('pause');
  await expectAgreement(site, [host]);
});

test.each([
  ['damaged at its start', (file) => writeFileSync(file, readFileSync(file).fill(7, 0, 200)), 'is damaged'],
  ['damaged in the middle', (file) => writeFileSync(file, readFileSync(file).fill(7, 20_000, 50_000)), 'is damaged'],
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, 30_000)), 'is damaged'],
  ['newer', (file) => change(file, 'update format set version = 99'), 'from a newer Wildlife'],
  ['another program’s', (file) => change(file, 'drop table format'), 'is not a Wildlife database'],
])('a database that is %s is refused in one line and left untouched', async (_name, spoil, message) => {
  const site = await serve();
  await site.create();
  await site.close();
  const dataDir = scratchFolder();
  const file = join(dataDir, 'wildlife.db');
  copyFileSync(join(site.dataDir, 'wildlife.db'), file);
  spoil(file);
  const before = readFileSync(file);
  const { status, stderr } = await serveFrom(dataDir);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
  expect(readFileSync(file).equals(before)).toBe(true);
});

function change(file, statement) {
  const database = new Libsql(file);
  database.exec(statement);
  database.close();
}

test('a database that another server is using is refused', async () => {
  const site = await serve();
  expect(await serveFrom(site.dataDir)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another Wildlife server is using'),
  });
  await site.create();
});

test('a data folder that cannot be made is refused in one line', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(await serveFrom(join(file, 'data'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^wildlife: Cannot use the data folder .*\n$/),
  });
});

test('a backup taken while the server runs restores its rooms, in a folder with an awkward name', async () => {
  const site = await serve();
  const host = await site.host();
  await host.step(4);
  const copy = join(scratchFolder(), 'copy.db');
  expect(await wildlife(['backup', copy, '--data-dir', site.dataDir])).toMatchObject({ status: 0 });
  const dataDir = join(scratchFolder(), 'ü #2 50%? data');
  mkdirSync(dataDir);
  copyFileSync(copy, join(dataDir, 'wildlife.db'));
  expect(await (await serve({ dataDir })).get(`${host.code}/board.txt`)).toBe(host.board);
});
