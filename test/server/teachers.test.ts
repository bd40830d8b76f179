import { expect, test } from 'vitest';
import { keys } from '../../shared/engine/storage/records.ts';
import { readStored, teacherIdOf } from '../../shared/engine/storage/teacher-records.ts';
import { TeacherClient } from '../support/classes.ts';
import { serve } from '../support/server.ts';

const isHost = async (site, code, options) => (await site.join(code, options)).view.you.host;
const nextKey = ({ key }) => key.slice(0, 16) + 'a'.repeat(32);

test('a teacher’s key alone gives back their classes, lessons and worlds, and nobody else’s', async () => {
  const before = await serve();
  const [first, colleague] = [new TeacherClient(before), new TeacherClient(before)];
  const [own, old, theirs] = [await first.newClass(), await before.create(), await colleague.newClass()];
  await first.adopt(old);
  await first.ok('PUT', 'teacher/lessons/lesson%201', { lesson: { title: 'Half written' } });
  await first.ok('PUT', 'teacher/worlds/woods', { world: { name: 'Woods' } });
  expect(await first.refused('PUT', `teacher/classes/${theirs.code}`)).toMatchObject({ code: 'host-only' });

  const site = await before.restart();
  const teacher = new TeacherClient(site, first.key);
  expect((await teacher.classes()).toSorted()).toEqual([own.code, old.code].toSorted());
  expect(await teacher.ok('GET', 'teacher/lessons')).toEqual({ 'lesson 1': { lesson: { title: 'Half written' } } });
  await teacher.ok('DELETE', 'teacher/worlds/woods');
  expect(await teacher.ok('GET', 'teacher/worlds')).toEqual({});
  const hosts = [own, old, theirs, { code: 'main' }].map(({ code }) => isHost(site, code, { teacherKey: teacher.key }));
  expect(await Promise.all(hosts)).toEqual([true, true, false, false]);
  expect(
    JSON.stringify(
      await site.db
        .selectFrom('records')
        .select('value')
        .execute()
        .then((rows) => rows.map(({ value }) => String(Buffer.from(value)))),
    ),
  ).not.toContain(teacher.key.slice(16));
});

test('connecting from the server’s own machine, or knowing a teacher’s id, makes nobody a teacher', async () => {
  const site = await serve();
  const teacher = new TeacherClient(site);
  const { code } = await teacher.newClass();
  const guess = new TeacherClient(site, nextKey(teacher));
  for (const [method, path, body] of [
    ['GET', 'teacher'],
    ['GET', 'teacher/export'],
    ['PUT', 'teacher/lessons/x', {}],
    ['PUT', 'teacher/key', { key: guess.key }],
  ]) {
    expect((await guess.fetch(method, path, body)).status, path).toBe(403);
    expect((await new TeacherClient(site, '').fetch(method, path, body)).status, path).toBe(404);
  }
  expect([await isHost(site, code), await isHost(site, code, { teacherKey: guess.key })]).toEqual([false, false]);
});

test('replacing the link shuts out the old one, its open screens, and any host link that it gave', async () => {
  const site = await serve();
  const old = new TeacherClient(site);
  const adopted = await site.create();
  await old.adopt(adopted);
  await old.ok('PUT', 'teacher/saved');
  const thief = await site.join(adopted.code, { teacherKey: old.key });
  const teacher = new TeacherClient(site, nextKey(old));
  await old.ok('PUT', 'teacher/key', { key: teacher.key });

  expect(await thief.refused('lock', { locked: true })).toMatchObject({ code: 'host-only' });
  expect(thief.view).toMatchObject({ you: { host: false }, signInRequests: null });
  expect(await old.refused('GET', 'teacher')).toMatchObject({ key: 'refused.teacherLinkReplaced' });
  expect(await isHost(site, adopted.code, { hostKey: adopted.hostKey })).toBe(false);
  expect(await teacher.ok('GET', 'teacher')).toMatchObject({ classes: [adopted.code], linkSaved: false });
  expect(await isHost(site, adopted.code, { hostKey: adopted.hostKey, teacherKey: teacher.key })).toBe(true);
});

test('a new host link shuts out a colleague, but nobody can shut out the class’s own teacher', async () => {
  const site = await serve();
  const [teacher, colleague] = [new TeacherClient(site), new TeacherClient(site)];
  const made = await teacher.newClass();
  await colleague.adopt(made);
  const [own, guest] = [
    await site.join(made.code, { teacherKey: teacher.key }),
    await site.join(made.code, { teacherKey: colleague.key }),
  ];
  await colleague.adopt({ ...made, ...(await guest.ok('newHostKey')) });
  await own.ok('newHostKey');
  expect(await guest.refused('lock', { locked: true })).toMatchObject({ code: 'host-only' });
  expect([await teacher.classes(), await colleague.classes()]).toEqual([[made.code], []]);
  await own.ok('deleteRoom');
  expect(await teacher.classes()).toEqual([]);
});

test('someone with two links can bring them together, and two versions of a lesson both stay', async () => {
  const site = await serve();
  const [laptop, desktop] = [new TeacherClient(site), new TeacherClient(site)];
  const { code } = await desktop.newClass();
  await laptop.ok('PUT', 'teacher/lessons/one', { title: 'New' });
  await desktop.ok('PUT', 'teacher/lessons/one', { title: 'Old' });
  for (let press = 0; press < 2; press++) await laptop.ok('POST', 'teacher/merge', { key: desktop.key });
  expect(await laptop.classes()).toEqual([code]);
  expect(Object.values(await laptop.ok('GET', 'teacher/lessons'))).toEqual([{ title: 'New' }, { title: 'Old' }]);
});

test('a teacher’s space is limited, and teachers neither count as rooms nor expire with them', async () => {
  const site = await serve({ limits: { bytesPerTeacher: 1000, teachers: 1, rooms: 2 } });
  const teacher = new TeacherClient(site);
  for (let edit = 0; edit < 3; edit++) await teacher.ok('PUT', 'teacher/lessons/one', { text: 'x'.repeat(600) });
  expect(await teacher.refused('PUT', 'teacher/lessons/two', { text: 'x'.repeat(600) })).toMatchObject({
    key: 'limit.teacherSpace',
  });
  expect(await new TeacherClient(site).refused('PUT', 'teacher/lessons/one', {})).toMatchObject({
    key: 'limit.teachers',
  });
  const { code } = await site.create();
  expect((await site.server.store.expire(-1000, ['main'])).toSorted()).toEqual([code]);
  expect(Object.keys(await teacher.ok('GET', 'teacher/lessons'))).toEqual(['one']);
});

test('a colleague’s new link takes no class from its teacher, while one’s own shuts out the links that were merged in', async () => {
  const site = await serve();
  const [teacher, colleague, desktop] = [0, 1, 2].map(() => new TeacherClient(site));
  const older = await site.create();
  for (const one of [teacher, colleague]) await one.adopt(older);
  await colleague.ok('PUT', 'teacher/key', { key: nextKey(colleague) });
  expect(await teacher.classes()).toEqual([older.code]);

  const { code, hostKey } = await desktop.newClass();
  await teacher.ok('POST', 'teacher/merge', { key: desktop.key });
  await teacher.ok('PUT', 'teacher/key', { key: nextKey(teacher) });
  const ways = [{ hostKey }, { teacherKey: desktop.key }, { teacherKey: nextKey(teacher) }];
  expect(await Promise.all(ways.map((way) => isHost(site, code, way)))).toEqual([false, false, true]);
});

test('a link that was merged into another stops working, and its classes have one teacher', async () => {
  const site = await serve();
  const [laptop, desktop] = [0, 1].map(() => new TeacherClient(site));
  await laptop.newClass();
  const { code } = await desktop.newClass();
  await laptop.ok('POST', 'teacher/merge', { key: desktop.key });
  for (const [method, path] of [
    ['GET', 'teacher'],
    ['PUT', 'teacher/lessons/one'],
  ])
    expect(await desktop.refused(method, path, method === 'PUT' ? {} : undefined)).toMatchObject({
      key: 'refused.teacherLinkReplaced',
    });
  expect(await isHost(site, code, { teacherKey: desktop.key })).toBe(false);
  expect(await readStored(site.server.store, code, keys.teacher)).toBe(teacherIdOf(laptop.key));
  await laptop.ok('POST', 'teacher/merge', { key: laptop.key });
  expect(await laptop.classes()).toContain(code);
});
