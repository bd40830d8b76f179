import { describe, expect, test } from 'vitest';
import { questionsOf } from '../../shared/lessons/identity.ts';
import { fileOfReport } from '../../shared/lessons/report.ts';
import { bearer } from '../support/classes.ts';
import { keyedLesson } from '../support/lessons.ts';
import { serve } from '../support/server.ts';
import { snapshotOf } from '../support/snapshots.ts';

const ROSTER = [{ name: 'Ana Ruiz', id: '007' }, 'Ben Ode', 'Cy Wu', 'Di Roy'];

async function keyedClass(lesson = keyedLesson()) {
  const site = await serve();
  const host = await site.host({ lesson });
  const { code } = host;
  await host.ok('roster', { names: ROSTER });
  const [ana, ben] = [await site.student(code, 'Ana Ruiz'), await site.student(code, 'Ben Ode')];
  const read = (path) => site.get(`${code}/${path}`, bearer(host.hostKey));
  const own = ({ token }, path = 'work') => site.get(`${code}/${path}`, { headers: { 'x-wildlife-token': token } });
  const marksOf = async (name) => (await read('work')).students.find((student) => student.name === name).marks;
  const mark = (student, question, fields) =>
    host.ok('mark', { question, participant: student.view.you.id, ...fields });
  return { site, host, code, ana, ben, read, own, marksOf, mark };
}

const lines = (csv) => csv.replace('\ufeff', '').trim().split('\r\n');

describe('keys', () => {
  test('choices and numbers mark themselves, a text waits, and the teacher can overrule and take that back', async () => {
    const { host, ana, ben, marksOf, mark } = await keyedClass();
    await ana.ok('answer', { question: 1, value: 1 });
    await ana.ok('answer', { question: 2, value: 4 });
    await ana.ok('answer', { question: 3, value: 'Because' });
    await ben.ok('answer', { question: 2, value: 3.99 });
    expect(await marksOf('Ana Ruiz')).toEqual({
      1: { state: 'marked', by: 'key', points: 2, outOf: 2 },
      2: { state: 'marked', by: 'key', points: 1, outOf: 1 },
      3: { state: 'not-marked', outOf: 3 },
    });
    await mark(ben, 2, { points: 0.5, comment: 'Close' });
    expect((await marksOf('Ben Ode'))[2]).toMatchObject({ by: 'teacher', points: 0.5 });
    await mark(ben, 2, { points: null });
    expect((await marksOf('Ben Ode'))[2]).toMatchObject({ by: 'key', points: 0, comment: 'Close' });
    const participant = ana.view.you.id;
    expect((await host.refused('mark', { question: 3, participant, points: 4 })).message).toBe(
      'This question is worth 3 points.',
    );
    expect((await host.refused('mark', { question: 3, participant, points: 1, answeredAt: 5 })).code).toBe('stale');
    expect((await ana.refused('mark', { question: 3, participant, points: 3 })).code).toBe('host-only');
  });

  test('a second try is the last, and sending the same answer again does not use it', async () => {
    const { ana, marksOf } = await keyedClass();
    const told = [];
    for (const value of [0, 0, 2]) {
      await ana.ok('answer', { question: 1, value });
      told.push(ana.view.answers[1].checked);
    }
    expect(told).toEqual(['try-again', 'try-again', 'wrong']);
    expect((await ana.refused('answer', { question: 1, value: 1 })).key).toBe('refused.noMoreTries');
    expect((await marksOf('Ana Ruiz'))[1].points).toBe(0);
  });

  test('a measured key comes from each student’s own board, so a neighbour’s number is wrong', async () => {
    const { site, host, ana, ben, marksOf } = await keyedClass();
    // Each gets their own board although the class is locked.
    await host.ok('lock', { locked: true });
    await host.ok('lessonStep', { step: 1 });
    const boardOf = async (student) => {
      const board = await site.join((await student.ok('ownBoard')).code, { token: student.token });
      await board.ok('lessonStep', { step: 1 });
      return board;
    };
    const [anas, bens] = [await boardOf(ana), await boardOf(ben)];
    expect((await anas.refused('lessonStep', { step: 1, again: true })).key).toBe('refused.locked');
    await host.ok('lock', { locked: false });
    expect((await anas.refused('answer', { question: 4, value: 1 })).message).toMatch(/only reached tick 0/);
    const meanOn = async (board) => {
      await board.skip(12);
      const rows = await site.get(`${board.code}/runs/${board.frame.run.id}/counts?from=2&to=9`, bearer(host.hostKey));
      const place = board.frame.model.series.findIndex(({ id }) => id === 'grass');
      return rows.reduce((sum, row) => sum + row[place], 0) / 8;
    };
    const [hers, his] = [await meanOn(anas), await meanOn(bens)];
    // Seeds come from students' random ids, so two means can coincide. Two seeds all but never do.
    expect(anas.frame.run.seed).not.toBe(bens.frame.run.seed);
    await anas.ok('answer', { question: 4, value: hers });
    await bens.ok('answer', { question: 4, value: hers });
    expect((await marksOf('Ana Ruiz'))[4]).toMatchObject({ points: 1, expected: hers });
    expect((await marksOf('Ben Ode'))[4]).toMatchObject({ points: Number(his === hers), expected: his });
  });

  test('a prediction earns its point however far off it is', async () => {
    const { host, ana, marksOf } = await keyedClass();
    await host.ok('lessonStep', { step: 2 });
    await ana.ok('answer', { question: 5, value: -1000 });
    expect((await marksOf('Ana Ruiz'))[5]).toMatchObject({ by: 'prediction', points: 1, outOf: 1 });
  });

  test('no key, rubric, note or mark reaches a student or a projector before it is revealed or returned', async () => {
    const { site, host, code, ana, own, mark } = await keyedClass();
    const screens = [ana, await site.join(code, { projector: true })];
    const heard = screens.map(({ view }) => view);
    for (const { socket } of screens) socket.onAny((...event) => heard.push(event));
    await ana.ok('answer', { question: 2, value: 9 });
    await ana.ok('answer', { question: 3, value: 'Because' });
    await mark(ana, 3, { points: 1, comment: 'Secret comment' });
    await host.ok('lessonStep', { step: 1 });
    await host.ok('lessonStep', { step: 0 });
    heard.push(await own(ana), await own(ana, 'assignments'));
    expect(JSON.stringify(heard)).not.toMatch(/Secret|"(correct|rubric|measure|within|expected)"|4\.25/);
    for (const path of ['grades', 'grades.csv', 'lesson.json'])
      expect(
        (await site.fetch(`/api/rooms/${code}/${path}`, { headers: { 'x-wildlife-token': ana.token } })).status,
      ).toBe(403);
    await host.ok('reveal', { question: 2 });
    await ana.until(({ view }) => view.questions[1].question.correct === 4.25);
  });
});

describe('marking', () => {
  test('a teacher reads only the drafts that were written as shared', async () => {
    const { ana, ben, read } = await keyedClass();
    await ana.ok('answer', { question: 3, value: 'Shared words', draft: true, shared: true });
    await ben.ok('answer', { question: 3, value: 'Private words', draft: true });
    const { students } = await read('work');
    expect(students.map(({ drafts }) => drafts).filter(Boolean)).toEqual([{ 3: 'Shared words' }]);
    expect(JSON.stringify(students)).not.toContain('Private');
  });

  test('returned work shows each student their own marks, is final until revising is allowed, and outlasts a restart', async () => {
    const { site, host, code, ana, ben, own, mark, marksOf } = await keyedClass();
    await ana.ok('answer', { question: 3, value: 'Because' });
    await mark(ana, 3, { points: 1, comment: 'Say more' });
    await host.ok('returnWork');
    await ana.until(({ view }) => view.returned);
    expect((await own(ana)).students).toMatchObject([{ marks: { 3: { points: 1, comment: 'Say more' } } }]);
    expect(JSON.stringify(await own(ben))).not.toContain('Say more');
    expect((await ana.refused('answer', { question: 3, value: 'More' })).key).toBe('refused.returned');

    await host.ok('setLesson', { lesson: 'foxes' });
    await host.ok('returnWork', { assignment: 1, revise: true });
    await ana.ok('answer', { question: 3, value: 'More' });
    expect(await marksOf('Ana Ruiz')).not.toHaveProperty('3');
    const { students } = await (await site.restart()).get(`${code}/work?assignment=1`, bearer(host.hostKey));
    expect(students[0]).toMatchObject({
      answers: { 3: { value: 'More', revised: true } },
      marks: { 3: { state: 'not-marked', comment: 'Say more' } },
    });
  });

  test('a student is still told of returned work after signing in on another device, and after a merge', async () => {
    const { site, host, code, ana, ben } = await keyedClass();
    await ana.ok('answer', { question: 3, value: 'Because' });
    await host.ok('returnWork');
    const atHome = await site.join(code);
    await atHome.ok('signIn', { code: ana.view.student.code });
    expect(atHome.view.returned).toMatchObject({ assignment: 1 });
    await host.ok('moveWork', { from: ana.view.you.id, to: ben.view.you.id });
    expect((await site.join(code, { token: ana.token })).view.returned).toMatchObject({ assignment: 1 });
  });

  test('taking the snapshot off an answer keeps an edit that has not been sent', async () => {
    const { ana } = await keyedClass();
    await ana.ok('answer', { question: 3, value: 'Because', attachment: snapshotOf('My graph') });
    await ana.ok('answer', { question: 3, value: 'Because they eat', draft: true });
    await ana.ok('answer', { question: 3, value: 'Because', attachment: null });
    expect([ana.view.answers[3].attachment, ana.view.drafts[3]]).toEqual([undefined, 'Because they eat']);
  });

  test('starting the next lesson changes no mark or total, and a draft still waits to be marked', async () => {
    const { host, ana, read } = await keyedClass();
    await ana.ok('answer', { question: 1, value: 1 });
    await ana.ok('answer', { question: 3, value: 'Half a', draft: true, shared: true });
    const before = await read('grades.csv?assignment=1');
    expect(before).toContain('Ana Ruiz,007,marked,2,6,1,2,unanswered,unanswered');
    await host.ok('setLesson', { lesson: 'foxes' });
    expect(await read('grades.csv?assignment=1')).toBe(before);
  });

  test('changing a question’s points gives the lesson a new edition, so that a host’s screen fetches it again', async () => {
    const { host, read } = await keyedClass();
    const { edition } = host.view.lesson;
    await host.ok('questionPoints', { question: 2, points: 5 });
    expect((await read('lesson.json')).steps[0].questions[1].points).toBe(5);
    expect(host.view.lesson.edition).toBeGreaterThan(edition);
  });

  test('the gradebook tells absent, unanswered, not marked and zero apart, for one assignment or all', async () => {
    const { site, host, code, ana, ben, read } = await keyedClass();
    await site.student(code, 'Cy Wu');
    await ana.ok('answer', { question: 1, value: 1 });
    await ana.ok('answer', { question: 3, value: 'Because' });
    await ben.ok('answer', { question: 2, value: 9 });
    expect(lines(await read('grades.csv')).map((line) => line.replace(/"?="*007"*/, '007'))).toEqual([
      'name,student_id,status,score,out_of,to_mark,question_1,question_2,question_3',
      'Ana Ruiz,007,not marked,2,6,1,2,unanswered,not marked',
      'Ben Ode,,marked,0,6,0,unanswered,0,unanswered',
      'Cy Wu,,unanswered,,6,0,unanswered,unanswered,unanswered',
      'Di Roy,,absent,,6,0,absent,absent,absent',
    ]);
    await host.ok('setLesson', { lesson: { ...keyedLesson(), id: 'second', title: 'Second' } });
    await ben.ok('answer', { question: 6, value: 1 });
    const { columns, rows } = await read('grades?assignment=all');
    expect([columns.slice(2), rows[1].slice(2), rows[3].slice(2)]).toEqual([
      ['score', 'out_of', 'to_mark', '1. Keyed', '1. out_of', '2. Second', '2. out_of'],
      [2, 12, 0, 0, 6, 2, 6],
      [null, 0, 0, 'absent', 6, 'absent', 6],
    ]);
  });

  test('merging two students keeps their marks, and erasing one removes their comments', async () => {
    const { site, host, ana, ben, read, mark } = await keyedClass();
    await ana.ok('answer', { question: 3, value: 'Because' });
    await mark(ana, 3, { points: 3, comment: 'Wombat' });
    await ben.ok('answer', { question: 3, value: 'Because' });
    const to = ben.view.you.id;
    await host.ok('moveWork', { from: ana.view.you.id, to });
    expect((await read('work')).students.find(({ id }) => id === to).marks[3]).toMatchObject({
      points: 3,
      comment: 'Wombat',
    });
    await host.ok('eraseStudent', { participant: to });
    expect(await site.db.selectFrom('records').select('key').where('key', 'like', '%marks/%').execute()).toEqual([]);
  });

  test('a question that is reworded, moved and has its options reordered keeps its answers, drafts and marks', async () => {
    const { host, ana, ben, read, mark } = await keyedClass();
    await ana.ok('answer', { question: 1, value: 1 });
    await ana.ok('answer', { question: 3, value: 'Because' });
    await ben.ok('answer', { question: 3, value: 'Half', draft: true });
    await mark(ana, 3, { points: 3 });
    const lesson = keyedLesson();
    const [eats, legs, why] = lesson.steps[0].questions;
    lesson.steps[0].questions = [{ ...why, prompt: 'But why?' }, legs];
    lesson.steps[1].questions.push({ ...eats, options: ['Foxes', 'Nobody', 'Grass'], correct: 0 });
    await host.ok('setLesson', { lesson, edited: true });
    await ben.until(({ view }) => view.questions[0].question.prompt === 'But why?');
    expect([ben.view.questions[0].id, ben.view.drafts]).toEqual([3, { 3: 'Half' }]);
    expect((await read('work')).students[0]).toMatchObject({
      answers: { 1: { value: 0 } },
      marks: { 1: { points: 2 }, 3: { points: 3 } },
    });
  });

  test('an answer sends its author that answer alone, and nothing to other boards', async () => {
    const { site, host, ana, ben } = await keyedClass();
    await ana.ok('answer', { question: 3, value: 'An earlier answer' });
    const elsewhere = await site.join((await host.ok('fork')).code, { token: ben.token });
    const heard = [[], []];
    for (const [at, { socket }] of [ana, elsewhere].entries())
      socket.onAny((event, ...args) => /view|ownWork/.test(event) && heard[at].push(args));
    await ana.ok('answer', { question: 2, value: 4 });
    await elsewhere.refused('mark', { question: 2, participant: 'x' });
    expect([JSON.stringify(heard[0]).includes('earlier'), heard[1], Object.keys(ana.view.answers)]).toEqual([
      false,
      [],
      ['2', '3'],
    ]);
  });
});

describe('what a student’s total is out of', () => {
  const outOf = async (read) => (await read('grades')).rows.map((row) => row[4]);

  test('is the whole lesson at their own pace, and otherwise does not follow the fastest student', async () => {
    const { site, host, ana, read } = await keyedClass();
    await host.ok('lessonPace', { pace: 'own' });
    expect(await outOf(read)).toEqual([8, 8, 8, 8]);
    const board = await site.join((await ana.ok('ownBoard')).code, { token: ana.token });
    for (const step of [0, 1]) await board.ok('lessonStep', { step });
    await host.ok('lessonPace', { pace: 'host' });
    expect(await outOf(read)).toEqual([6, 6, 6, 6]);
  });

  test('leaves out a question that was replaced, for those who answered it too', async () => {
    const { host, ana, read } = await keyedClass();
    await ana.ok('answer', { question: 1, value: 0 });
    const lesson = keyedLesson();
    Object.assign(lesson.steps[0].questions[0], { options: ['Foxes', 'Nobody'], correct: 0 });
    await host.ok('setLesson', { lesson, edited: true });
    expect(await outOf(read)).toEqual([6, 6, 6, 6]);
  });

  test('stays absent for someone who comes after the work was returned, and a question asked then is new work', async () => {
    const { site, host, code, ana, read } = await keyedClass();
    await ana.ok('answer', { question: 1, value: 1 });
    await host.ok('returnWork');
    const di = await site.student(code, 'Di Roy');
    await host.ok('setLesson', { lesson: null });
    const { question } = await host.ok('ask', { question: { kind: 'number', prompt: 'Today?' } });
    await di.ok('answer', { question, value: 1 });
    expect([(await read('grades?assignment=1')).rows[3][2], (await read('assignments')).length]).toEqual(['absent', 2]);
  });
});

test('a key that was seen earns nothing by itself in catching up, and a corrected key corrects what was said', async () => {
  const { host, ana, ben, marksOf } = await keyedClass();
  await ana.ok('answer', { question: 2, value: 9 });
  await host.ok('reveal', { question: 2 });
  await host.ok('openAssignment', { assignment: 1, participant: ana.view.you.id });
  await ana.ok('answer', { question: 2, value: 4.25 });
  expect((await marksOf('Ana Ruiz'))[2].state).toBe('not-marked');

  for (const value of [0, 2]) await ben.ok('answer', { question: 1, value });
  const lesson = keyedLesson();
  lesson.steps[0].questions[0].correct = 2;
  await host.ok('setLesson', { lesson, edited: true });
  await ben.until(({ view }) => view.answers[1].checked === 'right');
});

test('a host is sent a new answer without the student’s earlier ones', async () => {
  const { ana, read } = await keyedClass();
  await ana.ok('answer', { question: 3, value: 'An earlier answer' });
  const { version } = await read('work-update');
  await ana.ok('answer', { question: 2, value: 4 });
  const { answers, marks } = (await read(`work-update?since=${version}`)).students.find(
    ({ name }) => name === 'Ana Ruiz',
  );
  expect([Object.keys(answers), Object.keys(marks)]).toEqual([['2'], ['2']]);
});

describe('homework', () => {
  const reportOf = (name, values, fields) =>
    fileOfReport({
      lessonId: 'keyed',
      title: 'Keyed',
      name,
      author: name,
      savedAt: 1000,
      answers: questionsOf(keyedLesson()).flatMap((one) =>
        one.identity in values ? { ...one, value: values[one.identity] } : [],
      ),
      ...fields,
    });

  async function homeworkClass() {
    const made = await keyedClass();
    const { site, code, host } = made;
    const handIn = async (file, query = '') => {
      const reply = await (
        await site.fetch(`/api/rooms/${code}/reports${query}`, {
          method: 'POST',
          body: JSON.stringify(file),
          ...bearer(host.hostKey),
        })
      ).json();
      return reply.error?.key ?? reply;
    };
    return { ...made, handIn };
  }

  test('a report is matched to its student, and marked by the class’s keys and not by its own', async () => {
    const { site, host, handIn, marksOf } = await homeworkClass();
    const room = await site.host(keyedLesson().steps[1].world);
    await room.skip(10);
    const rows = await site.get(`${room.code}/runs/1/counts?from=2&to=9`);
    const mean = rows.reduce((sum, row) => sum + row[0], 0) / 8;
    const { report } = reportOf('wu, cy', { eats: 0, why: 'Because', mean });
    report.answers[0].question.correct = 0;
    report.answers[2].run = await site.get(`${room.code}/runs/1`);
    expect(await handIn(fileOfReport(report))).toEqual({
      assignment: host.view.assignment,
      name: 'Cy Wu',
      added: 3,
      leftOut: 0,
    });
    expect(await marksOf('Cy Wu')).toMatchObject({
      1: { points: 0 },
      2: { state: 'unanswered' },
      3: { state: 'not-marked' },
      4: { points: 1, expected: mean },
    });
  });

  test('one student’s report changes nobody else’s total, and cannot change work that was returned', async () => {
    const { host, ana, handIn, read } = await homeworkClass();
    await ana.ok('answer', { question: 1, value: 1 });
    await handIn(reportOf('Cy Wu', { legs: 9 }));
    expect((await read('grades')).rows.map((row) => row[4])).toEqual([6, 6, 8, 6]);
    await host.ok('returnWork');
    expect(await handIn(reportOf('Cy Wu', { legs: 4 }, { savedAt: 2000 }))).toBe('report.returned');
  });

  test('a report that was given to the wrong student replaces theirs only when asked, and that can be put right', async () => {
    const { handIn, read, marksOf } = await homeworkClass();
    const [own, other] = [
      reportOf('Cy Wu', { legs: 4 }),
      reportOf('Stranger', { legs: 9, eats: 1 }, { savedAt: 2000 }),
    ];
    await handIn(own);
    const { students } = await read('work');
    expect(students.map(({ absent }) => absent)).toEqual([true, true, undefined, true]);
    const query = `?participant=${students[2].id}`;
    expect(await handIn(other, query)).toBe('report.otherAuthor');
    await handIn(other, `${query}&replace`);
    await handIn(own, '?replace');
    expect(await marksOf('Cy Wu')).toMatchObject({ 1: { state: 'unanswered' }, 2: { points: 1 } });
  });

  test('a repeated, older, foreign, damaged or unknown one is refused with its cause, and changes nothing', async () => {
    const { handIn, read } = await homeworkClass();
    const good = reportOf('Cy Wu', { legs: 4 });
    await handIn(good);
    const before = await read('work');
    const refusals = [];
    for (const file of [
      good,
      reportOf('Cy Wu', { legs: 5 }, { author: 'another' }),
      reportOf('Cy Wu', { legs: 5 }, { savedAt: 999 }),
      reportOf('Di Roy', { legs: 4 }, { lessonId: 'other' }),
      { ...good, report: { ...good.report, name: 'Di Roy' } },
      { ...good, version: 2 },
      keyedLesson(),
      reportOf('Stranger', { legs: 4 }),
      reportOf('Di Roy', {}),
    ])
      refusals.push(await handIn(file));
    expect(refusals).toEqual(
      [
        'repeated',
        'otherAuthor',
        'older',
        'otherLesson',
        'damaged',
        'newer',
        'notOne',
        'unknownStudent',
        'noAnswers',
      ].map((key) => `report.${key}`),
    );
    expect(await read('work')).toEqual(before);
    const { id } = before.students.find(({ name }) => name === 'Di Roy');
    expect(await handIn(reportOf('Stranger', { legs: 4 }), `?participant=${id}`)).toMatchObject({ name: 'Di Roy' });
  });
});
