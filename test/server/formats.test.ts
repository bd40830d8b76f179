import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { keys } from '../../shared/engine/storage/records.ts';
import { shortLesson } from '../support/lessons.ts';
import { wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';
import { formatsSuite, sampleOf } from './formats-suite.ts';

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

test('a stored lesson goes on to a step whose run has keys that a new file may not have', async () => {
  const site = await serve();
  const host = await site.host({ lesson: shortLesson() });
  const changes = [{ tick: 1, type: 'paint', squares: [0], species: null, note: 'Mine' }];
  const world = { ...(await site.get(`${host.code}/runs/1`)), ticks: 2, changes, title: 'Mine' };
  await site.server.engine.use(host.code, ({ state }) => Object.assign(state.get(keys.lesson).steps[1], { world }));
  await host.ok('lessonStep', { step: 1 });
  expect([host.frame.tick, host.frame.marks.length]).toEqual([2, 1]);
});

test('a backup leaves a format 1 database, and its copy, in format 1', async () => {
  const { dataDir } = restore(sampleOf(1).dump);
  const copy = join(dataDir, 'copy.db');
  expect(await wildlife(['backup', copy, '--data-dir', dataDir])).toMatchObject({ status: 0 });
  for (const file of [copy, join(dataDir, 'wildlife.db')]) {
    expect(existsSync(file) && new Libsql(file).prepare('select version from format').raw().all()).toEqual([[1]]);
  }
});
