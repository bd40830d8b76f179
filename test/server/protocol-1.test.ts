// A program written against protocol 1, with nothing but socket.io and the library.
import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { plain, writeGrid } from '../../shared/library.ts';
import { serve } from '../support/server.ts';

const EVENTS = ['view', 'keyframe', 'diff', 'entry', 'presence', 'pointer', 'wall', 'dismissed'];

async function oldClient(site, room) {
  const socket = io(site.url, { query: { room }, auth: { protocol: 1, token: randomUUID() }, forceNew: true });
  onTestFinished(() => socket.close());
  const client = { events: [], entries: [], gaps: 0, board: () => writeGrid(client.world.grid()) };
  socket.onAny((event) => client.events.push(event));
  socket.on('entry', ({ text }) => client.entries.push(text));
  socket.on('keyframe', (frame) => {
    Object.assign(client, { frame, world: plain.restore(Buffer.from(frame.board, 'base64'), frame.params) });
  });
  socket.on('diff', (epoch, seq, diff) => {
    if (epoch !== client.frame.epoch || seq !== ++client.frame.seq) client.gaps++;
    client.world.applyDiff(Buffer.from(diff, 'base64'));
  });
  client.send = (command) => socket.emitWithAck('command', { epoch: client.frame.epoch, command });
  await expect.poll(() => client.frame).toBeDefined();
  return client;
}

test('protocol 1 gets a keyframe for anything but a plain step, and its sentences in English', async () => {
  const site = await serve();
  const host = await site.host();
  const old = await oldClient(site, host.code);
  const framesAfter = async (command) => {
    const before = old.events.length;
    expect(await old.send(command)).toEqual({ ok: true });
    expect(old.board()).toBe(await site.get(`${host.code}/board.txt`));
    return old.events.slice(before).filter((event) => event === 'keyframe' || event === 'diff');
  };
  expect(await framesAfter({ type: 'step', from: 0 })).toEqual(['diff']);
  expect(await framesAfter({ type: 'paint', squares: [0], species: 'fox' })).toEqual(['keyframe']);
  expect(await framesAfter({ type: 'params', values: { 'lifespan.fox': 2 } })).toEqual(['keyframe']);
  expect(old.frame.marks).toMatchObject([
    { tick: 1, text: 'Painted 1 square' },
    { tick: 1, text: 'Fox lifespan to 2' },
  ]);
  expect(await framesAfter({ type: 'stepBack' })).toEqual(['keyframe']);
  expect(await framesAfter({ type: 'step', from: 0 })).toEqual(['keyframe']);
  expect(await framesAfter({ type: 'step', from: 1 })).toEqual(['diff']);

  expect([old.gaps, old.events.filter((event) => !EVENTS.includes(event))]).toEqual([0, []]);
  expect(old.entries.slice(0, 4)).toEqual([
    'stepped to tick 1',
    'painted foxes',
    'set fox lifespan to 2',
    'went to tick 0',
  ]);
  expect(await old.send({ type: 'lock', locked: true })).toMatchObject({
    ok: false,
    error: { code: 'host-only', message: 'Only the host can do that.' },
  });
  await expect.poll(() => host.board).toBe(old.board());
});

test('one protocol 1 socket’s commands take effect in the order sent, whatever they are', async () => {
  const site = await serve();
  const { code, hostKey } = await site.create();
  const host = await site.join(code, { hostKey, protocol: 1 });
  const team = `${code}-1`;
  await Promise.all([
    host.ok('fork'),
    host.ok('hideTeam', { team, hidden: true }),
    host.ok('compareTeam', { team }),
    host.ok('closeTeam', { team }),
  ]);
});

test('a protocol that the server does not speak is told so', async () => {
  const site = await serve();
  for (const protocol of [0, 3, '1'])
    expect(await site.turnedAway('main', { protocol })).toMatchObject({ code: 'outdated' });
});
