import { expect, test } from 'vitest';
import { classIn } from '../support/classes.ts';
import { shortLesson } from '../support/lessons.ts';
import { serve } from '../support/server.ts';
import { snapshotOf } from '../support/snapshots.ts';
import { meadow } from '../support/webs.ts';

test('the projector shows whatever the host did last, and nothing that a student does moves it', async () => {
  let site = await serve();
  const { host, code } = await classIn(site);
  const ana = await site.student(code, 'Ana');
  const after = async (type, fields) => {
    await host.ok(type, fields);
    return host.view.projection;
  };
  expect(host.view.projection).toEqual({ shows: 'board' });
  const { question } = await host.ok('ask', { question: { kind: 'number', prompt: 'How many?' } });
  await ana.ok('step', { from: 0 });
  expect(await after('lock', { locked: false })).toEqual({ shows: 'question', question });
  // The later reveal is of the earlier question.
  await host.ok('reveal', { question });
  expect(await after('reveal', { question: 1 })).toEqual({ shows: 'question', question: 1 });
  expect(await after('point', { square: 3 })).toEqual({ shows: 'board' });
  expect(await after('showSnapshot', { snapshot: snapshotOf('Mine') })).toEqual({ shows: 'snapshot' });
  expect(await after('reset')).toEqual({ shows: 'board' });
  expect(await after('lessonStep', { step: 1 })).toEqual({ shows: 'question', question: 2 });
  expect(await after('lessonStep', { step: 2 })).toEqual({ shows: 'team-boards' });
  expect(await after('recall')).toEqual({ shows: 'board' });
  expect(await host.refused('project', { shows: 'question', question: 2 })).toMatchObject({ code: 'not-found' });
  await host.ok('project', { shows: 'plot' });
  site = await site.restart();
  expect((await site.join(code, { projector: true })).view.projection).toEqual({ shows: 'plot' });
});

test('an edit leaves the projector alone, and the next step takes it off a round’s results', async () => {
  const { host } = await classIn(await serve());
  const [look] = shortLesson().steps;
  const lesson = {
    ...shortLesson(),
    steps: [
      { ...look, round: { species: ['rabbit'], ticks: 10 } },
      { title: 'Talk', instruction: 'Talk.' },
    ],
  };
  await host.ok('setLesson', { lesson });
  await host.ok('project', { shows: 'plot' });
  await host.ok('setLesson', { lesson: { ...lesson, title: 'Mended' }, edited: true });
  expect(host.view.projection).toEqual({ shows: 'plot' });
  await host.skip(10);
  expect(host.view.projection).toEqual({ shows: 'board' });
  await host.ok('lessonStep', { step: 1 });
  expect(host.view.projection).toEqual({ shows: 'board', overResults: true });
});

test('a projector is not counted among the people', async () => {
  const site = await serve();
  const host = await site.host();
  const projector = await site.join(host.code, { projector: true });
  const ana = await site.join(host.code);
  await site.join(host.code, { projector: true, token: ana.token });
  const ids = ({ view }) => view.people.map(({ id }) => id);
  await projector.until((screen) => ids(screen).includes(ana.view.you.id));
  expect(ids(projector)).toEqual([host.view.you.id, ana.view.you.id]);
  ana.close();
  await host.until((screen) => ids(screen).length === 1);
});

test.for([
  ['recall', {}],
  ['round', { species: ['rabbit'], ticks: 20 }],
])('%s pauses the teams and calls everyone back', async ([type, fields]) => {
  const site = await serve();
  const host = await site.host(meadow());
  const member = await site.member((await host.ok('fork')).code);
  await member.ok('play');
  await host.ok(type, fields);
  await member.until(({ view }) => view.classroom.recalls === 1 && !view.controls.playing);
  expect(host.view.projection).toEqual({ shows: 'board' });
});
