// Programs that follow docs/developers/protocol.md with nothing but socket.io and the library.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { plain, writeGrid } from '../../shared/library.ts';
import { serve } from '../support/server.ts';

/** It knows only keyframes and diffs, answers no receipt, and sends `sync` when it finds that it has missed a frame. */
async function simpleClient(site, room, protocol) {
  const socket = io(site.url, { query: { room }, auth: { protocol, token: randomUUID() }, forceNew: true });
  onTestFinished(() => socket.close());
  const client = { socket, events: [], entries: [], board: () => writeGrid(client.world.grid()) };
  socket.onAny((event) => client.events.push(event));
  socket.on('entry', ({ text }) => client.entries.push(text));
  socket.on('keyframe', (frame) => {
    Object.assign(client, { frame, world: plain.restore(Buffer.from(frame.board, 'base64'), frame.params) });
  });
  socket.on('diff', (epoch, seq, diff) => {
    if (epoch !== client.frame.epoch || seq !== client.frame.seq + 1) return socket.emit('sync');
    client.frame.seq = seq;
    client.world.applyDiff(Buffer.from(diff, 'base64'));
  });
  client.send = (command) => socket.emitWithAck('command', { epoch: client.frame.epoch, command });
  await expect.poll(() => client.frame).toBeDefined();
  return client;
}

test('the script in the protocol’s manual starts the room, as it is printed', async () => {
  const site = await serve();
  const [, script] = readFileSync('docs/developers/protocol.md', 'utf8').match(/## The socket\s+```js\n([^`]+)```/);
  const connect = (_address, options) => {
    const socket = io(site.url, options);
    onTestFinished(() => socket.close());
    return socket;
  };
  const reply = await new Promise((log) =>
    new Function('io', 'token', 'console', script)(connect, randomUUID(), { log }),
  );
  expect(reply).toEqual({ ok: true });
  expect(await site.get('main')).toMatchObject({ playing: true });
});

test.each([1, 2])('a program that ignores patches stays in step by sending sync, as protocol %i', async (protocol) => {
  const site = await serve();
  const host = await site.host();
  const client = await simpleClient(site, host.code, protocol);
  await host.step();
  await host.ok('paint', { squares: [0], species: 'fox' });
  await host.ok('params', { values: { 'lifespan.fox': 2 } });
  await host.step(2);
  await expect.poll(client.board).toBe(host.board);
  expect(client.events.filter((event) => event === 'patch')).toHaveLength(2);
  expect(client.frame.marks).toMatchObject([
    { tick: 1, text: 'Painted 1 square' },
    { tick: 1, text: 'Fox lifespan to 2' },
  ]);
  expect(client.entries.slice(0, 3)).toEqual(['stepped to tick 1', 'painted foxes', 'set fox lifespan to 2']);
  expect(await client.send({ type: 'lock', locked: true })).toMatchObject({
    ok: false,
    error: { code: 'host-only', message: 'Only the host can do that.' },
  });
});

test.each([1, 2])('a program that answers no receipt is sent every frame whole, as protocol %i', async (protocol) => {
  const site = await serve();
  const host = await site.host({ model: 'plain', preset: 'coexistence', seed: 1, params: { size: 100 } });
  const client = await simpleClient(site, host.code, protocol);
  await host.step(40);
  await expect.poll(client.board).toBe(host.board);
  const count = (name) => client.events.filter((event) => event === name).length;
  expect(['receipt', 'keyframe', 'diff', 'piece', 'catchUp'].map(count)).toEqual([1, 1, 40, 0, 0]);
});

test('a program is paced from its first receipt, so frames are skipped if it then stops answering', async () => {
  const site = await serve();
  const host = await site.host({ model: 'plain', preset: 'coexistence', seed: 1, params: { size: 100 } });
  const client = await simpleClient(site, host.code, 1);
  client.socket.emit('receipt');
  await client.send({ type: 'pause' });
  await host.step(40);
  await client.send({ type: 'pause' });
  expect(client.events.filter((event) => event === 'diff').length).toBeLessThan(5);
});

test('a protocol that the server does not speak is told so', async () => {
  const site = await serve();
  for (const protocol of [0, 3, '1'])
    expect(await site.turnedAway('main', { protocol })).toMatchObject({ code: 'outdated' });
});
