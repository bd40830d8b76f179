// What a room says of itself is true, and what people did in it is kept.
import { describe, expect, test } from 'vitest';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';

/** It settles at tick 2: the rabbit starves, and the empty board is then still. */
const SHORT_LIVED = { model: 'plain', grid: 'R0' };

async function room(body) {
  const site = await serve();
  const host = await site.host(body);
  const feed = () => host.view.feed.map(({ text }) => text);
  return { site, host, feed, student: await site.join(host.code) };
}

describe('the feed', () => {
  test('gives the ticks that a skip really ran', async () => {
    const { host, feed } = await room(SHORT_LIVED);
    await host.skip(500);
    expect([host.frame.tick, feed()]).toEqual([2, ['skipped ahead 2 ticks']]);
  });

  test('says that a run has begun, and then how far it went before someone else stopped it', async () => {
    const { host, student, feed } = await room({ model: 'plain' });
    await host.ok('speed', { ticksPerSecond: 1 / 60 });
    await host.ok('runFor', { ticks: 50 });
    expect(feed().at(-1)).toBe('began running to tick 50');
    await student.until(({ frame }) => frame.tick === 1);
    await student.ok('pause');
    await expect.poll(() => feed().slice(1)).toEqual(['ran 1 tick', 'paused at tick 1']);
    expect(host.view.feed.map(({ who }) => who.id)).toEqual([host, host, student].map(({ view }) => view.you.id));
  });

  test('says nothing of a command that changed nothing', async () => {
    const { host, feed } = await room({ model: 'plain' });
    await host.ok('lock', { locked: false });
    await host.ok('speed', { ticksPerSecond: 2 });
    await host.ok('params', { values: { 'lifespan.fox': 6 } });
    await host.ok('policy', { closed: false });
    await host.ok('readmit');
    await host.ok('compareRun', { run: null });
    expect(feed()).toEqual([]);
  });

  test('names only what changed, and what has to wait', async () => {
    const { host, feed } = await room({ model: 'plain', grid: 'G E\nE G' });
    await host.ok('params', { values: { 'lifespan.fox': 6, 'lifespan.rabbit': 5 } });
    await host.ok('params', { values: { size: 9 } });
    await host.ok('paint', { squares: [0, 1, 2], species: null });
    expect(feed()).toEqual(['set rabbit lifespan to 5', 'set board size to 9, for the next start', 'erased 1 square']);
  });

  test('credits each of two people who set the same thing at once', async () => {
    const { site, host, student } = await room({ model: 'plain' });
    const setters = [host, student, host, student];
    await Promise.all(setters.map((one, at) => one.ok('params', { values: { 'lifespan.fox': at + 1 } })));
    await expectAgreement(site, [host, student]);
    for (const { who, text } of host.view.feed) expect(who.id).toBe(setters[text.at(-1) - 1].view.you.id);
  });

  test('names someone who was removed only by their generated name, in every entry', async () => {
    const { host, student, feed } = await room({ model: 'plain' });
    const participant = student.view.you.id;
    const alias = student.view.people.find(({ id }) => id === participant).name;
    await student.ok('rename', { name: 'Noisy' });
    await student.step();
    await host.ok('remove', { participant });
    expect(feed()).toEqual(['stepped to tick 1', `removed ${alias}`]);
    expect(JSON.stringify(host.view.feed)).not.toContain('Noisy');
  });
});

describe('a name', () => {
  test.each(['\u200b', '\u3164', '\u2800 \u2800', '\u0301'])('that shows nothing (%j) is refused', async (name) => {
    const { host } = await room();
    for (const [type, fields] of [['rename'], ['nameRoom'], ['nameRun', { run: 1 }]]) {
      expect((await host.refused(type, { ...fields, name })).message).toContain('use something that can be seen');
    }
  });

  test('cannot pass for the host’s, even while the host is away', async () => {
    const { site, host, student } = await room();
    await host.ok('rename', { name: 'Room Lead' });
    await host.ok('step', { from: 0 });
    const later = await (await site.restart()).join(host.code, { token: student.token });
    for (const name of ['Room Lead', 'room  lead.', 'R\u043e\u043em Le\u200bad', 'R00m Iéad', 'Me (Host)', 'TEACHER']) {
      expect((await later.refused('rename', { name })).message, name).toContain('looks like the host’s');
    }
    await later.ok('rename', { name: 'Ghost' });
    await later.ok('step', { from: 1 });
    expect(later.view.feed.map(({ who }) => [who.name, who.host])).toEqual([
      ['Room Lead', true],
      ['Ghost', undefined],
    ]);
  });
});

test('a team’s caption gives the difference from its fork', async () => {
  const { site, host } = await room({ model: 'plain', seed: 1, params: { size: 8 } });
  await host.ok('paint', { squares: [0], species: 'fox' });
  await host.step(2);
  await host.ok('params', { values: { 'lifespan.badger': 9 } });
  const { code } = await host.ok('fork');
  const member = await site.member(code);
  host.connection.want({ wall: true });
  const caption = (text) => expect.poll(() => host.wall.get(code)?.change).toBe(text);
  await caption(null);
  await member.ok('params', { values: { 'lifespan.fox': 2 } });
  await member.ok('params', { values: { 'lifespan.rabbit': 5 } });
  await member.ok('paint', { squares: [1, 2], species: 'fox' });
  await caption('Fox lifespan to 2, rabbit lifespan to 5 and painted 2 squares');
  await member.ok('params', { values: { 'lifespan.fox': 6, 'lifespan.rabbit': 3, 'weight.fox': 20 } });
  await caption('Painted 2 squares and fox share to 20 (at the next start)');
  await member.ok('reset');
  await caption('Fox share to 20 and started again from tick 0');
  await member.ok('preset', { preset: 'coexistence' });
  await member.ok('newBoard', { seed: 2 });
  await caption('Coexistence rules and a new board');
  await member.ok('model', { model: 'food-chain' });
  await caption('Switched to the Food Chain');
});

describe('Play stops where the run settles', () => {
  const playUntilStopped = async (client) => {
    await client.ok('speed', { ticksPerSecond: 30 });
    await client.ok('play');
    await client.until(({ view }) => !view.controls.playing);
    return [client.frame.tick, client.view.status.notice?.tick];
  };

  test('after a rewind', async () => {
    const { host } = await room(SHORT_LIVED);
    await host.step(6);
    await host.ok('seek', { tick: 0 });
    expect(await playUntilStopped(host)).toEqual([2, 2]);
  });

  test('in a run from a file', async () => {
    const { site, host } = await room(SHORT_LIVED);
    const file = await site.get(`${host.code}/runs/1`);
    expect(await playUntilStopped(await site.host({ ...file, ticks: 250 }))).toEqual([2, 2]);
  });
});

describe('nothing is lost:', () => {
  test('a run’s file and link hold the tick that was on screen', async () => {
    const { site, host } = await room({ model: 'food-chain', seed: 4 });
    await host.step(9);
    await host.ok('seek', { tick: 4 });
    const { path } = await host.ok('linkRun', { run: 1 });
    const file = await site.linked(path);
    const opened = async (query, body) => {
      const response = await site.fetch(`/api/rooms${query}`, { method: 'POST', body });
      return site.join((await response.json()).code);
    };
    const resumed = await opened('?resume', `My run\n\`\`\`\n${JSON.stringify(file)}\n\`\`\``);
    expect([resumed.frame.tick, resumed.frame.chart.head, resumed.board]).toEqual([4, 9, host.board]);
    expect((await opened('?resume', JSON.stringify({ ...file, tick: undefined }))).frame.tick).toBe(9);
    expect((await opened('', JSON.stringify(file))).frame.tick).toBe(0);
  });

  test('Reset and a preset keep paint made at tick 0, and a new board does not', async () => {
    const { host } = await room({ model: 'plain', seed: 1, params: { size: 6 } });
    const bare = host.board;
    await host.ok('paint', { squares: [0, 1, 2, 3, 4, 5], species: 'fox' });
    const prepared = host.board;
    await host.step();
    await host.ok('paint', { squares: [7], species: 'badger' });
    await host.ok('reset');
    expect(host.board).toBe(prepared);
    await host.ok('preset', { preset: 'coexistence' });
    expect(host.board).toBe(prepared);
    await host.ok('newBoard', { seed: 1 });
    expect(host.board).toBe(bare);
  });

  test('two people can paint on a rewound board at once', async () => {
    const { site, host, student } = await room({ model: 'plain', seed: 1 });
    await host.step(5);
    await host.ok('seek', { tick: 2 });
    await student.until(({ frame }) => frame.tick === 2 && frame.chart.head === 5);
    await Promise.all([host, student].map((one, at) => one.ok('paint', { squares: [at], species: 'fox' })));
    await expectAgreement(site, [host, student]);
    expect([host.board.slice(0, 5), host.frame.run.id]).toEqual(['F0 F0', 2]);
  });
});

test('a rewound screen is told of the paint that its run will replay next', async () => {
  const { host } = await room({ model: 'plain', seed: 1 });
  await host.step(2);
  await host.ok('paint', { squares: [3], species: 'fox' });
  expect(host.view.upcoming).toBeNull();
  await host.ok('seek', { tick: 0 });
  expect(host.view.upcoming).toMatchObject({ run: 1, tick: 2, edits: [{ squares: [3], species: 'fox' }] });
  await host.step(2);
  expect(host.view.upcoming).toBeNull();
});
