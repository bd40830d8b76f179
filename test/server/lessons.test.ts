import { describe, expect, test } from 'vitest';
import { withoutKey } from '../../shared/lessons/marking.ts';
import { shortLesson } from '../support/lessons.ts';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';

async function teaching(body = shortLesson()) {
  const site = await serve();
  const host = await site.host(body);
  const asHost = { headers: { authorization: `Bearer ${host.hostKey}` } };
  const ownBoard = async ({ token }, answer) => {
    const board = await site.join(answer.code, { token });
    if (board.view.lesson.behind) await board.ok('lessonStep', { step: board.view.lesson.step });
    return board;
  };
  const put = (lesson, query = '') =>
    site.fetch(`/api/rooms/${host.code}/lesson.json${query}`, {
      method: 'PUT',
      body: JSON.stringify(lesson),
      ...asHost,
    });
  return {
    site,
    host,
    ada: await site.join(host.code),
    asHost,
    put,
    goAlone: async (student) => ownBoard(student, await student.ok('ownBoard')),
  };
}

async function teamUp(site, host, student) {
  await student.until(({ frame }) => frame.epoch === host.frame.epoch);
  return site.member((await student.ok('fork')).code, { token: student.token });
}

const reason = async (client, type, fields) => (await client.refused(type, fields)).key;

test('every shipped lesson makes rooms, from its id or its file, and each of its steps can be taken and revealed', async () => {
  const site = await serve();
  const shipped = await (await site.fetch('/api/lessons')).json();
  expect(shipped).toHaveLength(12);
  for (const { id, title, steps } of shipped) {
    const host = await site.host({ lesson: id, name: 'Period 2' });
    const file = await site.get(`${host.code}/lesson.json`, { headers: { authorization: `Bearer ${host.hostKey}` } });
    expect([host.view.classroom.name, file.title, file.steps.length]).toEqual(['Period 2', title, steps]);
    expect((await site.host(file)).board).toBe(host.board);
    for (const [step, { questions }] of file.steps.entries()) {
      await host.ok('lessonStep', { step });
      expect(host.view.questions.map(({ question }) => question)).toEqual(questions.map(withoutKey));
      for (const { id: question } of host.view.questions) await host.ok('reveal', { question });
      expect(host.view.questions.map(({ question }) => question)).toEqual(questions);
    }
  }
});

describe('paced by the host', () => {
  test('the server holds students to each step’s controls, and tells them nothing of other steps or the notes', async () => {
    const { host, ada } = await teaching();
    expect(JSON.stringify(ada.view)).not.toMatch(/Teacher only|Guess/);
    await ada.step(2);
    for (const [type, fields] of [
      ['reset'],
      ['stepBack'],
      ['params', { values: { size: 9 } }],
      ['paint', { squares: [0], species: null }],
    ])
      expect(await reason(ada, type, fields)).toBe('refused.notInStep');
    expect([await reason(ada, 'fork'), await reason(ada, 'lessonStep', { step: 1 })]).toEqual([
      'refused.workTogether',
      'refused.hostOnly',
    ]);
    await host.ok('params', { values: { 'breed.fox': 1 } });
    await host.ok('lessonStep', { step: 1 });
    await host.ok('lessonStep', { step: 1 });
    expect([await reason(ada, 'play'), ada.frame.tick, ada.view.predicting]).toEqual(['refused.notInStep', 2, true]);
    // A slow writer can finish, but a prediction that the class has left is closed.
    await ada.ok('answer', { question: 1, value: 'Slowly' });
    await host.ok('lessonStep', { step: 2 });
    expect([await reason(ada, 'answer', { question: 2, value: [1, 2] }), ada.frame.tick]).toEqual([
      'refused.questionClosed',
      0,
    ]);
    expect(await reason(ada, 'answer', { question: 3, value: 1 })).toBe('refused.unknownQuestion');
    expect((await host.refused('lessonStep', { step: 4 })).message).toBe(
      'This lesson’s steps are numbered from 0 to 3.',
    );
  });

  test('teams get only the step’s controls, can start it again, and stop when the class moves on', async () => {
    const { site, host, ada } = await teaching();
    await host.ok('lessonStep', { step: 2 });
    await host.ok('lock', { locked: true });
    const team = await teamUp(site, host, ada);
    await team.ok('params', { values: { 'regrow.grass': 3 } });
    await team.ok('disturb', { kind: 'fire' });
    await team.step(3);
    expect(await reason(team, 'params', { values: { 'regrow.grass': 4, 'breed.fox': 9 } })).toBe('refused.notInStep');
    expect(await reason(team, 'disturb', { kind: 'drought' })).toBe('refused.notInStep');
    expect(await reason(team, 'lessonStep', { step: 3 })).toBe('refused.hostPaces');
    await team.ok('lessonStep', { step: 2, again: true });
    expect([team.board, team.frame.params]).toEqual([host.board, host.frame.params]);
    await team.ok('play');
    await host.ok('lessonStep', { step: 0 });
    expect([await reason(team, 'play'), team.view.controls.playing, team.view.classroom.recalls]).toEqual([
      'refused.workTogether',
      false,
      1,
    ]);
  });

  test('a student’s own board is theirs alone, and there is only ever one', async () => {
    const { site, host, ada, goAlone } = await teaching();
    expect(await reason(ada, 'ownBoard')).toBe('refused.workTogether');
    await host.ok('lessonStep', { step: 3 });
    const [board, twice] = await Promise.all([goAlone(ada), goAlone(ada)]);
    await board.step(2);
    expect([twice.code, await reason(ada, 'play'), host.frame.tick]).toEqual([board.code, 'refused.workAlone', 0]);
    expect(await site.turnedAway(board.code)).toMatchObject({ key: 'refused.ownBoard' });
    expect((await site.join(board.code, { hostKey: host.hostKey })).frame.tick).toBe(2);
  });
});

test('at their own pace students predict before they see, and the host sees where each one is, after a restart too', async () => {
  const { site, host, ada, asHost, goAlone } = await teaching();
  await host.ok('lessonPace', { pace: 'own' });
  await host.ok('lessonStep', { step: 3 });
  const [board, other] = [await goAlone(ada), await goAlone(await site.join(host.code))];
  expect([board.view.lesson.step, await reason(board, 'lessonStep', { step: 2 })]).toEqual([
    0,
    'refused.oneStepAtATime',
  ]);
  await board.ok('lessonStep', { step: 1 });
  expect([await reason(board, 'lessonStep', { step: 2 }), await reason(board, 'reveal', { question: 2 })]).toEqual([
    'refused.predicting',
    'refused.answerFirst',
  ]);
  await board.ok('answer', { question: 2, value: [1, 2] });
  await board.ok('reveal', { question: 2 });
  await board.until(({ frame }) => frame.tick === 4);
  expect([await reason(board, 'answer', { question: 2, value: [3, 4] }), board.frame.marks.length]).toEqual([
    'refused.revealed',
    1,
  ]);
  await board.ok('lessonStep', { step: 2 });
  await other.ok('lessonStep', { step: 1 });
  expect(other.view).toMatchObject({ predicting: true, questions: [{ state: 'open' }] });
  const again = await site.restart();
  const { students } = await again.get(`${host.code}/work`, asHost);
  expect(students.map(({ step }) => step).sort()).toEqual([1, 2]);
  await expectAgreement(again, [board]);
});

test('an edited lesson keeps its place and its answers, and an ended one frees the class', async () => {
  const { site, host, ada, asHost, put } = await teaching();
  await ada.ok('answer', { question: 1, value: 'Rabbits' });
  await ada.step();
  const edited = shortLesson();
  edited.steps[0].questions.unshift({ kind: 'text', prompt: 'New' });
  expect((await put(edited, '?edited')).status).toBe(200);
  await ada.until(({ view }) => view.questions.length === 2);
  expect([ada.view.questions[1].id, ada.frame.tick]).toEqual([1, 1]);
  edited.steps[0].questions[1].prompt = 'Reworded';
  await put(edited, '?edited');
  await host.ok('setLesson', { lesson: null });
  await ada.ok('reset');
  expect([ada.view.lesson, ada.view.questions]).toEqual([null, []]);
  expect(await site.get(`${host.code}/answers.csv`, asHost)).toContain(',Look,text,Reworded,Rabbits,');
});

test.each([
  [{ instruction: undefined }, 'It is not valid at "instruction": it is missing.'],
  [{ controls: ['set:regrow.gras'] }, 'There is no control "set:regrow.gras". Did you mean "set:regrow.grass"?'],
  [{ work: 'pairs' }, 'It is not valid at "work": expected "together", "teams" or "alone".'],
  [{ world: { model: 'plane' } }, 'Did you mean "plain"?'],
  [{ world: { model: 'plain', ticks: 10_001 } }, 'A lesson can start from tick 10,000 at the latest.'],
  [{ questions: [{ kind: 'choice', prompt: 'Which?' }] }, 'Question 1 is not valid at "options": it is missing.'],
  [{ questions: [{ kind: 'curve', prompt: 'Sketch' }] }, 'A prediction needs a step that is done together'],
])('a lesson with the step %j names that step and the cause', async (fault, cause) => {
  const lesson = shortLesson();
  Object.assign(lesson.steps[2], fault);
  const response = await (await serve()).post(lesson);
  const { code, message } = (await response.json()).error;
  expect([response.status, code]).toEqual([400, 'bad-lesson']);
  expect(message).toMatch(/^Step 3 of the lesson, "Try": [^\n]+$/);
  expect(message).toContain(cause);
});

test('every shipped lesson can be done alone, even after the host has paged through it', async () => {
  const site = await serve();
  for (const { id, steps } of await (await site.fetch('/api/lessons')).json()) {
    const host = await site.host({ lesson: id });
    for (const step of [...Array(steps).keys(), 0]) await host.ok('lessonStep', { step });
    await host.ok('lessonPace', { pace: 'own' });
    const ada = await site.join(host.code);
    const board = await site.join((await ada.ok('ownBoard')).code, { token: ada.token });
    for (let step = 0; step < steps; step++) {
      await board.ok('lessonStep', { step });
      for (const {
        id: question,
        question: { kind },
      } of board.view.questions) {
        await board.ok('answer', { question, value: { text: 'So', curve: [1, 2] }[kind] ?? 1 });
        if (board.view.predicting) await board.ok('reveal', { question });
      }
      await board.ok('pause');
    }
  }
});

test('a step that starts again is as the lesson has it, and its prediction can be run again', async () => {
  const { site, host, ada } = await teaching();
  await host.ok('lessonStep', { step: 1 });
  for (const round of [1, 2]) {
    await host.ok('reveal', { question: 2 });
    await host.ok('reveal', { question: 2 });
    await host.until(({ frame }) => frame.tick === 4);
    expect([host.frame.marks.length, host.view.questions[0].moment.run]).toEqual([1, round]);
    await host.ok('lessonStep', { step: 1, again: true });
  }
  await host.ok('lessonStep', { step: 2 });
  await host.step(3);
  const team = await teamUp(site, host, ada);
  await team.ok('lessonStep', { step: 2, again: true });
  expect(team.frame.tick).toBe(0);
});

test('a team keeps its board into the next step for teams, and the lock covers a student’s own', async () => {
  const lesson = shortLesson();
  lesson.steps.splice(3, 0, { title: 'Go on', instruction: 'More.', work: 'teams' });
  const { site, host, ada, goAlone } = await teaching(lesson);
  await host.ok('lessonStep', { step: 2 });
  const team = await teamUp(site, host, ada);
  await team.step(2);
  await host.ok('lessonStep', { step: 3 });
  await team.ok('lessonStep', { step: 3 });
  await host.ok('lessonStep', { step: 4 });
  const board = await goAlone(ada);
  await host.ok('lock', { locked: true });
  expect([team.frame.tick, await reason(board, 'play')]).toEqual([2, 'refused.locked']);
});

test('an edit that moves steps and rewords a prediction leaves everyone on their step, able to go on', async () => {
  const { host, ada, put, goAlone } = await teaching();
  await host.ok('lessonPace', { pace: 'own' });
  const board = await goAlone(ada);
  await board.ok('lessonStep', { step: 1 });
  const edited = shortLesson();
  edited.steps[1].questions[0].prompt = 'Draw';
  edited.steps.unshift({ ...edited.steps[0], title: 'Welcome', questions: [] });
  await put(edited, '?edited');
  await board.until(({ view }) => view.lesson.behind);
  await board.ok('lessonStep', { step: board.view.lesson.step });
  await board.ok('answer', { question: board.view.questions[0].id, value: [1, 2] });
  expect([host.view.lesson.title, board.view.lesson.title]).toEqual(['Look', 'Predict']);
});
