import { expect, test } from 'vitest';
import { plain, writeGrid } from '../../shared/library.ts';
import { serve } from '../support/server.ts';
import { expectAgreement, replicaOf } from '../support/site.ts';

async function pair(body) {
  const site = await serve();
  const { code } = await site.create(body);
  return { site, code, one: await site.join(code), other: await site.join(code) };
}

test('room main starts as the classic Food Chain, 50×50 and paused', async () => {
  const site = await serve();
  expect(await site.get('main')).toMatchObject({
    model: 'food-chain',
    tick: 0,
    playing: false,
    speed: 2,
    params: { size: 50, 'breed.frog': 0 },
  });
});

test('one presses Play, the other Pause, and both stand on the same tick', async () => {
  const { site, one, other } = await pair({ model: 'plain', preset: 'coexistence' });
  await one.ok('speed', { ticksPerSecond: 30 });
  await one.ok('play');
  await other.until(({ frame }) => frame.tick >= 3);
  await other.ok('pause');
  await expectAgreement(site, [one, other]);
});

test('steps that different people press from the same tick count once', async () => {
  const { site, code, one, other } = await pair();
  await Promise.all([one, other].map((client) => client.ok('step', { from: 0 })));
  expect((await site.get(code)).tick).toBe(1);
});

test('one person’s quick presses all count, even when someone else pressed too', async () => {
  const { site, code, one, other } = await pair();
  await other.ok('step', { from: 0 });
  await Promise.all([0, 0, 0, 0].map((from) => one.ok('step', { from })));
  expect((await site.get(code)).tick).toBe(4);
  await Promise.all([1, 2, 3].map(() => one.ok('stepBack')));
  expect((await site.get(code)).tick).toBe(1);
});

test('Step takes over from the timer', async () => {
  const { one } = await pair();
  await one.ok('play');
  await one.step();
  expect(one.view.controls.playing).toBe(false);
});

test('a command from before someone else’s reset is stale, but Pause always works', async () => {
  const { site, one, other } = await pair();
  const { epoch } = one.frame;
  await other.ok('newBoard');
  const sendOld = (command) => one.socket.emitWithAck('command', { epoch, command });
  expect(await sendOld({ type: 'reset' })).toMatchObject({ ok: false, error: { code: 'stale' } });
  expect(
    (await site.fetch(`/api/rooms/${one.code}/board.txt?epoch=${epoch}`, { method: 'PUT', body: 'G' })).status,
  ).toBe(409);
  expect(await sendOld({ type: 'pause' })).toEqual({ ok: true });
});

test('Reset keeps the seed and takes the current parameters; a new board takes a new seed', async () => {
  const { one } = await pair({ model: 'plain', seed: 5 });
  await one.step(2);
  await one.ok('params', { values: { 'lifespan.fox': 2, size: 8 } });
  expect(one.frame.params).toMatchObject({ 'lifespan.fox': 2, size: 50 });
  expect(one.view.controls.pending).toEqual({ size: 8 });
  await one.ok('reset');
  expect(one.frame).toMatchObject({ tick: 0, run: { seed: 5 }, params: { 'lifespan.fox': 2, size: 8 } });
  expect(one.board).toBe(writeGrid(plain.start({ seed: 5, params: { size: 8 } }).grid()));
  await one.ok('newBoard');
  expect(one.frame.run.seed).not.toBe(5);
  await one.ok('newBoard', { seed: 77 });
  expect(one.frame.run.seed).toBe(77);
});

test('Reset on a loaded board keeps a waiting size for the next random one', async () => {
  const { one } = await pair({ model: 'plain', grid: 'G R0\nE G' });
  await one.ok('params', { values: { size: 8 } });
  await one.ok('reset');
  expect(one.frame.world.size).toBe(2);
  await one.ok('newBoard');
  expect(one.frame.world.size).toBe(8);
});

test('a parameter command sets only the keys that it names, and a drag is one entry in the feed', async () => {
  const { site, code, one, other } = await pair();
  await other.ok('params', { values: { 'lifespan.badger': 9 } });
  for (const age of [5, 4, 3]) await one.ok('params', { values: { 'lifespan.fox': age } });
  expect((await site.get(code)).params).toMatchObject({ 'lifespan.badger': 9, 'lifespan.fox': 3 });
  expect(one.view.feed.map(({ text }) => text)).toEqual(['set badger lifespan to 9', 'set fox lifespan to 3']);
});

test('a preset and a model change for everyone, with nobody rejoining', async () => {
  const { site, one, other } = await pair();
  const socketId = other.socket.id;
  await one.ok('model', { model: 'food-chain' });
  await one.ok('preset', { preset: 'living' });
  await one.step(3);
  await expectAgreement(site, [one, other]);
  expect(other.frame).toMatchObject({ run: { model: 'food-chain' }, params: { 'breed.frog': 100 }, tick: 3 });
  expect(other.socket.id).toBe(socketId);
});

test.each([1, 200])('a %i-square-wide board works', async (size) => {
  const { site, one } = await pair({ model: 'plain', params: { size } });
  await one.step(2);
  await expectAgreement(site, [one]);
});

test.each([
  ['params', { values: { 'lifespan.fox': 10 } }, 'bad-parameter', 'from 1 to 9'],
  ['params', { values: { 'lifespan.fox': 2, 'lifespan.fix': 2 } }, 'bad-parameter', 'Did you mean "lifespan.fox"?'],
  ['params', { values: { size: 201 } }, 'bad-parameter', 'from 1 to 200'],
  ['params', { values: { 'weight.fox': 0 } }, 'bad-parameter', 'from 1 to 100'],
  ['speed', { ticksPerSecond: 31 }, 'bad-request', 'one tick a minute to 30 a second'],
  ['newBoard', { seed: 2 ** 32 }, 'bad-parameter', 'seed'],
  ['preset', { preset: 'living' }, 'bad-parameter', 'classic, coexistence'],
  ['paint', { squares: [2500], species: 'fox' }, 'bad-parameter', 'no square 2500'],
  ['paint', { squares: [1], species: 'frog' }, 'bad-parameter', 'Unknown species'],
  ['seek', { tick: 1 }, 'not-found', 'has not reached tick 1'],
  ['dance', {}, 'bad-request', 'no such command'],
])('%s with %j is refused by name and changes nothing', async (type, fields, code, message) => {
  const { site, one } = await pair();
  const before = replicaOf(one);
  expect(await one.refused(type, fields)).toMatchObject({ code, message: expect.stringContaining(message) });
  expect(replicaOf(await site.join(one.code))).toEqual(before);
});

test('pointing shows a square on every screen, with the sender’s name', async () => {
  const { one, other } = await pair();
  await one.ok('rename', { name: 'Pointer' });
  await one.ok('point', { square: 7 });
  await expect.poll(() => other.pointers).toMatchObject([{ square: 7, who: { name: 'Pointer' } }]);
});

test('a client that misses a frame asks for a keyframe', async () => {
  const { site, one, other } = await pair();
  const [listener] = other.socket.listeners('diff');
  other.socket.off('diff', listener).once('diff', () => other.socket.on('diff', listener));
  await one.step(3);
  await expectAgreement(site, [one, other]);
});

test('a dropped client catches up by itself, and what it pressed while offline is not replayed', async () => {
  const { site, one, other } = await pair();
  other.socket.io.engine.close();
  await other.until(({ link }) => link.state === 'offline');
  expect(await other.refused('speed', { ticksPerSecond: 9 })).toMatchObject({ code: 'offline' });
  await one.step(2);
  await expectAgreement(site, [one, other]);
  await other.ok('pause');
  expect(other.view.controls.speed).toBe(2);
});

test('a smaller board takes the animals with it, and says so', async () => {
  const { one } = await pair({ model: 'food-chain' });
  expect((await one.ok('params', { values: { size: 20 } })).warnings).toEqual([expect.stringContaining('scaled down')]);
  await one.ok('reset');
  expect([one.frame.world.size, one.frame.world.counts]).toEqual([20, [72, 4, 2, 2, 1, 1]]);
  expect((await one.refused('params', { values: { 'count.frog': 400 } })).message).toContain('do not fit');
  await one.ok('params', { values: { size: 2 } });
  await one.ok('reset');
  expect(one.frame.world.counts).toEqual([1, 1, 1, 1, 0, 0]);
});

test('a preset keeps the board’s size and walls, and a model keeps its settings and its prepared board', async () => {
  const { site, code, one, other } = await pair({ model: 'food-chain' });
  await one.ok('params', { values: { edges: 'walls', size: 24 } });
  expect((await one.ok('preset', { preset: 'living' })).warnings).toHaveLength(1);
  const { params, run } = one.frame;
  expect(params).toMatchObject({ edges: 'walls', size: 24, 'breed.frog': 100, 'count.cricket': 92 });
  await other.until(({ frame }) => frame.run.id === run.id);
  await other.ok('model', { model: 'plain', preset: 'coexistence' });
  expect([other.frame.params['spread.rabbit'], other.view.remembered]).toEqual([3, ['food-chain']]);
  expect((await site.get(`${code}/runs`)).map(({ id }) => id)).toContain(run.id);
  await other.ok('model', { model: 'food-chain' });
  expect(other.frame.params).toEqual(params);
});
