// The same tests for every database. `locate` gives the place of a new, empty one.
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { LeaseTable } from '../../server/store/lease-table.ts';
import { MIGRATIONS, migrate } from '../../server/store/migrations.ts';
import { openStore } from '../../server/store/open.ts';
import { under } from '../../shared/engine/storage/records.ts';
import { LeaseLost } from '../../shared/engine/storage/store.ts';
import { serve } from '../support/server.ts';
import { replicaOf } from '../support/site.ts';
import { storeSuite } from './store-suite.ts';

const put = (byte) => [{ key: 'k', value: Uint8Array.of(byte) }];

export function databaseSuite(locate) {
  async function open(location) {
    const store = await openStore(location, 'tool');
    onTestFinished(() => store.database.close());
    return store;
  }

  async function withClass() {
    const location = await locate();
    const store = await open(location);
    await store.createClass('CCCCCC', put(0));
    const stored = async () => (await store.read('CCCCCC', under('')))[0]?.value[0];
    return { location, store, stored, claim: { classCode: 'CCCCCC', fence: 0 } };
  }

  storeSuite(async () => open(await locate()));

  test('a write is all or nothing', async () => {
    const { store, claim, stored } = await withClass();
    const filler = Array.from({ length: 100 }, (_, at) => ({ key: `z${at}`, value: Uint8Array.of(1) }));
    const failing = store.write(claim, [...put(1), ...filler, { key: null, value: Uint8Array.of(1) }]);
    await expect(failing).rejects.toMatchObject({ code: 'store-failed' });
    expect([await stored(), (await store.measure('CCCCCC', under(''))).records]).toEqual([0, 1]);
  });

  test('a deletion that was cut short is invisible, and is finished later', async () => {
    const { store, stored } = await withClass();
    await store.database.db.updateTable('classes').set({ deleted: 1 }).execute();
    expect([await stored(), await store.countClasses()]).toEqual([undefined, 0]);
    await store.purgeDeleted();
    expect(await store.database.db.selectFrom('records').selectAll().execute()).toEqual([]);
  });

  test('a lease has one owner, who is asked to hand over, and then cannot write', async () => {
    const { store, claim, stored } = await withClass();
    const [first, second] = ['first', 'second'].map((owner) => new LeaseTable(store, owner, 60_000));
    expect(await first.take('CCCCCC')).toBe(1);
    expect(await first.renew(['CCCCCC'])).toEqual([{ classCode: 'CCCCCC', fence: 1, wanted: false }]);
    expect(await second.take('CCCCCC')).toBeUndefined();
    expect(await first.renew(['CCCCCC'])).toMatchObject([{ wanted: true }]);
    await first.release({ ...claim, fence: 1 });
    expect(await second.take('CCCCCC')).toBe(2);
    expect(await first.renew(['CCCCCC'])).toEqual([]);
    await expect(store.write({ ...claim, fence: 1 }, put(1))).rejects.toBeInstanceOf(LeaseLost);
    await store.write({ ...claim, fence: 2 }, put(2));
    expect(await stored()).toBe(2);
  });

  test('a lease that has run out can be taken', async () => {
    const { store } = await withClass();
    await new LeaseTable(store, 'dead', -1).take('CCCCCC');
    expect(await new LeaseTable(store, 'alive', 60_000).take('CCCCCC')).toBe(2);
  });

  test('a migration that fails leaves the format as it was, and one that succeeds keeps the data', async () => {
    const { store, stored } = await withClass();
    const addColumn = (db) => sql`alter table classes add column motto text`.execute(db);
    const format = () => store.database.db.selectFrom('format').selectAll().execute();
    await expect(migrate(store.database, [...MIGRATIONS, addColumn, addColumn])).rejects.toThrow('motto');
    expect(await format()).toEqual([{ version: MIGRATIONS.length }]);
    await migrate(store.database, [...MIGRATIONS, addColumn]);
    expect([await format(), await stored()]).toEqual([[{ version: MIGRATIONS.length + 1 }], 0]);
  });

  test('a newer format is refused', async () => {
    const { location, store } = await withClass();
    await store.database.db.updateTable('format').set({ version: 99 }).execute();
    await expect(openStore(location, 'tool')).rejects.toThrow('has format 99, from a newer Wildlife');
  });

  test('a class comes back whole: runs, changes, chart, feed, names, overlay, teams and host', async () => {
    const site = await serve(await locate());
    const host = await site.host({ model: 'food-chain', seed: 4 });
    const name = `'"); -- é😀\\`;
    await host.ok('rename', { name });
    await host.skip(230);
    await host.ok('seek', { tick: 150 });
    await host.ok('paint', { squares: [1, 2], species: 'frog' });
    await host.ok('nameRun', { run: 1, name });
    await host.ok('linkRun', { run: 1 });
    await host.ok('compareRun', { run: 1 });
    await host.step(3);
    const { code: team } = await host.ok('fork');
    await host.ok('stepBack');
    await host.ok('lock', { locked: true });
    const kept = async (from, client) => {
      const { epoch: _epoch, seq: _seq, status: _status, ...replica } = replicaOf(client);
      return [
        replica,
        client.view.you,
        await from.get(`${host.code}/runs`),
        await from.get(`${team}/board.txt?tick=120`),
      ];
    };
    const before = await kept(site, host);
    host.close();
    const restarted = await site.restart();
    expect(await kept(restarted, await restarted.join(host.code, host))).toEqual(before);
    expect(before[2]).toMatchObject([{ id: 2 }, { id: 1, name, linked: true, ticks: 230 }]);
  });

  test('an idle room is deleted only when the operator has set an expiry', async () => {
    const location = await locate();
    let site = await serve(location);
    const [old, recent] = [await site.create(), await site.create()];
    await site.db
      .updateTable('classes')
      .set({ active_at: Date.now() - 31 * 86_400_000 })
      .where('code', '=', old.code)
      .execute();
    site = await site.restart();
    expect((await site.fetch(`/r/${old.code}`)).status).toBe(200);
    await site.close();
    site = await serve({ ...location, expireDays: 30 });
    expect([(await site.fetch(`/r/${old.code}`)).status, (await site.fetch(`/r/${recent.code}`)).status]).toEqual([
      404, 200,
    ]);
  });
}
