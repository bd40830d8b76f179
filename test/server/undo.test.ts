import { expect, test } from 'vitest';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';

async function lesson() {
  const site = await serve();
  const host = await site.host({ model: 'food-chain', seed: 3 });
  await host.skip(130);
  return { site, host, ada: await site.join(host.code), ben: await site.join(host.code) };
}

const standing = ({ frame, board, view }) => [frame.run.id, frame.tick, frame.chart.head, board, view.controls.pending];
const undo = (client) => client.ok('undo', { id: client.view.undo.id });
const paint = (client, square) => client.ok('paint', { squares: [square], species: 'hunter' });

test.each([
  ['reset', {}, 'board'],
  ['newBoard', {}, 'board'],
  ['preset', { preset: 'living' }, 'board'],
  ['model', { model: 'plain' }, 'board'],
  ['loadBoard', { grid: 'G' }, 'board'],
  ['seek', { tick: 3 }, 'move'],
  ['stepBack', {}, 'move'],
  ['step', { from: 120 }, 'move'],
  ['params', { values: { edges: 'walls' } }, 'board'],
  ['paint', { squares: [0], species: 'bird' }, 'paint'],
])('%s can be undone by its sender and by the host, and by nobody else', async (type, fields, kind) => {
  const { site, host, ada, ben } = await lesson();
  await host.ok('seek', { tick: 120 });
  await host.ok('params', { values: { size: 40 } });
  const before = standing(host);
  for (const undoer of [ada, host]) {
    await expectAgreement(site, [host, ada, ben]);
    await ada.ok(type, fields);
    await expectAgreement(site, [host, ada, ben]);
    const offer = {
      id: ada.view.undo.id,
      kind,
      entry: ada.view.feed.at(-1).id,
      ...(kind !== 'paint' && { to: expect.any(Number) }),
    };
    expect([ada.view.undo, host.view.undo, ben.view.undo]).toEqual([offer, offer, null]);
    expect(await ben.refused('undo', { id: offer.id })).toMatchObject({ code: 'stale' });
    await undo(undoer);
    expect(standing(undoer)).toEqual(before);
    expect(await undoer.refused('undo', { id: offer.id })).toMatchObject({ code: 'stale' });
  }
});

test('undoing paint leaves what others painted since, and the tick', async () => {
  const { site, host, ada, ben } = await lesson();
  await paint(ada, 1);
  await ben.skip(110);
  await paint(ben, 2);
  await paint(ada, 3);
  await paint(ben, 4);
  const painted = async () =>
    (await site.get(`${host.code}/runs/${(await site.get(host.code)).run}`)).changes.flatMap(({ squares }) => squares);
  await undo(ada);
  expect(await painted()).toEqual([1, 2, 4]);
  await undo(ada);
  expect([await painted(), ada.frame.tick]).toEqual([[2, 4], 240]);
  await undo(ben);
  expect(await painted()).toEqual([2]);
  await expectAgreement(site, [host, ada, ben]);
  const file = await site.get(`${host.code}/runs/${ben.frame.run.id}`);
  expect(await site.get(`${(await site.create(file)).code}/board.txt?tick=240`)).toBe(ben.board);
});

test('a board that was not kept comes back, after a restart too', async () => {
  const { site, host, ada } = await lesson();
  await host.ok('newBoard', { seed: 77 });
  const before = standing(host);
  await ada.until(({ frame }) => frame.run.seed === 77);
  await ada.ok('newBoard');
  const restarted = await site.restart();
  const back = await restarted.join(host.code, host);
  await undo(back);
  expect([standing(back), (await restarted.get(`${host.code}/runs`)).map(({ id }) => id)]).toEqual([before, [2, 1]]);
});

test('quick moves are undone as one, and a room that was playing plays on', async () => {
  const { ada } = await lesson();
  await ada.ok('speed', { ticksPerSecond: 1 / 60 });
  await ada.ok('play');
  await ada.until(({ frame }) => frame.tick === 131);
  for (const tick of [90, 60, 30]) await ada.ok('seek', { tick });
  await undo(ada);
  expect([ada.frame.tick, ada.view.controls.playing]).toEqual([131, true]);
});

test('a student cannot undo a move once someone else has acted on it, but the host can work back to it', async () => {
  const { host, ada, ben } = await lesson();
  await ada.ok('reset');
  await ben.until(({ frame }) => frame.tick === 0);
  await ben.step(2);
  await expect.poll(() => [ada.view.undo, host.view.undo?.kind]).toEqual([null, 'move']);
  await undo(host);
  await undo(host);
  expect([host.frame.run.id, host.frame.tick]).toEqual([1, 130]);
});
