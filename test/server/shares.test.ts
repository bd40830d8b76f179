// Each student has a share of what a class has in common, and the class goes on whatever any one of them does.

import { describe, expect, test } from 'vitest';
import { systemClock } from '../../server/clock.ts';
import { HOSTS } from '../../shared/engine/shares/space.ts';
import { under } from '../../shared/engine/storage/records.ts';
import { foodChain, plain } from '../../shared/library.ts';
import { shortLesson } from '../support/lessons.ts';
import { serve } from '../support/server.ts';
import { snapshotOf } from '../support/snapshots.ts';
import { watched } from '../support/watched-model.ts';
import { meadow } from '../support/webs.ts';

const LASTING = { model: 'plain', preset: 'coexistence', seed: 1 };
const LITTLE_SPACE = { commandsPerSecond: 100_000, bytesPerClass: 200_000 };

async function classOf(body, limits) {
  const site = await serve({ limits });
  const host = await site.host(body);
  const [greedy, other] = [await site.join(host.code), await site.join(host.code)];
  const inTeam = (client, code) => site.join(code, { token: client.token });
  const runsOf = async (code = host.code) => (await site.get(`${code}/runs`)).map(({ id }) => id);
  return { site, host, greedy, other, inTeam, runsOf };
}

const poolOf = ({ frame }, ticks, runs = [[9, 1, 1]]) => ({
  run: frame.run.id,
  params: frame.params,
  key: 'size',
  ticks,
  measure: { what: 'final', species: frame.model.species[0].id },
  runs,
});

describe('one student', () => {
  test('can start five teams, which leaves others their teams and everyone their own board', async () => {
    const { host, greedy, other } = await classOf(LASTING, { commandsPerSecond: 100_000, teamsPerRoom: 6 });
    for (let team = 0; team < 5; team++) await greedy.ok('fork');
    expect((await greedy.refused('fork')).message).toContain('One person can start 5 teams');
    await other.ok('fork');
    await host.ok('setLesson', { lesson: shortLesson() });
    await host.ok('lessonStep', { step: 3 });
    await other.ok('ownBoard');
  });

  test('can fill only a share of the space, on their own boards and on the class’s, and can free it again', async () => {
    const { host, greedy, other, inTeam } = await classOf(LASTING, LITTLE_SPACE);
    const team = await inTeam(greedy, (await greedy.ok('fork')).code);
    for (const board of [team, greedy]) {
      await board.skip(1_000_000);
      expect(board.view.status.notice.message).toContain('has used their share of the space (20,000 bytes)');
      expect((await board.refused('play')).message).toContain('You have used your share');
      await board.ok('params', { values: { 'lifespan.fox': 5 } });
    }
    expect(host.view.space.usedBytes).toBeLessThan(60_000);
    await other.step();
    expect(other.view.status.notice).toBeNull();
    await other.skip(200);

    expect((await greedy.refused('deleteRun', { run: 1, restart: true })).message).toContain(
      'Other people have worked',
    );
    await team.ok('deleteRun', { run: 1, restart: true });
    await team.step();
  });

  test('cannot go past that share by undoing paint, or by deleting a run whose past another keeps', async () => {
    const { host, greedy, inTeam } = await classOf(LASTING, LITTLE_SPACE);
    const team = await inTeam(greedy, (await greedy.ok('fork')).code);
    await team.ok('paint', { squares: [0], species: 'fox' });
    await team.skip(1_000_000);
    await team.ok('undo', { id: team.view.undo.id });
    expect((await team.refused('undo', { id: team.view.undo.id })).message).toContain('your share');
    await team.ok('seek', { tick: team.frame.chart.head - 1 });
    await team.ok('params', { values: { 'lifespan.fox': 5 } });
    await team.ok('deleteRun', { run: 1 });
    expect((await team.refused('play')).message).toContain('your share');
    await team.ok('deleteRun', { run: 2, restart: true });
    await team.step();
    expect(host.view.space.usedBytes).toBeLessThan(20_000);
  });

  test('cannot keep the host waiting with slow commands', async () => {
    const work = { steps: 0, ms: 0, stepMs: 0 };
    const clock = { ...systemClock, now: () => systemClock.now() + work.ms };
    const step = () => {
      work.steps++;
      work.ms += work.stepMs;
    };
    const site = await serve({ models: [foodChain, watched(plain, { step })], clock });
    const host = await site.host(LASTING);
    const greedy = await site.join(host.code);
    await greedy.ok('paint', { squares: [0], species: 'fox' });
    await host.ok('disturb', { kind: 'fire', amount: 1 });
    await host.ok('onSettle', { choice: 'continue' });
    await host.skip(1000);
    await greedy.until(({ frame }) => frame.tick === 1000);
    work.stepMs = 10;
    expect((await greedy.refused('undo', { id: greedy.view.undo.id })).message).toContain('to undo it quickly');

    const before = work.steps;
    const seeks = Array.from({ length: 300 }, () => greedy.connection.send({ type: 'seek', tick: 20 }));
    expect((await Promise.all(seeks)).at(-1).error.code).toBe('too-fast');
    expect(work.steps - before).toBeLessThan(1500);
  });

  test('who fills the board cannot keep the host from showing the answers', async () => {
    const { host, greedy } = await classOf(meadow(), { commandsPerSecond: 100_000, workPerTick: 100_000 });
    const release = (amount) => ({ kind: 'release', species: 'rabbit', amount });
    const ask = async (amount) =>
      (
        await host.ok('ask', {
          question: { kind: 'number', prompt: 'How many?', ticks: 1, change: { type: 'disturb', ...release(amount) } },
        })
      ).question;
    const small = await ask(50);
    await greedy.ok('disturb', release(760));
    expect((await greedy.refused('disturb', release(50))).code).toBe('limit');
    expect((await host.ok('reveal', { question: small })).warnings).toBeUndefined();
    const { warnings } = await host.ok('reveal', { question: await ask(500) });
    expect([host.view.questions.at(-1).state, warnings]).toEqual([
      'revealed',
      [expect.stringContaining('Use fewer rabbits')],
    ]);
  });

  test('is held to that share after a restart too', async () => {
    const { site, host, greedy } = await classOf(LASTING, LITTLE_SPACE);
    await greedy.skip(1_000_000);
    await greedy.ok('reset');
    for (let press = 0; press < 10; press++) await host.ok('disturb', { kind: 'fire', amount: 1 });
    const again = await (await site.restart()).join(host.code, { token: greedy.token });
    expect((await again.refused('play')).code).toBe('limit');
  });

  test('can make ten disturbances in a tick, which never keeps the host from revealing', async () => {
    const { site, host, greedy, other } = await classOf(meadow());
    const release = { kind: 'release', species: 'fox', amount: 1 };
    const question = { kind: 'number', prompt: 'How many?', ticks: 2, change: { type: 'disturb', ...release } };
    const asked = await host.ok('ask', { question });
    for (let press = 0; press < 10; press++) await greedy.ok('disturb', release);
    const again = await (await site.restart()).join(host.code, { token: greedy.token });
    expect((await again.refused('disturb', release)).message).toContain('One person can make 10 disturbances');
    await (await other.live()).ok('disturb', release);
    await (await host.live()).ok('reveal', { question: asked.question });
    expect(
      JSON.stringify(await site.get(`${host.code}/runs/1`, { headers: { authorization: `Bearer ${host.hostKey}` } })),
    ).not.toContain(greedy.view.you.id);
  });

  test('can fill only a share of a run’s changes, and can then still change a setting', async () => {
    const { greedy, other } = await classOf(LASTING, { commandsPerSecond: 100_000, changeBytesPerRun: 5000 });
    const paint = { squares: Array.from({ length: 100 }, (_, square) => square), species: null };
    await greedy.ok('paint', paint);
    await greedy.ok('paint', paint);
    expect((await greedy.refused('paint', paint)).message).toContain('as many changes to this run as one person can');
    await greedy.ok('params', { values: { 'lifespan.fox': 5 } });
    await other.ok('paint', paint);
  });

  test('can fill only a share of the class’s plot', async () => {
    const { greedy, other } = await classOf(LASTING);
    for (let ticks = 1; ticks <= 6; ticks++) await greedy.ok('pool', poolOf(greedy, ticks));
    const share = { code: 'limit', message: expect.stringContaining('your share of the class’s plot') };
    expect(await greedy.refused('pool', poolOf(greedy, 7))).toMatchObject(share);
    await other.ok('pool', poolOf(other, 7));
    const tenValues = (from) => Array.from({ length: 10 }, (_, at) => [from + at, 1, 1]);
    for (const from of [10, 20]) await greedy.ok('pool', poolOf(greedy, 7, tenValues(from)));
    expect(await greedy.refused('pool', poolOf(greedy, 7, tenValues(30)))).toMatchObject(share);
    await other.ok('pool', poolOf(other, 7, tenValues(30)));
  });
});

test('in a class that runs have filled, newcomers join, answers and drafts are kept, and the lesson goes on', async () => {
  const { site, host, other, inTeam } = await classOf(LASTING, LITTLE_SPACE);
  await host.skip(1_000_000);
  expect(host.view.status.notice.message).toContain('used all 0.2 MB');
  await host.ok('setLesson', { lesson: shortLesson() });
  const newcomer = await site.join(host.code);
  await newcomer.ok('rename', { name: 'Late' });
  const [{ id: question }] = newcomer.view.questions;
  await newcomer.ok('answer', { question, value: 'I s', draft: true });
  await newcomer.ok('answer', { question, value: 'I see' });
  expect((await other.refused('play')).code).toBe('limit');
  await host.step();

  await host.ok('lessonStep', { step: 1 });
  await host.ok('reveal', { question: host.view.questions[0].id });
  await host.until(({ frame }) => frame.tick === 5);
  await host.ok('lessonStep', { step: 3 });
  const own = await inTeam(other, (await other.ok('ownBoard')).code);
  await own.ok('answer', { question: own.view.questions[0].id, value: 7 });

  const [first] = shortLesson({ ...LASTING, ticks: 3000 }).steps;
  await host.ok('setLesson', { lesson: { ...shortLesson(), steps: [first] } });
  expect(host.view.status.notice?.kind).not.toBe('limit');
  await host.step();
});

test('the space that a class is said to use is what the store holds, after snapshots have been replaced', async () => {
  const { site, host, other } = await classOf(LASTING);
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
  for (const caption of ['one', 'two', 'two', 'three'])
    await other.ok('answer', { question, value: 'Because', attachment: snapshotOf(caption.repeat(100)) });
  const { records, bytes } = await site.server.store.measure(host.code, under(''));
  expect(await site.server.engine.use(host.code, ({ state }) => state.bytes)).toBe(bytes + 100 * records);
});

test('a host clears all that one person made in one act, and nothing that anyone else has a part in', async () => {
  const { site, host, greedy, other, inTeam, runsOf } = await classOf(LASTING);
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
  await greedy.ok('answer', { question, value: 'Kept' });
  await host.step();
  await greedy.ok('nameRun', { run: 1, name: 'Rude' });
  const [, shared] = [await greedy.ok('fork'), await greedy.ok('fork')];
  await (await inTeam(other, shared.code)).ok('joinTeam');
  for (const _ of [2, 3]) {
    await greedy.ok('reset');
    await greedy.step();
  }
  await greedy.ok('pool', poolOf(greedy, 1));
  await greedy.ok('pool', poolOf(greedy, 2, [[9, 1, 1]]));
  await other.ok('pool', poolOf(other, 2, [[9, 2, 5]]));

  for (const _ of ['pressed', 'twice']) await host.ok('clearMadeBy', { participant: greedy.view.you.id });
  expect(host.view.classroom.teams.map(({ code }) => code)).toEqual([shared.code]);
  expect(await runsOf()).toEqual([4, 1]);
  expect(JSON.stringify(await site.get(`${host.code}/runs`))).not.toContain('Rude');
  expect((await site.get(`${host.code}/pool`)).flatMap(({ series }) => series.map(({ runs }) => runs))).toEqual([
    [[9, 2, 5]],
  ]);
  expect(greedy.view.answers[question].value).toBe('Kept');
});

test('what a visitor sent to the plot, and the space that they used, are still theirs once they have signed in', async () => {
  const { site, host, greedy, other } = await classOf(LASTING);
  await other.ok('signIn', { name: 'Ana' });
  await greedy.ok('reset');
  await greedy.ok('paint', { squares: [0], species: null });
  await greedy.ok('pool', poolOf(greedy, 2, [[9, 1, 1]]));
  await greedy.ok('signIn', { code: other.view.student.code });
  const { id } = other.view.you;
  const spenders = site.server.engine
    .loaded()
    .find(({ state }) => state.code === host.code)
    .state.runs()
    .flatMap(({ spent = {} }) => Object.keys(spent));
  expect(spenders.filter((spender) => spender !== HOSTS)).toEqual([id]);
  await host.ok('clearMadeBy', { participant: id });
  expect(await site.get(`${host.code}/pool`)).toEqual([]);
});

test('clearing a person ends their link to a run, and keeps a name that the host gave it', async () => {
  const { site, host, greedy } = await classOf(LASTING);
  await greedy.ok('reset');
  await greedy.step();
  const { path } = await greedy.ok('linkRun', { run: 2 });
  await host.ok('nameRun', { run: 2, name: 'Control' });
  await host.ok('clearMadeBy', { participant: greedy.view.you.id });
  expect(await site.get(`${host.code}/runs`)).toMatchObject([{ id: 2, name: 'Control', linked: false }]);
  expect((await site.fetch(`/api${path}`)).status).toBe(404);
});
