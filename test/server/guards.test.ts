import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { serve } from '../support/server.ts';

const limited = (limits, options) => serve({ limits, ...options });

test('a message over the limit is not acted on, and its socket is closed with the reason', async () => {
  const site = await limited({ messageBytes: 500 });
  const client = await site.join('main');
  await client.refused('paint', { squares: new Array(400).fill(100), species: null });
  expect(client.link.reason).toEqual({
    code: 'too-large',
    message: 'A message was over the limit of 500 bytes.',
    key: 'limit.message',
    args: { limit: 500 },
  });
  expect((await site.get('main/runs/1')).changes).toEqual([]);
});

test('commands are limited for each participant, not for the room', async () => {
  const site = await limited({ commandsPerSecond: 5 });
  const [eager, calm] = [await site.join('main'), await site.join('main')];
  const answers = await Promise.all(Array.from({ length: 50 }, () => eager.connection.send({ type: 'pause' })));
  expect(answers.at(-1).error).toEqual({
    code: 'too-fast',
    message: expect.stringContaining('5 a second'),
    key: 'rate.commands',
    args: { limit: 5 },
  });
  await calm.ok('pause');
});

test('a full room turns a viewer away, but never its host', async () => {
  const site = await limited({ viewersPerRoom: 2 });
  const { code, hostKey } = await site.create();
  await Promise.all([site.join(code), site.join(code)]);
  expect(await site.turnedAway(code)).toEqual({
    code: 'limit',
    message: 'This room is full: it takes 2 screens.',
    key: 'limit.viewers',
    args: { limit: 2 },
  });
  await site.join(code, { hostKey });
});

test.each([
  [{ rooms: 3 }, 409, 'its limit of 3 rooms'],
  [{ newRoomsPerHour: 2 }, 429, '2 an hour'],
  [{ requestsPerMinute: 2 }, 429, '2 a minute'],
])('under %j a third new room is refused', async (limits, status, message) => {
  const site = await limited(limits);
  await site.create();
  await site.create();
  const response = await site.post({ model: 'plain' });
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(message)]);
});

test('joins, named runs, teams and a run’s changes are limited', async () => {
  const site = await limited({ joinsPerMinute: 1, namedRunsPerRoom: 1, teamsPerRoom: 1, changeBytesPerRun: 100 });
  const host = await site.host();
  expect(await site.turnedAway(host.code)).toMatchObject({ code: 'too-fast' });
  const paint = { squares: [1], species: 'fox' };
  for (const command of [['nameRun', { run: 1, name: 'Kept' }], ['reset'], ['fork'], ['paint', paint]])
    await host.ok(...command);
  for (const command of [['nameRun', { run: 2, name: 'More' }], ['linkRun', { run: 2 }], ['fork'], ['paint', paint]]) {
    expect(await host.refused(...command)).toMatchObject({ code: 'limit' });
  }
});

test('a run pauses at its limit of ticks and says so', async () => {
  const site = await limited({ ticksPerRun: 30 });
  const host = await site.host({ model: 'plain', preset: 'coexistence', seed: 1 });
  await host.skip(1_000_000_000);
  expect(await site.get(host.code)).toMatchObject({
    tick: 30,
    notice: { kind: 'limit', message: expect.stringContaining('30 ticks') },
  });
  expect(await host.refused('play')).toMatchObject({ code: 'limit' });
  expect((await site.post({ ...(await site.get(`${host.code}/runs/1`)), ticks: 31 })).status).toBe(413);
});

test('after too many wrong codes an address learns nothing more, but those in a class still get back in', async () => {
  const site = await limited({ wrongCodesPerMinute: 3 });
  const { code } = await site.create();
  const { token } = await site.join(code);
  const statuses = [];
  for (const guess of ['CCCCCC', 'CCCCCD', 'CCCCCF', 'CCCCCH', code])
    statuses.push((await site.fetch(`/api/rooms/${guess}`)).status);
  expect(statuses).toEqual([404, 404, 404, 429, 429]);
  expect(await site.turnedAway(code)).toMatchObject({ code: 'too-fast' });
  await site.join(code, { token });
});

test('wrong host keys are limited, without locking the real host out', async () => {
  const site = await limited({ wrongKeysPerMinute: 2 });
  const { code, hostKey } = await site.create();
  const statuses = [];
  for (const key of ['a', 'b', 'c', hostKey]) {
    statuses.push(
      (await site.fetch(`/api/rooms/${code}`, { method: 'DELETE', headers: { authorization: `Bearer ${key}` } }))
        .status,
    );
  }
  expect(statuses).toEqual([403, 403, 429, 204]);
});

describe('another origin', () => {
  const opens = (site, headers) => {
    const ws = new WebSocket(`${site.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`, { headers });
    return once(ws, 'open')
      .then(
        () => true,
        () => false,
      )
      .finally(() => ws.terminate());
  };

  test.each(['http://elsewhere.test', 'http://127.0.0.1:1', 'null'])(
    '%s is refused sockets and changes',
    async (origin) => {
      const site = await serve();
      const forged = { origin, 'x-forwarded-host': 'elsewhere.test' };
      expect(await opens(site, forged)).toBe(false);
      expect((await site.fetch('/socket.io/?EIO=4&transport=polling', { headers: forged })).status).toBe(403);
      expect((await site.post({ model: 'plain' }, forged)).status).toBe(403);
      expect(
        (await site.fetch('/api/rooms/main/board.txt', { method: 'PUT', body: 'G', headers: forged })).status,
      ).toBe(403);
    },
  );

  test('is not the page’s own, the public URL, or the host that a trusted proxy names', async () => {
    const site = await serve({ publicUrl: 'https://public.test', trustProxy: ['127.0.0.1'] });
    for (const headers of [
      {},
      { origin: site.url },
      { origin: 'https://public.test' },
      { origin: 'http://a.test:81', 'x-forwarded-host': 'a.test:81' },
    ]) {
      expect(await opens(site, headers)).toBe(true);
    }
  });
});

test.each([
  [[], 429],
  [['127.0.0.1'], 201],
])('trusting proxies %j, a second forwarded address is answered %i', async (trustProxy, status) => {
  const site = await limited({ newRoomsPerHour: 1 }, { trustProxy });
  await site.post({ model: 'plain' }, { 'x-forwarded-for': '192.0.2.1' });
  expect((await site.post({ model: 'plain' }, { 'x-forwarded-for': '192.0.2.2' })).status).toBe(status);
});
