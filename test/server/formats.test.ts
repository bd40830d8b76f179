import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import crc32 from 'crc-32';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { readStored } from '../../shared/engine/storage/teacher-records.ts';
import { wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';
import { expectTwoLessonsWhole, formatsSuite, sampleOf, TWO_LESSONS } from './formats-suite.ts';

function restore(dump) {
  const dataDir = scratchFolder();
  const database = new Libsql(join(dataDir, 'wildlife.db'));
  database.exec(dump);
  database.close();
  return { dataDir };
}

formatsSuite(restore);

test('damage in a format 1 database costs a checkpoint nothing, and a run only itself', async () => {
  const { dump, code, hostKey, firstRunEndsWith } = sampleOf(1);
  const site = await serve(
    restore(`${dump}
      update checkpoints set keyframe = (select keyframe from checkpoints where run = 1 and tick = 0);
      update run_data set start = '{"model": "pla' where room = '${code}' and run = 3;`),
  );
  const host = await site.join(code, { hostKey });
  expect(host.view.status.trouble.message).toContain('Run 3 could not be replayed');
  await host.ok('reopenRun', { run: 1 });
  expect(host.board).toBe(firstRunEndsWith);
});

test('checkpoints of layout 1 are rebuilt where they lack something, so that every figure is as a replay gives it', async () => {
  // Its runs are of the Food Chain with a fire, and of a version 1 ecosystem whose plant is bare for a while.
  const site = await serve(restore(readFileSync(new URL('samples/layout-1.sql', import.meta.url), 'utf8')));
  const [{ code }] = await site.db.selectFrom('classes').select('code').where('code', '!=', 'main').execute();
  const visitor = await site.join(code);
  for (const run of [2, 1]) {
    await visitor.ok('reopenRun', { run });
    const replayed = await site.host(await site.get(`${code}/runs/${run}`));
    await replayed.ok('seek', { tick: visitor.frame.tick });
    expect(visitor.frame.tick).toBe(230);
    expect([visitor.frame.world.keyframe(), visitor.frame.chart]).toEqual([
      replayed.frame.world.keyframe(),
      replayed.frame.chart,
    ]);
  }
  expect(site.logs).toEqual([]);
});

/** Replaces a stored record with these very bytes: a checksum, the byte that gives its version, and JSON. */
async function storeRaw(db, code, key, tag, record) {
  const value = Buffer.concat([Buffer.from([0, 0, 0, 0, tag]), Buffer.from(JSON.stringify(record))]);
  value.writeInt32BE(crc32.buf(value.subarray(4), crc32.bstr(key)));
  await db.updateTable('records').set({ value }).where('class', '=', code).where('key', '=', key).execute();
}

test('a lesson of version 0 is upgraded as it is read, so that its run loses the keys that a file may no longer have', async () => {
  const { dump, code, hostKey } = TWO_LESSONS;
  const site = await serve(restore(dump));
  const paint = { tick: 1, type: 'paint', squares: [0], species: null };
  const run = { ...(await site.get(`${(await site.create()).code}/runs/1`)), ticks: 2, changes: [paint] };
  const lesson = await readStored(site.server.store, code, 'state/lesson/file');
  lesson.steps[2].world = { ...run, changes: [{ ...paint, note: 'Mine' }], title: 'Mine' };
  await storeRaw(site.db, code, 'state/lesson/file', 0, lesson);

  const host = await site.join(code, { hostKey });
  await host.ok('lessonStep', { step: 2 });
  expect([host.frame.tick, host.frame.marks.length]).toEqual([2, 1]);
  const file = await site.get(`${code}/lesson.json`, { headers: { authorization: `Bearer ${hostKey}` } });
  expect(file.steps[2].world).toEqual(run);
});

test('a room of format 2 can be exported before it has ever been opened, and is whole where it is imported', async () => {
  const [{ dataDir }, other] = [restore(TWO_LESSONS.dump), scratchFolder()];
  const file = join(scratchFolder(), 'class.wildlife');
  expect((await wildlife(['rooms', '--data-dir', dataDir])).stdout).toMatch(/Period 2 +4 /);
  expect(await wildlife(['export', TWO_LESSONS.code, file, '--data-dir', dataDir])).toMatchObject({ status: 0 });
  const [, hostKey] = (await wildlife(['import', file, '--data-dir', other])).stdout.match(/#host=(.+)/);
  await expectTwoLessonsWhole(await serve({ dataDir: other }), hostKey);
});

test('a record from a newer Wildlife is refused, and is not taken for damaged', async () => {
  const before = await serve();
  const { code } = await before.create();
  await storeRaw(before.db, code, 'state/class', 128 + 100, { name: 'From the future' });
  const site = await before.restart();
  expect(await site.turnedAway(code)).toMatchObject({ key: 'refused.newerRecords' });
  expect(site.logs).toEqual([]);
});

test('a parameter that a stored run lacks has its initial value', async () => {
  const before = await serve();
  const host = await before.host({ model: 'food-chain', seed: 1 });
  await host.step(3);
  const { model, seed, params } = await before.get(`${host.code}/runs/1`);
  const { edges, ...older } = params;
  await storeRaw(before.db, host.code, `start/${host.code}/1`, 0, { model, seed, params: older, grid: null });
  const site = await before.restart();
  expect((await site.get(host.code)).params).toEqual({ ...older, edges });
  expect(await site.get(`${host.code}/board.txt`)).toBe(host.board);
});

test('the migration from format 1 imports nothing from the engine', () => {
  expect(readFileSync('server/store/format-2.ts', 'utf8')).not.toMatch(/from '[^']*shared\//);
});

test('a backup leaves a format 1 database, and its copy, in format 1', async () => {
  const { dataDir } = restore(sampleOf(1).dump);
  const copy = join(dataDir, 'copy.db');
  expect(await wildlife(['backup', copy, '--data-dir', dataDir])).toMatchObject({ status: 0 });
  for (const file of [copy, join(dataDir, 'wildlife.db')]) {
    expect(existsSync(file) && new Libsql(file).prepare('select version from format').raw().all()).toEqual([[1]]);
  }
});
