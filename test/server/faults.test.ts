import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fc from 'fast-check';
import { assert, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { COMMANDS, readEnvelope } from '../../shared/engine/features/commands.ts';
import { MODELS } from '../../shared/models/index.ts';
import { serveApart } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';
import { expectAgreement, replicaOf } from '../support/site.ts';
import { tides } from '../support/tides.ts';
import { watched } from '../support/watched-model.ts';

const LASTING = { model: 'plain', preset: 'coexistence', seed: 1 };

function isMalformed(envelope) {
  try {
    return !readEnvelope(envelope);
  } catch {
    return true;
  }
}

function record(client) {
  const events = [];
  client.socket.onAny((event) => event === 'receipt' || events.push(event));
  return events;
}

test('200 joins at once, some doubled, are all seated and counted', async () => {
  const site = await serve({ limits: {} });
  const { code } = await site.create();
  const tokens = Array.from({ length: 160 }, () => randomUUID());
  const socket = { transports: ['polling', 'websocket'] };
  const clients = await Promise.all(
    [...tokens, ...tokens.slice(0, 40)].map((token) => site.join(code, { token, socket })),
  );
  await expect.poll(() => clients.every(({ view }) => view.people.length === 160)).toBe(true);
  expect(new Set(clients[0].view.people.map(({ name }) => name)).size).toBe(160);
  expect(await site.get(code)).toMatchObject({ viewers: 200 });
  for (const client of clients) client.close();
  await expect.poll(async () => (await site.get(code)).viewers).toBe(0);
});

test('a client that is not paced and stops reading costs bounded memory, slows nobody, and catches up with one keyframe', async () => {
  const site = await serve();
  const host = await site.host({ ...LASTING, params: { size: 200 } });
  // However long the buffers take to fill, the ping must not end the connection first.
  site.server.io.engine.opts.pingInterval = 1_000_000;
  const stuck = await site.join(host.code, { paced: false });
  const { conn } = site.server.io.sockets.sockets.get(stuck.socket.id);
  const { ws } = stuck.socket.io.engine.transport;
  ws.pause();
  // The system's own buffers fill first.
  for (let steps = 0; conn.writeBuffer.length < 64 && steps < 5000; steps++) await host.step();
  await host.step(100);
  expect(conn.writeBuffer.length).toBeGreaterThanOrEqual(64);
  expect(conn.writeBuffer.length).toBeLessThanOrEqual(70);

  const events = record(stuck);
  ws.resume();
  await stuck.until(({ frame }) => frame.tick === host.frame.tick);
  expect(events.filter((event) => event === 'keyframe')).toHaveLength(1);
  await host.step();
  await expectAgreement(site, [host, stuck]);
});

test('a hidden tab is sent nothing, and one keyframe when it is back', async () => {
  const site = await serve();
  const host = await site.host(LASTING);
  const hidden = await site.join(host.code);
  hidden.connection.want({ visible: false });
  await hidden.ok('pause');
  const events = record(hidden);
  await host.step(20);
  await hidden.ok('pause');
  expect(events).toEqual([]);
  hidden.connection.want({ visible: true });
  await hidden.until(({ frame }) => frame.tick === 20);
  expect(events.filter((event) => event !== 'presence')).toEqual(['view', 'keyframe']);
});

test.each(['step', 'play', 'skip'])(
  'an exception in one room, on %s, pauses it and leaves the others running',
  async (how) => {
    const brittle = watched(tides, { step: ({ params }) => params.current === 3 && assert.fail('A bug') });
    const site = await serve({ models: [...MODELS, brittle] });
    const [healthy, broken] = [await site.host(LASTING), await site.host({ model: 'tides' })];
    await healthy.ok('speed', { ticksPerSecond: 30 });
    await healthy.ok('play');
    await broken.step(2);
    await broken.ok('params', { values: { current: 3 } });
    const { epoch } = broken.frame;
    if (how === 'step') expect(await broken.refused('step', { from: 2 })).toMatchObject({ code: 'internal' });
    else await broken.ok('runFor', { ticks: 50, fast: how === 'skip' });

    await broken.until(({ frame, view }) => frame.epoch !== epoch && !view.controls.playing);
    expect([broken.frame.tick, broken.view.status.trouble.kind]).toEqual([2, 'fault']);
    expect(site.logs.join()).toContain('A bug');
    const { tick } = healthy.frame;
    await healthy.until(({ frame }) => frame.tick > tick + 3);
    await broken.ok('params', { values: { current: 1 } });
    await broken.step();
    expect(broken.view.status.trouble).toBeNull();
  },
);

test('a page from before an upgrade is told to reload', async () => {
  const site = await serve();
  expect(await site.turnedAway('main', { build: 'index-old.js' })).toMatchObject({ code: 'outdated' });
  const [, build] = (await (await site.fetch('/')).text()).match(/src="\/assets\/([^"]+)"/);
  await site.join('main', { build });
});

test('malformed, oversized, deeply nested and out-of-order input never crashes the process or changes a room', async () => {
  const site = await serveApart(['--port', '0', '--data-dir', scratchFolder()]);
  const host = await site.host();
  await host.step(3);
  const before = replicaOf(host);
  const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 3 }),
    fc.constantFrom(-1, 1e308, 2 ** 53, '', '\0', '__proto__', 'x'.repeat(5000)),
  );
  const keys = fc.constantFrom(
    'tick',
    'from',
    'values',
    'squares',
    'species',
    'run',
    'team',
    'name',
    'seed',
    'constructor',
  );
  const nearly = fc.tuple(fc.constantFrom(...COMMANDS.keys()), fc.dictionary(keys, junk, { maxKeys: 2 }));
  const deep = (depth) => '['.repeat(depth) + ']'.repeat(depth);

  const envelopes = [
    ...sample(junk, 150),
    ...sample(nearly, 600).map(([type, fields]) => ({ epoch: before.epoch, command: { ...fields, type } })),
  ];
  for (const envelope of envelopes.filter((candidate) => isMalformed(candidate))) {
    expect(await host.socket.emitWithAck('command', envelope)).toMatchObject({
      ok: false,
      error: { code: 'bad-request' },
    });
  }
  for (const epoch of [0, before.epoch + 1]) {
    expect(await host.socket.emitWithAck('command', { epoch, command: { type: 'reset' } })).toMatchObject({
      error: { code: 'stale' },
    });
  }

  const hello = (auth) => `40${JSON.stringify({ protocol: 1, token: randomUUID(), ...auth })}`;
  const events = [
    'command',
    'sync',
    'visible',
    'wall',
    'error',
    'disconnect',
    'disconnecting',
    'connect',
    'newListener',
    '__proto__',
    7,
  ];
  const afterHello = [
    ...sample(fc.tuple(fc.constantFrom(...events), junk), 80).map((args) => `42${JSON.stringify(args)}`),
    ...events.map((event) => `421[${JSON.stringify(event)},${deep(20_000)}]`),
    ...sample(fc.string({ unit: 'binary' }), 20).flatMap((text) => [text, `42${text}`]),
    ...[
      '42[]',
      '42{}',
      '43999[1]',
      '4599999-["command",{"_placeholder":true,"num":5}]',
      '44{}',
      '40/other,',
      hello(),
      Buffer.from([1, 2]),
    ],
    `42["command","${'x'.repeat(100_000)}"]`,
  ];
  const scripts = [
    ...afterHello.map((packet) => [hello(), packet]),
    ...sample(junk, 30).flatMap((value) => [
      [hello({ token: value })],
      [hello({ hostKey: value, build: value })],
      [`40${JSON.stringify(value)}`],
    ]),
    [`42["command",${JSON.stringify({ epoch: before.epoch, command: { type: 'reset' } })}]`],
    [`40{"protocol":${deep(20_000)}}`],
  ];
  await Promise.all(
    scripts.map(async (packets) => {
      const ws = new WebSocket(
        `${site.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket&room=${host.code}`,
      );
      onTestFinished(() => ws.terminate());
      const closed = once(ws, 'close');
      for (const packet of packets) {
        await Promise.race([once(ws, 'message'), closed]);
        ws.send(packet);
      }
      ws.close();
      await closed;
    }),
  );

  const bodies = [
    ...sample(junk, 40).map((value) => JSON.stringify(value)),
    ...sample(fc.uint8Array(), 20),
    deep(400_000),
    `{"model":"plain","params":${deep(100_000)}}`,
  ];
  const fileWith = async (fields) => JSON.stringify({ ...(await site.get(`${host.code}/runs/1`)), ...fields });
  for (const value of sample(fc.oneof(fc.string(), fc.array(junk, { minLength: 1 })), 10)) {
    for (const key of ['version', 'seed', 'ticks', 'params', 'changes']) bodies.push(await fileWith({ [key]: value }));
  }
  const statuses = new Set();
  const tryRoute = async (path, init) => statuses.add((await site.fetch(path, init)).status);
  for (const body of bodies) {
    await tryRoute('/api/rooms', { method: 'POST', body });
    await tryRoute(`/api/rooms/${host.code}/board.txt`, { method: 'PUT', body });
  }
  for (const part of [
    '%',
    '%00',
    '%ff',
    '1e9',
    '99999999999',
    ...sample(fc.string({ minLength: 6 }), 20).map((text) => `x${encodeURIComponent(text)}`),
  ]) {
    const inRoom = [`runs/${part}`, `board.txt?tick=${part}`, `runs/1?ticks=${part}`].map(
      (path) => `/api/rooms/${host.code}/${path}`,
    );
    for (const path of [
      `/r/${part}`,
      `/assets/${part}`,
      `/api/rooms/${part}`,
      `/api/rooms/${part}/populations.csv`,
      ...inRoom,
    ])
      await tryRoute(path);
    await tryRoute(`/api/rooms/${host.code}`, { method: 'DELETE', headers: { authorization: `Bearer ${part}` } });
  }

  expect([...statuses].filter((status) => status < 400 || status >= 500)).toEqual([]);
  expect(replicaOf(await site.join(host.code))).toEqual(before);
  await expect.poll(async () => (await site.get(host.code)).viewers).toBe(2);
  expect(await site.kill('SIGTERM')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.not.stringContaining('"level":50'),
  });
});
