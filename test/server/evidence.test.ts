import { expect, test } from 'vitest';
import { inWords } from '../../shared/text/message.ts';
import { serve } from '../support/server.ts';
import { hostAt } from '../support/site.ts';
import { snapshotOf } from '../support/snapshots.ts';
import { meadow } from '../support/webs.ts';

const as = ({ token, hostKey }) => ({
  headers: { 'x-wildlife-token': token, ...(hostKey && { authorization: `Bearer ${hostKey}` }) },
});

const SNAPSHOT = snapshotOf('Mine');

test('any stretch of a long run’s counts is exact', async () => {
  const site = await serve();
  const { code } = await hostAt(site, { model: 'plain', preset: 'coexistence', seed: 1, params: { size: 12 } }, 950);
  const rows = (await site.get(`${code}/populations.csv`))
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(',').slice(1).map(Number));
  for (const [from, to] of [
    [0, 950],
    [99, 101],
    [437, 902],
    [949, 5000],
    [951, 960],
  ])
    expect(await site.get(`${code}/runs/1/counts?from=${from}&to=${to}`)).toEqual(rows.slice(from, to + 1));
});

test('the class’s plot counts a run once, labels other settings, and outlasts a restart, in a locked room too', async () => {
  const site = await serve();
  const host = await site.host(meadow());
  const ada = await site.join(host.code);
  const team = await site.member((await ada.ok('fork')).code);
  await host.ok('lock', { locked: true });
  const sent = (runs, params = {}, ticks = 50) => ({
    run: 1,
    params: { ...host.frame.params, ...params },
    key: 'count.fox',
    ticks,
    measure: { what: 'mean', species: 'grass' },
    runs,
  });
  expect(
    await ada.ok(
      'pool',
      sent([
        [0, 1, 40],
        [8, 1, 70],
      ]),
    ),
  ).toMatchObject({ added: 2 });
  expect(
    await team.ok(
      'pool',
      sent(
        [
          [8, 1, 70],
          [8, 2, 75],
        ],
        { 'count.fox': 3 },
      ),
    ),
  ).toMatchObject({ added: 1 });
  await team.ok('pool', sent([[8, 1, 99]], { 'regrow.grass': 6 }));
  await team.ok('pool', sent([[8, 1, 5]], {}, 10));
  expect((await team.refused('pool', sent([[-1, 1, 5]]))).message).toContain('count.fox');
  const again = await site.restart();
  const [short, long] = await again.get(`${host.code}/pool`, as(ada));
  expect([short.axes.ticks, inWords(short.series[0].label)]).toEqual([10, 'its usual settings']);
  expect(long.series.map(({ label, runs }) => [inWords(label), runs.length])).toEqual([
    ['its usual settings', 3],
    ['grass regrowth time to 6', 1],
  ]);
  expect((await again.fetch(`/api/rooms/${host.code}/pool.csv`, as(ada))).status).toBe(403);
  expect(await again.get(`${host.code}/pool.csv`, as(host))).toContain(
    'Meadow,grass regrowth time to 6,count.fox,8,1,50,grass_mean,99,8,6,',
  );
  await (await host.live()).ok('clearPool');
  expect([await again.get(`${host.code}/pool`, as(ada)), host.view.exhibits.pool]).toEqual([[], 0]);
});

test('an attached snapshot is read by its author and the host alone, until the host shows it', async () => {
  const site = await serve();
  const host = await site.host();
  const [ada, bo] = [await site.join(host.code), await site.join(host.code)];
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
  await ada.ok('answer', { question, value: 'See', attachment: SNAPSHOT });
  await ada.ok('answer', { question, value: 'See this' });
  const path = `/api/rooms/${host.code}/attachments/${ada.view.answers[question].attachment}`;
  const statuses = () =>
    Promise.all([ada, host, bo].map(async (reader) => (await site.fetch(path, as(reader))).status));
  expect(await statuses()).toEqual([200, 200, 403]);
  await host.ok('showSnapshot', { snapshot: SNAPSHOT });
  expect(await site.get(`${host.code}/snapshot`, as(bo))).toEqual(SNAPSHOT);
  await ada.ok('answer', { question, value: 'See this', attachment: null });
  expect(await statuses()).toEqual([403, 404, 403]);
  for (const fault of [{ link: 'https://elsewhere.test/' }, { board: 'data:text/html,x' }])
    expect(await ada.refused('answer', { question, value: 'x', attachment: { ...SNAPSHOT, ...fault } })).toMatchObject({
      code: 'bad-request',
    });
});
