// What a stranger, a later visitor or a classmate can learn.
import { describe, expect, test } from 'vitest';
import { keys } from '../../shared/engine/storage/records.ts';
import { serve } from '../support/server.ts';

describe('a link to a run', () => {
  async function linkedTeam() {
    const site = await serve();
    const host = await site.host({ model: 'plain', seed: 3 });
    await host.step(3);
    const team = await site.join((await host.ok('fork')).code, { hostKey: host.hostKey });
    const { path } = await team.ok('linkRun', { run: 1 });
    const status = async (link = path) => (await site.fetch(`/api${link}`)).status;
    return { site, host, team, path, status };
  }

  test('gives that run, and holds its class’s code nowhere', async () => {
    const { site, host, team, path } = await linkedTeam();
    const file = await site.linked(path);
    expect(file).toEqual(await site.get(`${team.code}/runs/1`));
    const page = await site.fetch(path);
    expect(page.status).toBe(200);
    expect(path + JSON.stringify(file) + JSON.stringify([...page.headers]) + (await page.text())).not.toContain(
      host.code,
    );
    expect((await team.ok('linkRun', { run: 1 })).path).toBe(path);
  });

  test('is answered from the store, without taking the class into memory', async () => {
    const { site, host, team, path } = await linkedTeam();
    for (const client of [host, team]) client.close();
    const restarted = await site.restart();
    expect((await restarted.linked(path)).ticks).toBe(3);
    expect(restarted.server.engine.loaded()).toEqual([]);
  });

  test.each([
    ['its run', ({ team }) => team.ok('deleteRun', { run: 1, restart: true })],
    ['its team', ({ host, team }) => host.ok('closeTeam', { team: team.code })],
    ['its class', ({ host }) => host.ok('deleteRoom')],
  ])('ends with %s', async (_, end) => {
    const linked = await linkedTeam();
    await end(linked);
    expect(await linked.status()).toBe(404);
    expect(await linked.site.db.selectFrom('records').select('key').where('key', 'like', 'link/%').execute()).toEqual(
      [],
    );
  });

  test('leads nowhere with a token that is changed or cut short', async () => {
    const { path, status } = await linkedTeam();
    for (const token of ['x'.repeat(20), path.slice(6, 20), '%00']) expect(await status(`/runs/${token}`)).toBe(404);
  });

  test('that has its room’s code in it still works, even in a closed room', async () => {
    const { site, host, team } = await linkedTeam();
    await host.ok('policy', { closed: true });
    expect((await site.get(`${team.code}/runs/1?ticks=2&changes=0`)).ticks).toBe(2);
  });
});

test('`main` takes no typed name, and shows none that it had stored', async () => {
  const site = await serve();
  const first = await site.join('main');
  const { id } = first.view.you;
  expect((await first.refused('rename', { name: 'Typed' })).message).toContain('generated names only');
  await site.server.engine.use('main', async ({ participants }) =>
    participants.replace({ ...(await participants.find(id)), name: 'Typed' }),
  );
  await first.step();
  const stored = await site.server.engine.use('main', ({ state }) => state.get(keys.feed('main')));
  expect(JSON.stringify(stored)).toContain('Typed');
  const later = await site.join('main');
  expect(later.view.classroom.generatedNames).toBe(true);
  expect(JSON.stringify(later.view)).not.toContain('Typed');
});

test('results that the class has seen stay as they are when someone is removed or let back in', async () => {
  const site = await serve();
  const host = await site.host();
  const students = [await site.join(host.code), await site.join(host.code), await site.join(host.code)];
  const { question } = await host.ok('ask', { question: { kind: 'number', prompt: 'How many?' } });
  for (const [value, student] of students.entries()) await student.ok('answer', { question, value });
  const results = () => host.view.questions[0].results;
  await host.ok('remove', { participant: students[0].view.you.id });
  await host.ok('reveal', { question });
  expect(results()).toEqual([1, 2]);
  await host.ok('remove', { participant: students[1].view.you.id });
  expect(results()).toEqual([1, 2]);
  await host.ok('readmit');
  expect(results()).toEqual([1, 2]);
});

test('a screen is told when any name changes, so that a round’s results are fetched again', async () => {
  const site = await serve();
  const host = await site.host();
  const student = await site.join(host.code);
  const participant = student.view.you.id;
  student.close();
  const versions = [host.view.classroom.namesVersion];
  for (const command of [
    ['rename', { participant, name: 'New' }],
    ['remove', { participant }],
    ['policy', { generatedNames: true }],
  ]) {
    await host.ok(...command);
    versions.push(host.view.classroom.namesVersion);
  }
  expect(new Set(versions).size).toBe(4);
});
