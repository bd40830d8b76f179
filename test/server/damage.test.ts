// What is stored always opens.
import { assert, describe, expect, test } from 'vitest';
import { foodChain, plain } from '../../shared/library.ts';
import { serve } from '../support/server.ts';
import { expectAgreement, replicaOf } from '../support/site.ts';
import { watched } from '../support/watched-model.ts';

const SMALL = { model: 'plain', preset: 'coexistence', seed: 1, params: { size: 12 } };
const withPlain = (hooks) => ({ models: [foodChain, watched(plain, hooks)] });

const recordsLike = (site, pattern) =>
  site.db
    .selectFrom('records')
    .selectAll()
    .where('key', 'like', pattern)
    .where('class', '!=', 'main')
    .orderBy('key')
    .execute();

/** Flips one bit in each of some records, and starts the server again. */
async function restartDamaged(site, records, bit = 77) {
  expect(records).not.toEqual([]);
  for (const record of records) {
    const value = Buffer.from(new Uint8Array(record.value));
    value[(bit >> 3) % value.length] ^= 1 << (bit & 7);
    await site.db
      .updateTable('records')
      .set({ value })
      .where('class', '=', record.class)
      .where('key', '=', record.key)
      .execute();
  }
  return site.restart();
}

describe('an edit that cannot be applied', () => {
  const halfPaint = (world, squares) => {
    if (!squares.includes(13)) return;
    world.step();
    assert.fail('A bug');
  };

  test.each([
    ['at the head', 3],
    ['in the past', 1],
  ])('is refused %s, and changes nothing', async (_where, tick) => {
    let site = await serve(withPlain({ paint: halfPaint }));
    const host = await site.host(SMALL);
    await host.step(3);
    await host.ok('seek', { tick });
    const before = replicaOf(host);
    expect(await host.refused('paint', { squares: [13], species: 'fox' })).toMatchObject({ code: 'internal' });
    expect(replicaOf(await site.join(host.code))).toEqual(before);
    await host.ok('paint', { squares: [14], species: 'fox' });
    site = await site.restart();
    await expectAgreement(site, [host]);
    expect((await site.get(`${host.code}/runs/${host.frame.run.id}`)).changes).toMatchObject([{ squares: [14] }]);
  });

  test('in an uploaded run makes no room', async () => {
    const site = await serve(withPlain({ paint: halfPaint }));
    const file = await site.get(`${(await site.create(SMALL)).code}/runs/1`);
    const changes = [{ tick: 2, type: 'paint', squares: [13], species: null }];
    expect((await site.post({ ...file, ticks: 5, changes })).status).toBe(500);
    expect(await site.server.store.countClasses()).toBe(2);
  });
});

describe('a damaged cache', () => {
  async function longRun() {
    const site = await serve();
    const host = await site.host(SMALL);
    await host.ok('onSettle', { choice: 'continue' });
    await host.skip(150);
    await host.ok('paint', { squares: [1, 2, 3], species: 'fox' });
    await host.skip(280);
    const everything = (from) =>
      Promise.all(
        ['board.txt', 'board.txt?tick=250', 'populations.csv'].map((path) => from.get(`${host.code}/${path}`)),
      );
    host.close();
    return { site, code: host.code, chart: host.frame.chart, everything, before: await everything(site) };
  }

  test.each([
    ['the newest checkpoint', 'checkpoint/%400', [0, 33, 45, 300, 555]],
    ['an earlier checkpoint', 'checkpoint/%200', [300]],
    ['some counts', 'counts/%200', [77]],
    ['every checkpoint and all counts', 'c%o%/00%', [77]],
  ])('is noticed and rebuilt: %s', async (_what, pattern, bits) => {
    const run = await longRun();
    let { site } = run;
    for (const bit of bits) {
      const sound = await recordsLike(site, 'c%o%/00%');
      site = await restartDamaged(site, await recordsLike(site, pattern), bit);
      expect(await run.everything(site)).toEqual(run.before);
      expect((await site.join(run.code)).frame.chart).toEqual(run.chart);
      expect(site.logs.join()).toContain('A stored record is damaged');
      expect(await recordsLike(site, 'c%o%/00%')).toEqual(sound);
    }
  });
});

describe('a run that fails to replay', () => {
  async function twoRuns(options) {
    const site = await serve(options);
    const host = await site.host(SMALL);
    await host.step(2);
    const first = host.board;
    await host.ok('newBoard');
    await host.ok('paint', { squares: [1], species: 'fox' });
    host.close();
    return { site, host, first };
  }

  async function expectOnlyItLost(site, { code, token, hostKey }, first) {
    const host = await site.join(code, { token, hostKey });
    expect([host.frame.run.id, host.view.status.trouble.message]).toEqual([
      3,
      expect.stringContaining('Run 2 could not be replayed'),
    ]);
    expect((await host.refused('reopenRun', { run: 2 })).message).toContain('Run 2 cannot be replayed');
    await host.ok('reopenRun', { run: 1 });
    expect([host.board, host.view.status.trouble]).toEqual([first, null]);
    await host.ok('deleteRun', { run: 2 });
    expect((await site.get(`${code}/runs`)).map(({ id }) => id)).toEqual([1]);
    const deleted = await site.fetch(`/api/rooms/${code}`, {
      method: 'DELETE',
      headers: { authorization: `Bearer ${hostKey}` },
    });
    expect(deleted.status).toBe(204);
  }

  test.each(['change/%/2/%', 'start/%/2'])('costs that run alone, when %s is damaged', async (pattern) => {
    const { site, host, first } = await twoRuns();
    await expectOnlyItLost(await restartDamaged(site, await recordsLike(site, pattern)), host, first);
  });

  test('costs that run alone, when its model throws, and can still be downloaded', async () => {
    let failing = false;
    const { site, host, first } = await twoRuns(withPlain({ paint: () => failing && assert.fail('A bug') }));
    failing = true;
    const restarted = await site.restart();
    expect((await restarted.get(`${host.code}/runs/2`)).changes).toHaveLength(1);
    await expectOnlyItLost(restarted, host, first);
  });
});

test.each(['state/class', 'state/room/%', 'state/feed/%', 'participant/%'])(
  'a class opens, with its runs and teams, when %s is damaged',
  async (pattern) => {
    let site = await serve();
    const host = await site.host(SMALL);
    await host.step(2);
    const { code: team } = await host.ok('fork');
    const { board } = host;
    host.close();
    site = await restartDamaged(site, await recordsLike(site, pattern));
    const back = await site.join(host.code, host);
    expect([back.board, (await site.join(team, host)).board]).toEqual([board, board]);
    expect(await back.ok('fork')).toMatchObject({ code: `${host.code}-2` });
  },
);

test('a team outlives damage to the record of the run that it came from', async () => {
  const site = await serve();
  const host = await site.host(SMALL);
  await host.step(2);
  const [{ code: team }, { board }] = [await host.ok('fork'), host];
  await host.ok('reset');
  const restarted = await restartDamaged(site, await recordsLike(site, `state/run/${host.code}/1`));
  expect(await restarted.get(`${team}/board.txt`)).toBe(board);
});

test('a board that cannot be encoded halts its own room, and no other', async () => {
  let failing = false;
  const site = await serve(withPlain({ keyframe: () => failing && assert.fail('A bug') }));
  const { code } = await site.create(SMALL);
  await site.get(code);
  failing = true;
  const waiting = await site.connect(code).until(({ view }) => view?.status.trouble?.kind === 'fault');
  failing = false;
  await (await site.host({ model: 'food-chain' })).step();
  await waiting.live();
});
