import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ALIVE } from '../../shared/models/players.ts';
import { wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';

const KELP = { model: 'ecosystem', preset: 'kelp-forest', seed: 1 };
const CHAIN = { model: 'food-chain', preset: 'living', seed: 1 };
const RIGHT = { rows: 0, cols: 1 };

const lifeOf = ({ frame, view }) => frame.world.players.lifeOf(view.you.id);
const as = ({ token }) => ({ headers: { 'x-wildlife-token': token } });

async function classAt(world, round, students = 2) {
  const site = await serve();
  const host = await site.host(world);
  const players = [];
  while (players.length < students) players.push(await site.join(host.code));
  if (round) await host.ok('round', round);
  return { site, host, players, code: host.code };
}

/** Every player steers on every tick, and goes on as another animal when theirs dies. */
async function playFor(ticks, host, players) {
  for (let left = ticks; left > 0; left--) {
    const { tick } = host.frame;
    await Promise.all(
      players.map(async (player, at) => {
        await player.until(({ frame }) => frame.tick === tick);
        if (lifeOf(player)?.fate !== ALIVE) await player.ok('adopt');
        await player.ok('steer', { rows: ((at + tick) % 3) - 1, cols: at % 2 ? 1 : -1 });
      }),
    );
    await host.step();
  }
}

test('parts are taken once the host opens them, in a locked room too, and each player steers only their own', async () => {
  const { site, host, players, code } = await classAt(KELP);
  const [ada, ben] = players;
  expect(await ada.refused('adopt', { species: 'urchin' })).toMatchObject({ key: 'play.closed' });
  await host.ok('round', { species: ['urchin'], ticks: 50 });
  await host.ok('lock', { locked: true });
  expect((await ada.refused('adopt', { species: 'otter' })).message).toBe(
    'In this round you can be one of the urchins.',
  );
  expect((await ada.refused('adopt', { species: 'kelp' })).message).toMatch(/^Unknown animal "kelp"/);
  const { animal } = await ada.ok('adopt', { species: 'urchin' });
  expect(await ada.ok('adopt', { species: 'urchin' })).toMatchObject({ animal });
  expect(await ben.refused('steer', RIGHT)).toMatchObject({ key: 'play.noAnimal' });
  expect(await ben.refused('steer', { ...RIGHT, animal })).toMatchObject({ code: 'bad-request' });
  expect((await ben.ok('adopt', { species: 'urchin' })).animal).not.toBe(animal);

  const { square, open } = ada.frame.world.players.vitalsOf(lifeOf(ada));
  await ada.ok('steer', open[0]);
  await ada.ok('steer', open.at(-1));
  await host.step();
  const { rows, cols } = open.at(-1);
  expect(host.frame.world.locate(animal)).toBe(
    ((Math.floor(square / 50) + rows + 50) % 50) * 50 + ((square + cols + 50) % 50),
  );
  ada.close();
  await host.step();
  expect(lifeOf(await site.join(code, { token: ada.token }))).toMatchObject({ animal, ticks: 2 });
});

test('where there is no host anyone plays, and the Plain has no parts', async () => {
  const anyone = await (await serve()).join('main');
  await anyone.ok('model', { model: 'plain' });
  expect(await anyone.refused('adopt', { species: 'fox' })).toMatchObject({ key: 'play.notHere' });
  await anyone.ok('model', { model: 'food-chain' });
  await anyone.ok('adopt', { species: 'frog' });
  await anyone.ok('steer', RIGHT);
  await anyone.ok('adopt', { species: null });
  expect(await anyone.refused('steer', RIGHT)).toMatchObject({ key: 'play.noAnimal' });
});

test('a deal gives every species players, and the commoner more', async () => {
  const { host, players } = await classAt(CHAIN, { species: ['cricket', 'hunter'], ticks: 9, dealt: true }, 12);
  expect(await players[0].refused('adopt', { species: 'hunter' })).toMatchObject({ key: 'play.dealt' });
  await Promise.all(players.map((player) => player.ok('adopt')));
  await host.until(({ frame }) => frame.world.players.lives.length === 12);
  const hunters = host.frame.world.players.lives.filter(({ species }) => species === 5).length;
  expect([hunters > 0, hunters < 6]).toEqual([true, true]);
});

test('a player whose animal dies goes on as one of its young', async () => {
  const { host, players } = await classAt(
    { ...KELP, params: { 'breed.urchin': 100 } },
    { species: ['urchin'], ticks: 50 },
    1,
  );
  const [ada] = players;
  const { animal } = await ada.ok('adopt');
  await host.step(2);
  const { young } = host.frame.world.players.lives[0];
  await host.ok('paint', { squares: [host.frame.world.locate(animal)], species: null });
  expect(young).toContain((await ada.ok('adopt', { young: true })).animal);
  expect(lifeOf(ada)).toMatchObject({ number: 2, fate: ALIVE });
});

test.each([
  ['an ecosystem', KELP, ['urchin', 'otter']],
  ['the Food Chain', CHAIN, ['cricket', 'frog', 'bird']],
])('a round of %s replays by rewind, fork, file, link, restart and the command line', async (_, world, species) => {
  const { site, host, players, code } = await classAt(world, { species, ticks: 110, dealt: true }, 3);
  const unpaced = await site.join(code, { paced: false });
  await playFor(50, host, players);
  const halfway = host.board;
  await playFor(60, host, players);
  const end = host.board;
  await expectAgreement(site, [host, ...players]);
  expect([unpaced.board, host.frame.world.players.stage, host.frame.marks.length]).toEqual([end, 'over', 1]);
  expect(await players[0].refused('steer', RIGHT)).toMatchObject({ key: 'play.noAnimal' });

  expect(await host.refused('adopt')).toMatchObject({ key: 'play.over' });

  const report = await site.get(`${code}/round`, as(players[0]));
  const own = report.players.find(({ id }) => id === players[0].view.you.id);
  expect(report.players.map(({ lives }) => lives.reduce((sum, { ticks }) => sum + ticks, 0))).toEqual([110, 110, 110]);
  expect(report.players.filter(({ lives }) => lives.some(({ gauge }) => gauge))).toEqual([own]);
  const unplayed = await site.host(world);
  await unplayed.skip(110);
  expect(report.instinct.map(({ points }) => points.at(-1))).toEqual(unplayed.frame.world.counts);
  expect(report.played.map(({ points }) => points.at(-1))).toEqual(host.frame.world.counts);
  expect(unplayed.board).not.toBe(end);

  const { path } = await host.ok('linkRun', { run: 1 });
  const file = await site.linked(path);
  const saved = join(scratchFolder(), 'round.json');
  writeFileSync(saved, JSON.stringify(file));
  expect((await wildlife(`run ${saved}`)).stdout).toBe(end);
  const opened = await site.host(file);
  await opened.ok('seek', { tick: 110 });
  expect(opened.board).toBe(end);
  await host.ok('seek', { tick: 50 });
  expect([host.board, (await site.join((await host.ok('fork')).code)).board]).toEqual([halfway, halfway]);

  const again = await (await site.restart()).join(code, { hostKey: host.hostKey });
  await again.skip(60);
  expect([again.frame.tick, again.board]).toEqual([110, end]);
});

test('steering in the past starts a new run, and only for someone who could have rewound', async () => {
  const { site, host, players, code } = await classAt(KELP, { species: ['otter'], ticks: 50 }, 1);
  const [ada] = players;
  await playFor(6, host, players);
  const first = await site.get(`${code}/runs/1`);
  await host.ok('lock', { locked: true });
  await host.ok('seek', { tick: 3 });
  await ada.until(({ frame }) => frame.tick === 3);
  expect(await ada.refused('steer', RIGHT)).toMatchObject({ key: 'play.replay' });
  await host.ok('lock', { locked: false });
  await ada.ok('steer', RIGHT);
  await ada.step();
  const { changes } = await site.get(`${code}/runs/2`);
  expect(changes).toEqual([...first.changes.filter(({ tick }) => tick <= 3), { tick: 4, type: 'steer', moves: '6' }]);
  expect((await site.get(`${code}/runs/1`)).changes).toEqual(first.changes);
  await host.until(({ frame }) => frame.run.id === 2);
  await host.ok('seek', { tick: 2 });
  await host.ok('playOn');
  expect([host.frame.run.id, host.frame.chart.head]).toEqual([3, 2]);
});

test('an input is neither stored nor sent by itself, and an animal taken just before a pause is kept', async () => {
  const { site, host, players } = await classAt(KELP, { species: ['otter'], ticks: 500 });
  const [ada, ben] = players;
  await playFor(1, host, [ada]);
  const [writes, heard] = [vi.spyOn(site.server.store, 'write'), []];
  host.socket.onAny((event) => heard.push(event));
  for (let left = 50; left > 0; left--) await ada.ok('steer', RIGHT);
  expect([writes.mock.calls.length, heard.filter((event) => !/presence|receipt/.test(event))]).toEqual([0, []]);

  await host.ok('speed', { ticksPerSecond: 1 });
  await host.ok('play');
  const { animal } = await ben.ok('adopt');
  await host.ok('pause');
  await ben.until(() => lifeOf(ben)?.animal === animal);
  expect([heard.includes('keyframe'), host.view.feed.some(({ who }) => who.id !== host.view.you.id)]).toEqual([
    false,
    false,
  ]);
});

test('a lesson’s step opens its round, and the next step ends it', async () => {
  const steps = [
    { title: 'Be', instruction: 'Be.', world: KELP, controls: [], round: { species: ['otter'], ticks: 9 } },
    { title: 'Think', instruction: 'Think.', controls: [] },
  ];
  const { host, players } = await classAt({ format: 'wildlife-lesson', version: 1, title: 'Otters', steps }, null, 1);
  await playFor(2, host, players);
  await host.ok('lessonStep', { step: 1 });
  expect(host.frame.world.players).toMatchObject({ stage: 'over', lives: [{ ticks: 2 }] });
  expect(await players[0].refused('adopt')).toMatchObject({ key: 'play.over' });
  await host.ok('reset');
  expect(host.frame.world.players).toMatchObject({ stage: 'waiting', lives: [] });
  await host.ok('lessonStep', { step: 0, again: true });
  expect([host.frame.tick, host.frame.world.players.stage]).toEqual([0, 'waiting']);
});
