import { setTimeout } from 'node:timers/promises';
import Libsql from 'libsql';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS, migrate } from '../../server/store/migrations.ts';
import { openStore } from '../../server/store/open.ts';
import { MIGRATION_LOCK, openPostgres } from '../../server/store/postgres.ts';
import { databaseSuite } from '../server/database-suite.ts';
import { formatsSuite } from '../server/formats-suite.ts';
import { wildlife } from '../support/processes.ts';
import { serve } from '../support/server.ts';
import { usePostgres } from './services.ts';

const postgres = usePostgres();

describe('the store on PostgreSQL', () => databaseSuite(async () => ({ databaseUrl: await postgres.newDatabase() })));

/** The samples are dumps of SQLite, so their rows are copied into the same format's tables. */
formatsSuite(async (dump, format) => {
  const databaseUrl = await postgres.newDatabase();
  const database = openPostgres(databaseUrl);
  await migrate(database, MIGRATIONS.slice(0, format));
  const sample = new Libsql(':memory:');
  sample.exec(dump);
  const tables = sample.prepare("select name from sqlite_master where type = 'table'").raw().all().flat();
  const parentsFirst = [
    'classes',
    'participants',
    'rooms',
    'feed',
    'runs',
    'run_data',
    'changes',
    'checkpoints',
    'records',
  ];
  for (const table of parentsFirst.filter((name) => tables.includes(name))) {
    for (const row of sample.prepare(`select * from ${table}`).all()) {
      const values = Object.entries(row).map(([name, value]) => [
        name,
        value instanceof ArrayBuffer ? Buffer.from(value) : value,
      ]);
      await database.db.insertInto(table).values(Object.fromEntries(values)).execute();
    }
  }
  await database.close();
  return { databaseUrl };
});

test('servers that start together migrate safely', async () => {
  const databaseUrl = await postgres.newDatabase();
  const stores = await Promise.all(Array.from({ length: 6 }, () => openStore({ databaseUrl }, 'server')));
  await Promise.all(stores.map(({ database }) => database.close()));
  expect(await postgres.query(databaseUrl, 'select version from format')).toEqual([{ version: MIGRATIONS.length }]);
});

test('a server waits for another’s migration for far longer than for any query', async () => {
  const databaseUrl = await postgres.newDatabase();
  const migrating = new pg.Client(databaseUrl);
  await migrating.connect();
  await migrating.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
  const opening = openStore({ databaseUrl }, 'server');
  expect(await Promise.race([opening, setTimeout(35_000, 'still waiting')])).toBe('still waiting');
  await migrating.end();
  const store = await opening;
  onTestFinished(() => store.database.close());
  expect(await store.countClasses()).toBe(0);
});

test('a dump taken while the server runs restores its rooms', async () => {
  const [databaseUrl, restoredUrl] = [await postgres.newDatabase(), await postgres.newDatabase()];
  const host = await (await serve({ databaseUrl })).host();
  await host.step(4);
  postgres.tool('pg_dump', '--format=custom', '--file=wildlife.dump', databaseUrl);
  postgres.tool('pg_restore', '--no-owner', `--dbname=${restoredUrl}`, 'wildlife.dump');
  const restored = await (await serve({ databaseUrl: restoredUrl })).join(host.code, host);
  expect([restored.board, restored.view.you.host]).toEqual([host.board, true]);
});

test('a database that cannot be opened gets one line, without its password', async () => {
  const url = (await postgres.newDatabase()).replace('wildlife@', 'wildlife:hunter2@').concat('_missing');
  const { status, stderr } = await wildlife(['serve', '--host', '127.0.0.1', '--port', '0', '--database-url', url]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^wildlife: The PostgreSQL database cannot be opened: .*does not exist\.\n$/),
  ]);
  expect(stderr).not.toContain('hunter2');
});
