import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { loadSqlite } from '../../server/store/sqlite-library.ts';
import { serveApart, wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';
import { expectAgreement, hostAt } from '../support/site.ts';
import { databaseSuite } from './database-suite.ts';

const sqlite = await loadSqlite();

describe('the store on SQLite', () => databaseSuite(async () => ({ dataDir: scratchFolder() })));

const LARGE = { model: 'plain', preset: 'coexistence', seed: 1, params: { size: 200 } };

const serveFrom = (dataDir) => wildlife(['serve', '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir]);

test('with a full disk users are told, nothing is falsely acknowledged, and the room carries on afterwards', async () => {
  const site = await serve();
  const host = await site.host({ model: 'plain', grid: `${'G '.repeat(200)}\n`.repeat(200) });
  await host.step();
  const board = host.board;
  // SQLite treats its page limit exactly as it does a full disk.
  await sql`pragma max_page_count = 1`.execute(site.db);
  const error = await host.refused('reset');
  expect(error).toEqual({ code: 'store-failed', key: 'store.full', message: expect.stringContaining('disk is full') });
  expect(host.view.status.trouble).toEqual({ kind: 'store', key: 'store.full', message: error.message });
  expect(await site.get(`${host.code}/board.txt`)).toBe(board);
  expect((await site.fetch('/healthz')).status).toBe(503);
  await sql`pragma max_page_count = 1000000`.execute(site.db);
  await host.until(({ view }) => !view.status.trouble);
  await host.ok('reset');
  expect((await site.fetch('/healthz')).status).toBe(200);
});

test.each(['deleteRun', 'deleting the open run', 'closeTeam', 'deleteRoom'])(
  'with a full disk %s works, the file shrinks, and rooms carry on',
  async (type) => {
    const site = await serve();
    const [hog, other] = [await hostAt(site, LARGE, 5000), await site.host(LARGE)];
    const { code: team } = await hog.ok('fork');
    const open = type === 'deleting the open run';
    if (!open) await hog.ok('reset');
    // The run and the team share a past, which goes with whichever of them goes last.
    await (type === 'closeTeam' ? hog.ok('deleteRun', { run: 1 }) : hog.ok('closeTeam', { team }));
    const size = async () => {
      await site.server.store.database.disk.emptyLog();
      return statSync(join(site.dataDir, 'wildlife.db')).size;
    };
    const before = await size();
    const allow = (pages) => sql.raw(`pragma max_page_count = ${pages}`).execute(site.db);
    // Enough for the two commands below, but not for the ticks that they ask for.
    await allow(before / 4096 + 8);
    // As on a real disk, letting the reserve go makes that much room.
    const { disk } = site.server.store.database;
    const withReserve = disk.withReserve.bind(disk);
    disk.withReserve = async (job) => {
      await allow(before / 4096 + 2000);
      return withReserve(job).finally(() => allow(before / 4096));
    };
    await Promise.all([hog, other].map((host) => host.ok('runFor', { ticks: 300, fast: true })));
    for (const host of [hog, other]) await host.until(({ view }) => view.status.trouble?.kind === 'store');
    if (open) await hog.ok('deleteRun', { run: 1, restart: true });
    else await hog.ok(type, { deleteRun: { run: 1 }, closeTeam: { team } }[type]);
    if (open) await hog.until(({ frame, view }) => frame.run.id === 2 && frame.tick === 0 && !view.status.trouble);
    await other.until(({ frame, view }) => frame.tick === 300 && !view.controls.playing);
    expect(await size()).toBeLessThan(before - 1_000_000);
  },
);

test('the reserve never takes more than half of the free space', async () => {
  const site = await serve();
  const { disk } = site.server.store.database;
  const reserve = join(site.dataDir, 'wildlife.reserve');
  expect(statSync(reserve).size).toBe(8_000_000);
  rmSync(reserve);
  disk.freeBytes = () => 6_000_000 - (statSync(reserve, { throwIfNoEntry: false })?.size ?? 0);
  for (const step of [() => disk.fillReserve(), () => disk.fillReserve(), () => disk.withReserve(async () => {})]) {
    await step();
    expect(statSync(reserve).size).toBe(3_000_000);
  }
});

test('a database that another process holds for a while works again when that lets go', async () => {
  const site = await serve();
  const host = await site.host();
  const intruder = sqlite.open(join(site.dataDir, 'wildlife.db'));
  intruder.exec('begin immediate');
  await expect(site.server.store.setSetting('motto', 'Adapt')).rejects.toMatchObject({ code: 'store-failed' });
  expect(await host.refused('reset')).toMatchObject({ code: 'store-failed' });
  intruder.exec('rollback');
  intruder.close();
  await host.until(({ view }) => !view.status.trouble);
  await host.ok('reset');
  await site.server.store.setSetting('motto', 'Adapt');
});

test('a server that has stopped leaves everything in the one file', async () => {
  const dataDir = scratchFolder();
  const site = await serveApart(['--port', '0', '--data-dir', dataDir]);
  await (await site.host()).step();
  await site.kill('SIGTERM');
  // SQLite removes its two side files only when the last connection has really closed.
  expect(readdirSync(dataDir).sort()).toEqual(['wildlife.db', 'wildlife.lock', 'wildlife.reserve']);
});

test('a backup that fails leaves no file', async () => {
  const site = await serve();
  await hostAt(site, LARGE, 1000);
  await site.close();
  const file = join(site.dataDir, 'wildlife.db');
  writeFileSync(file, readFileSync(file).fill(7, 60_000, 200_000));
  const folder = scratchFolder();
  const { status } = await wildlife(['backup', join(folder, 'copy.db'), '--data-dir', site.dataDir]);
  expect([status, readdirSync(folder)]).toEqual([1, []]);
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
  ['empty', (file) => writeFileSync(file, ''), 'is damaged'],
  ['one byte long', (file) => writeFileSync(file, 'S'), 'is damaged'],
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
  const database = sqlite.open(file);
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
