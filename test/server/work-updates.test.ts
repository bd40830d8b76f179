import { expect, test } from 'vitest';
import { progressOf, STUCK_MINUTES } from '../../client/features/work/progress.ts';
import { bearer, classIn } from '../support/classes.ts';
import { serve } from '../support/server.ts';

test('a host is sent only the students whose work has changed, and never what a draft says', async () => {
  let site = await serve();
  const { host, code, read } = await classIn(site);
  const [ana, ben] = [await site.student(code, 'Ana'), await site.student(code, 'Ben')];
  await site.student(code, 'Cy');
  let version = '';
  const update = async () => {
    // An arrival in the very millisecond of an update is sent twice, so that it cannot be missed.
    await new Promise((resume) => setTimeout(resume, 2));
    const got = await site.get(`${code}/work-update?since=${version}`, bearer(host.hostKey));
    version = got.version;
    return got;
  };
  const whole = await update();
  expect(await read('work')).toMatchObject(whole.outline);
  expect(whole.students.map(({ name, open }) => [name, open])).toEqual([
    ['Ana', [1]],
    ['Ben', [1]],
    ['Cy', [1]],
  ]);
  expect((await update()).students).toEqual([]);

  await ana.ok('answer', { question: 1, value: 'A secret', draft: true });
  const drafted = await update();
  expect([drafted.outline, drafted.students]).toMatchObject([undefined, [{ name: 'Ana', writing: [1], answers: {} }]]);
  expect(JSON.stringify(drafted)).not.toContain('secret');
  await ben.ok('answer', { question: 1, value: 'Foxes' });
  expect((await update()).students).toMatchObject([{ name: 'Ben', writing: [], answers: { 1: { value: 'Foxes' } } }]);

  await host.ok('lessonStep', { step: 3 });
  expect((await update()).students.map(({ open }) => open)).toEqual([[3], [3], [3]]);
  expect(
    (await site.fetch(`/api/rooms/${code}/work-update`, { headers: { 'x-wildlife-token': ana.token } })).status,
  ).toBe(403);
  site = await site.restart();
  expect((await update()).students).toHaveLength(3);
});

test('a student is stuck only while they are here, on a question that is on their screen', () => {
  const student = { answers: { 1: { value: 0 } }, writing: [2, 3], open: [1, 2, 4], activeAt: 0 };
  const row = (isHere, minutes) =>
    [1, 2, 3, 4, 5].map((question) => progressOf(student, question, isHere, minutes * 60_000));
  expect(row(true, STUCK_MINUTES - 0.1)).toEqual(['answered', 'writing', 'writing', 'not-started', 'not-started']);
  expect(row(true, STUCK_MINUTES)).toEqual(['answered', 'stuck', 'writing', 'stuck', 'not-started']);
  expect(row(false, 60)).toEqual(['answered', 'away', 'away', 'away', 'away']);
});
