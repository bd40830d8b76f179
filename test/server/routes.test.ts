import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addressesOf, addressToShare } from '../../server/transport/addresses.ts';
import { wildlife } from '../support/processes.ts';
import { serve } from '../support/server.ts';

test('a new room is paused at tick 0, and reports itself', async () => {
  const site = await serve();
  const { code, url, hostKey } = await site.create({
    model: 'plain',
    preset: 'coexistence',
    seed: 9,
    params: { 'lifespan.fox': 2 },
    grid: 'G F0\nR1 R0',
  });
  expect([url, hostKey.length]).toEqual([`${site.url}/r/${code}`, 32]);
  await site.join(code);
  expect(await site.get(code)).toMatchObject({
    code,
    model: 'plain',
    tick: 0,
    playing: false,
    seed: 9,
    params: { size: 2, 'lifespan.fox': 2, 'spread.rabbit': 3 },
    counts: { badger: 0, fox: 1, rabbit: 2, grass: 1 },
    viewers: 1,
  });
  expect(await site.get(`${code}/board.txt`)).toBe('G  F0\nR1 R0\n');
  expect(await site.get(`${code}/populations.csv`)).toBe('tick,badger,fox,rabbit,grass\n0,0,1,2,1\n');
});

test.each(['plain', 'food-chain'])(
  'the same seed gives the same %s in a room and on the command line',
  async (model) => {
    const site = await serve();
    const host = await site.host({ model, seed: 11 });
    await host.step(12);
    expect((await wildlife(`run --model ${model} --seed 11 --cycles 12`)).stdout).toBe(host.board);
  },
);

test.each([
  ['{', 400, 'its opening { is missing'],
  [{}, 400, '"model"'],
  [{ model: 'plain', sede: 1 }, 400, 'unknown key "sede"'],
  [{ model: 'plain', seed: -1 }, 400, 'The seed must be'],
  [{ model: 'plain', params: { size: 0 } }, 400, 'from 1 to 200'],
  [{ model: 'plain', params: { size: 5 }, grid: 'G' }, 400, 'decides size'],
  [{ model: 'food-chain', params: { size: 2 } }, 400, '505 animals do not fit on the 4 squares'],
  [{ model: 'plain', grid: 'G X' }, 400, 'Line 1, square 2'],
  [{ model: 'plain', grid: 'G '.repeat(201) }, 413, 'the limit is 200'],
  [{ model: 'plain', grid: ' '.repeat(1_000_001) }, 413, 'The limit is 1 MB'],
])('bad request %# for a room is refused with its cause', async (body, status, message) => {
  const response = await (await serve()).post(body);
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(message)]);
});

test('a board loads for the whole room, taking it to the board’s model; a bad one leaves the run alone', async () => {
  const site = await serve();
  const viewer = await site.join('main');
  await viewer.step();
  const put = async (body) => (await site.fetch('/api/rooms/main/board.txt', { method: 'PUT', body })).json();
  expect(await put('G G\nG F')).toMatchObject({
    error: { code: 'bad-grid', message: expect.stringContaining('fox without an age') },
  });
  expect(await site.get('main')).toMatchObject({ model: 'food-chain', tick: 1 });
  expect(await put(Buffer.from('\ufeffG R9\r\nE G', 'utf16le'))).toEqual({
    warnings: [expect.stringContaining('R9 is past')],
    warningMessages: [{ key: 'warning.pastLifespan', args: expect.objectContaining({ animal: 'R9', others: 0 }) }],
  });
  await expect.poll(() => viewer.board).toBe('G  R9\nE  G \n');
});

test('the page comes under a strict policy, with its files compressed and cached for good', async () => {
  const site = await serve();
  const page = await site.fetch('/');
  const policy = page.headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|upgrade|https?:|\*/);
  const [script] = (await page.text()).match(/\/assets\/[^"]+\.js/);
  const { headers } = await site.fetch(script, { headers: { 'accept-encoding': 'gzip' } });
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'gzip',
    'public, max-age=31536000, immutable',
  ]);
});

test('a worker runs under the policy of the page, and other assets carry only the headers that apply to them', async () => {
  const site = await serve();
  const policy = (await site.fetch('/')).headers.get('content-security-policy');
  const scripts = readdirSync('dist/client/assets').filter((name) => name.endsWith('.js'));
  const workers = scripts.filter((name) => name.includes('-worker-'));
  expect(workers).toHaveLength(2);
  for (const worker of workers)
    expect((await site.fetch(`/assets/${worker}`)).headers.get('content-security-policy')).toBe(policy);
  const { headers } = await site.fetch(`/assets/${scripts.find((name) => name.startsWith('app-'))}`);
  const names = ['content-security-policy', 'x-powered-by', 'x-content-type-options', 'cross-origin-resource-policy'];
  expect(names.map((name) => headers.get(name))).toEqual([null, null, 'nosniff', 'same-origin']);
});

test.each([
  ['/healthz', 200],
  ['/r/MAIN', 200],
  ['/r/main/projector', 200],
  ['/licenses.txt', 200],
  ['/r/CCCCCC', 404],
  ['/assets/gone.js', 404],
  ['/api/rooms/CCCCCC', 404],
  ['/api/nothing', 404],
  ['/api/rooms/main/board.txt?tick=1', 404],
  ['/api/rooms/main/board.txt?tick=-1', 400],
  ['/metrics', 404],
])('%s answers %i', async (path, status) => {
  expect((await (await serve()).fetch(path)).status).toBe(status);
});

test('/metrics, once turned on, reports rooms, viewers and tick delay', async () => {
  const site = await serve({ metrics: true });
  const host = await site.host();
  await host.ok('play');
  await host.until(({ frame }) => frame.tick > 0);
  const text = await (await site.fetch('/metrics')).text();
  for (const line of [/^wildlife_rooms 1$/m, /^wildlife_viewers 1$/m, /^wildlife_tick_delay_seconds_count [1-9]/m])
    expect(text).toMatch(line);
});

describe('the address to share', () => {
  const listening = { port: 3000 };
  const address = (value, internal = false) => [{ family: 'IPv4', address: value, internal }];

  test('puts a real network before a virtual one', () => {
    const interfaces = {
      lo: address('127.0.0.1', true),
      docker0: address('198.51.100.1'),
      wlan0: address('192.0.2.7'),
    };
    expect(addressesOf(listening, interfaces)).toEqual(['http://192.0.2.7:3000', 'http://198.51.100.1:3000']);
  });

  test('is the visitor’s own, unless that is localhost or --public-url says otherwise', () => {
    expect(addressToShare(listening, 'http://classroom.test:3000')).toBe('http://classroom.test:3000');
    expect(addressToShare({ ...listening, host: '192.0.2.7' }, 'http://localhost:3000')).toBe('http://192.0.2.7:3000');
    expect(addressToShare({ ...listening, publicUrl: 'https://example.org' }, 'http://classroom.test')).toBe(
      'https://example.org',
    );
  });
});
