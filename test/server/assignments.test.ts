import { expect, test } from 'vitest';
import { busyClassIn, classIn } from '../support/classes.ts';
import { shortLesson } from '../support/lessons.ts';
import { serve } from '../support/server.ts';

test('each lesson is an assignment with its own answers, numbered from 1, and an earlier one takes no more', async () => {
  const { site, host, code, read, ana, ben } = await busyClassIn(await serve());
  await ben.ok('answer', { question: 4, value: 'Later' });
  expect(await read('assignments')).toMatchObject([
    { id: 2, title: 'Second', answered: 1, toMark: 1 },
    { id: 1, title: 'Foxes', answered: 2, toMark: 1 },
  ]);
  expect(await read('answers.csv')).toMatch(/\n1,Ben Ode,.*Later/);
  expect(await read('answers.csv')).not.toContain('Quokkas');
  expect(await read('answers.csv?assignment=1')).toMatch(/\n1,Ana López,.*Quokkas/);
  expect(await ben.refused('answer', { question: 1, value: 'Too late' })).toMatchObject({
    key: 'refused.questionClosed',
  });
  expect(ana.view.answers).toEqual({});

  const asAna = { headers: { 'x-wildlife-token': ana.token } };
  const own = await site.get(`${code}/work?assignment=1`, asAna);
  expect(own.students).toMatchObject([{ name: 'Ana López' }]);
  const attachment = `${code}/attachments/${own.students[0].answers[1].attachment}`;
  expect(await site.get(attachment, asAna)).toMatchObject({ caption: 'My graph' });
  expect((await site.fetch(`/api/rooms/${attachment}`, { headers: { 'x-wildlife-token': ben.token } })).status).toBe(
    403,
  );
  expect((await site.fetch(`/api/rooms/${code}/work?assignment=9`, asAna)).status).toBe(404);
  expect(host.view.assignment).toBe(2);
});

test('questions asked on the spot start an assignment or join the latest, and an untouched lesson leaves none', async () => {
  const site = await serve();
  const host = await site.host();
  const titles = async () => (await site.get(`${host.code}/assignments`)).map(({ title }) => title);
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' }, lock: true });
  await (await site.student(host.code, 'Ana')).ok('answer', { question, value: 'So' });
  await host.ok('setLesson', { lesson: { ...shortLesson(), title: 'By mistake' } });
  expect(host.view.controls.locked).toBe(false);
  await host.ok('setLesson', { lesson: shortLesson() });
  await host.ok('setLesson', { lesson: null });
  await host.ok('ask', { question: { kind: 'text', prompt: 'And?' } });
  expect(await titles()).toEqual(['Foxes', null]);
});

test('only the latest assignment and those being caught up on are in memory', async () => {
  const { site, host, code, idOf } = await busyClassIn(await serve());
  const inMemory = () =>
    site.server.engine.use(code, ({ state }) => [1, 2].map((id) => state.all(`assignment/${id}/`).size > 0));
  expect(await inMemory()).toEqual([true, true]);
  await host.ok('openAssignment', { assignment: 1, participant: await idOf('Cy Wu'), open: false });
  expect(await inMemory()).toEqual([false, true]);
  await host.ok('eraseStudent', { participant: await idOf('Ben Ode') });
  expect(await inMemory()).toEqual([false, true]);
  const counted = () => site.server.engine.use(code, ({ state }) => state.bytes);
  const { records, bytes } = await site.server.store.measure(code, { from: '', to: '~' });
  expect(await counted()).toBe(bytes + 100 * records);
});

test('an absent student does an earlier assignment at their own pace, while the class is locked, recalled and predicting', async () => {
  const { site, host, code, read, ben, idOf } = await busyClassIn(await serve());
  expect(await ben.refused('catchUpBoard', { assignment: 1 })).toMatchObject({ key: 'refused.assignmentNotOpen' });
  const cy = await site.student(code, 'Cy Wu');
  expect(cy.view.catchUps).toEqual([{ assignment: 1, title: 'Foxes' }]);
  const { code: own } = await cy.ok('catchUpBoard', { assignment: 1 });
  expect((await cy.ok('catchUpBoard', { assignment: 1 })).code).toBe(own);
  const board = await site.join(own, { token: cy.token });
  await board.ok('lessonStep', { step: 0 });
  await host.ok('lock', { locked: true });
  await host.ok('lessonStep', { step: 1 });

  await board.ok('answer', { question: 1, value: 'Caught up' });
  await board.ok('lessonStep', { step: 1 });
  expect(board.view).toMatchObject({ predicting: true, questions: [{ id: 2, state: 'open' }] });
  expect(board.view.questions[0].results).toBeUndefined();
  await board.ok('answer', { question: 2, value: [1, 2] });
  await board.ok('reveal', { question: 2 });
  await board.until(({ frame }) => frame.tick === 4);
  for (const step of [2, 3]) await board.ok('lessonStep', { step });
  // The class never reached this question, and is not given it now.
  await board.ok('answer', { question: 3, value: 7 });
  const asBen = { headers: { 'x-wildlife-token': ben.token } };
  expect((await site.get(`${code}/work?assignment=1`, asBen)).questions.map(({ id }) => id)).toEqual([1, 2]);
  expect(host.view).toMatchObject({ assignment: 2, lesson: { step: 1, pace: 'host' }, predicting: true });
  expect(host.view.classroom.teams).toHaveLength(1);
  expect((await read('work?assignment=1')).students[2]).toMatchObject({
    step: 3,
    board: own,
    answers: { 1: { value: 'Caught up' }, 2: { late: true }, 3: { value: 7 } },
  });

  await host.ok('openAssignment', { assignment: 1, participant: await idOf('Cy Wu'), open: false });
  await board.until(({ link }) => link.reason?.key === 'refused.assignmentNotOpen');
  expect(await cy.refused('answer', { question: 3, value: 8 })).toMatchObject({ key: 'refused.questionClosed' });
  expect((await read('assignments'))[1]).toMatchObject({ answered: 3, toMark: 2 });
});

test('catching up on the lesson that is being taught puts none of its later questions to the class', async () => {
  const { site, host, code } = await classIn(await serve());
  const [ana, ben] = [await site.student(code, 'Ana'), await site.student(code, 'Ben')];
  await host.ok('openAssignment', { assignment: 1, participant: ana.view.you.id });
  const board = await site.join((await ana.ok('catchUpBoard', { assignment: 1 })).code, { token: ana.token });
  for (const step of [0, 1]) await board.ok('lessonStep', { step });
  await board.ok('answer', { question: 2, value: [1, 2] });
  expect(await ben.refused('answer', { question: 2, value: [1, 2] })).toMatchObject({ key: 'refused.unknownQuestion' });
  await host.ok('setLesson', { lesson: null });
  await board.ok('reveal', { question: 2 });
  expect([host.view.lesson, board.view.lesson.step]).toEqual([null, 1]);
});

test('a visitor’s own board gives way to their own when they sign in, and to others at the limit', async () => {
  const { site, host, code } = await classIn(await serve({ limits: { teamsPerRoom: 2 } }));
  await host.ok('lessonPace', { pace: 'own' });
  const ana = await site.student(code, 'Ana');
  const { code: own } = await ana.ok('ownBoard');
  const phone = await site.join(code);
  await phone.ok('ownBoard');
  await phone.ok('signIn', { code: ana.view.student.code });
  expect((await phone.ok('ownBoard')).code).toBe(own);

  const [passerBy, ben] = [await site.join(code), await site.student(code, 'Ben')];
  await passerBy.ok('ownBoard');
  expect(await ben.refused('ownBoard')).toMatchObject({ key: 'limit.ownBoards' });
  passerBy.close();
  await expect.poll(async () => (await ben.connection.send({ type: 'ownBoard' })).ok).toBe(true);
});
