// What is deleted cannot be read from any file in the data folder, and nobody else can read the rest.
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../server/store/open.ts';
import { loadSqlite } from '../../server/store/sqlite-library.ts';
import { under } from '../../shared/engine/storage/records.ts';
import { Random } from '../../shared/models/random.ts';
import { serveApart, wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

const filesHolding = (folder, text) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(text));
const serveFrom = (dataDir) => serveApart(['--port', '0', '--data-dir', dataDir]);
const claimOn = (classCode) => ({ classCode, fence: 0 });

async function storeIn(dataDir) {
  const store = await openStore({ dataDir }, 'server');
  onTestFinished(() => store.database.close());
  return store;
}

/** Records of several classes that grow and shrink at random, so that SQLite moves them from page to page. */
function* churn(seed, classes) {
  const random = Random.seeded(seed);
  for (let write = 0; write < 8000; write++) {
    const code = classes[random.below(classes.length)];
    const repeats = 2 + Math.floor((random.below(100) / 100) ** 3 * 80);
    yield { code, key: `k${random.below(450)}`, value: Buffer.from(`secret of ${code} `.repeat(repeats)) };
  }
}

test('when Delete room is answered, its names and answers are in no file', async () => {
  const dataDir = scratchFolder();
  const site = await serveFrom(dataDir);
  const host = await site.host();
  const student = await site.join(host.code);
  await student.ok('rename', { name: 'Zenobia' });
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
  await student.ok('answer', { question, value: 'The quokkas left' });
  for (const text of ['Zenobia', 'quokkas']) expect(filesHolding(dataDir, text)).not.toEqual([]);
  const headers = { authorization: `Bearer ${host.hostKey}` };
  expect((await site.fetch(`/api/rooms/${host.code}`, { method: 'DELETE', headers })).ok).toBe(true);
  for (const text of ['Zenobia', 'quokkas', host.code]) expect(filesHolding(dataDir, text), text).toEqual([]);
});

test('a draft that was replaced leaves the files by itself', async () => {
  const dataDir = scratchFolder();
  const site = await serveFrom(dataDir);
  const host = await site.host();
  const student = await site.join(host.code);
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
  await student.ok('answer', { question, value: 'Something I regret', draft: true });
  expect(filesHolding(dataDir, 'I regret')).not.toEqual([]);
  await student.ok('answer', { question, value: 'The foxes starved' });
  await expect.poll(() => filesHolding(dataDir, 'I regret')).toEqual([]);
});

test.each([1, 2, 3])(
  'records that were moved between pages leave no copies, and others are unharmed (%i)',
  async (seed) => {
    const dataDir = scratchFolder();
    const store = await storeIn(dataDir);
    const classes = ['DELETE', 'ERASED', 'KEPT01', 'KEPT02'];
    for (const code of classes) await store.createClass(code, []);
    const kept = new Map();
    for (const { code, key, value } of churn(seed, classes)) {
      await store.write(claimOn(code), [{ key, value }]);
      if (code === 'KEPT01') kept.set(key, String(value));
    }
    await store.deleteClass(claimOn('DELETE'));
    expect(filesHolding(dataDir, 'of DELETE')).toEqual([]);
    await store.erase(claimOn('ERASED'), under(''));
    expect(filesHolding(dataDir, 'of ERASED')).toEqual([]);
    const read = await store.read('KEPT01', under(''));
    expect(new Map(read.map(({ key, value }) => [key, String(Buffer.from(value))]))).toEqual(kept);
    expect((await sql`pragma integrity_check`.execute(store.database.db)).rows).toEqual([{ integrity_check: 'ok' }]);
  },
);

test('copies that SQLite alone leaves behind, as under an older version, go at the next start', async () => {
  const dataDir = scratchFolder();
  await (await openStore({ dataDir }, 'server')).database.close();
  const sqlite = await loadSqlite();
  const older = sqlite.open(join(dataDir, 'wildlife.db'));
  older.exec('pragma secure_delete = on; pragma foreign_keys = off; begin');
  for (const { code, key, value } of churn(1, ['DELETE', 'KEPT01', 'KEPT02']))
    older.exec(
      `insert into records values ('${code}', '${key}', '${value}') on conflict do update set value = excluded.value`,
    );
  older.exec("delete from records where class = 'DELETE'; commit; pragma wal_checkpoint(truncate)");
  older.close();
  expect(filesHolding(dataDir, 'of DELETE')).toEqual(['wildlife.db']);
  await storeIn(dataDir);
  expect(filesHolding(dataDir, 'of DELETE')).toEqual([]);
});

test('what is deleted while a backup reads goes when the backup ends', async () => {
  const dataDir = scratchFolder();
  const store = await storeIn(dataDir);
  await store.createClass('DELETE', [{ key: 'k', value: Buffer.from('Zenobia') }]);
  const backup = (await loadSqlite()).open(join(dataDir, 'wildlife.db'));
  backup.exec('begin; select count(*) from records');
  await store.deleteClass(claimOn('DELETE'));
  backup.exec('rollback');
  backup.close();
  await expect.poll(() => filesHolding(dataDir, 'Zenobia')).toEqual([]);
});

test('a large class is deleted in short turns, and gives its space back', async () => {
  const dataDir = scratchFolder();
  const store = await storeIn(dataDir);
  await store.createClass('DELETE', []);
  for (let record = 0; record < 1000; record++)
    await store.write(claimOn('DELETE'), [{ key: `k${record}`, value: Buffer.alloc(100_000, 'Zenobia') }]);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await store.deleteClass(claimOn('DELETE'));
  delay.disable();
  console.info(`Deleting 100 MB held the event loop for at most ${Math.round(delay.max / 1e6)} ms`);
  expect(filesHolding(dataDir, 'Zenobia')).toEqual([]);
  expect(statSync(join(dataDir, 'wildlife.db')).size).toBeLessThan(2_000_000);
});

test.skipIf(process.platform === 'win32')('data files, old ones too, and backups are their owner’s alone', async () => {
  const dataDir = scratchFolder();
  const modes = () => new Set(readdirSync(dataDir).map((name) => statSync(join(dataDir, name)).mode & 0o777));
  const site = await serveFrom(dataDir);
  await site.create();
  expect(await wildlife(['backup', join(dataDir, 'copy.db'), '--data-dir', dataDir])).toMatchObject({ status: 0 });
  expect(modes()).toEqual(new Set([0o600]));
  await site.kill();
  for (const name of readdirSync(dataDir)) if (name !== 'copy.db') chmodSync(join(dataDir, name), 0o644);
  await serveFrom(dataDir);
  expect(modes()).toEqual(new Set([0o600]));
});
