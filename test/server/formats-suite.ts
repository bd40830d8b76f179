// For each format there is a stored database, and what the server that wrote it answered.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../server/store/migrations.ts';
import { bearer, TeacherClient } from '../support/classes.ts';
import { serve } from '../support/server.ts';

const FOLDER = new URL('formats/', import.meta.url);
const FORMATS = MIGRATIONS.map((_, place) => place + 1);
const read = (name) => readFileSync(new URL(name, FOLDER), 'utf8');

export const sampleOf = (format) => ({ dump: read(`${format}.sql`), ...JSON.parse(read(`${format}.json`)) });

/** A room of format 2 that has had two lessons, and has namesakes, a team, an own board and a draft. */
export const TWO_LESSONS = sampleOf('../samples/two-lessons');

export async function expectTwoLessonsWhole(site, hostKey) {
  const { code, tokens, board, work: before, curve } = TWO_LESSONS;
  const asHost = bearer(hostKey);
  const work = await site.get(`${code}/work`, asHost);
  expect(work.questions.map(({ identity: _, ...question }) => question)).toEqual(before.questions);
  for (const { id, answers, step } of before.students)
    expect(work.students.find((student) => student.id === id)).toMatchObject({ answers, step });
  const students = await site.get(`${code}/students`, asHost);
  expect(students.map(({ name }) => name)).toEqual(expect.arrayContaining(['Quiet', 'Sam', 'Sam (2)']));
  expect(new Set(students.map((student) => student.code)).size).toBe(4);
  expect(await site.get(`${code}/assignments`, asHost)).toMatchObject([{ id: 1, title: 'Second', answered: 3 }]);
  expect(await site.get(`${code}/${curve.path}`, asHost)).toEqual(curve.points);

  const { view } = await site.join(board, { token: tokens.first });
  expect(view).toMatchObject({ lesson: { step: 2, pace: 'own', behind: false }, ownBoard: { owner: view.you.id } });
  expect(view.classroom.teams).toMatchObject([{ code: `${code}-1`, members: [view.you.id] }]);
  expect(Object.values(view.drafts)).toEqual(['Half writ']);
  expect(view.questions.map(({ question }) => question.prompt)).toEqual(['Why?', 'How many?']);
  expect(await site.get(`${code}/attachments/${view.answers[1].attachment}`, asHost)).toMatchObject({
    caption: 'My graph',
  });
  expect(await site.turnedAway(board, { token: tokens.second })).toMatchObject({ key: 'refused.ownBoard' });
  expect(site.logs).toEqual([]);
}

/** `restore(dump, format)` makes a database from a dump of SQLite, and gives its location. */
export function formatsSuite(restore) {
  test('every format has a sample', () => {
    expect(readdirSync(FOLDER).filter((name) => name.endsWith('.sql'))).toHaveLength(FORMATS.length);
  });

  test('a room of format 2 becomes a class, with its students and its answers as one assignment', async () => {
    const site = await serve(await restore(TWO_LESSONS.dump, 2));
    await expectTwoLessonsWhole(site, TWO_LESSONS.hostKey);
    await expectTwoLessonsWhole(await site.restart(), TWO_LESSONS.hostKey);
  });

  test.each(FORMATS)('a database and a run file of format %i open whole', async (format) => {
    const {
      dump,
      code,
      token,
      hostKey,
      teacherKey,
      answers,
      hostAnswers = {},
      view,
      firstRunEndsWith,
    } = sampleOf(format);
    const site = await serve(await restore(dump, format));
    for (const [path, answer] of Object.entries(answers))
      expect({ answer: await site.get(path) }).toMatchObject({ answer });
    for (const [path, answer] of Object.entries(hostAnswers))
      expect({ answer: await site.get(path, bearer(hostKey)) }).toMatchObject({ answer });
    if (teacherKey) expect(await new TeacherClient(site, teacherKey).classes()).toEqual([code]);
    const host = await site.join(code, { token, hostKey });
    expect(host.view).toMatchObject(view);
    await host.ok('reopenRun', { run: 1 });
    expect(host.board).toBe(firstRunEndsWith);

    const file = answers[`${code}/runs/1`];
    expect(await site.get(`${(await site.create(file)).code}/board.txt?tick=${file.ticks}`)).toBe(firstRunEndsWith);
    expect(site.logs).toEqual([]);
  });
}
