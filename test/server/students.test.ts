import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { busyClassIn, classIn } from '../support/classes.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { serve } from '../support/server.ts';

const aClass = async (options) => classIn(await serve(options));
const ROSTER = [{ name: 'López, Ana María', id: '0071' }, "Seán O'Brien-Søren", 'Zebedee Unseen'];

describe('a name', () => {
  test.each([
    ['ana maria lopez', 'Ana María López'],
    ['LÓPEZ, ANA MARÍA', 'Ana María López'],
    ['Lo\u0301pez  Ana Mari\u0301a', 'Ana María López'],
    ['sean o’brien soren', "Seán O'Brien-Søren"],
  ])('typed as %s is matched to the roster', async (typed, name) => {
    const { site, host, code, read } = await aClass();
    await host.ok('roster', { names: ROSTER });
    const student = await site.join(code);
    const { id } = student.view.you;
    expect(student.view.signIn).toBe('needed-for-roster');
    const reply = await student.ok('signIn', { name: typed });
    expect(student.view).toMatchObject({ you: { id }, signIn: null, student: { name, code: reply.code } });
    const students = await read('students');
    expect([students.length, students.find((one) => one.id === id).code]).toEqual([3, reply.code]);
  });

  test('that is taken gives nothing away, is answered as one off the roster is, and is allowed in one press', async () => {
    const { requestOf, site, host, code } = await aClass();
    await host.ok('roster', { names: ROSTER });
    const ana = await site.student(code, 'Ana Maria Lopez');
    await ana.ok('answer', { question: 1, value: 'Quokkas' });
    const [phone, stranger] = [await site.join(code), await site.join(code)];
    const heard = [];
    for (const { socket } of [phone, stranger]) socket.onAny((...packet) => heard.push(JSON.stringify(packet)));
    expect(await phone.ok('signIn', { name: 'ana maria lopez' })).toEqual({ ok: true, waiting: true });
    expect(await stranger.ok('signIn', { name: 'Ana Lopez' })).toEqual({ ok: true, waiting: true });
    stranger.socket.emit('sync');
    const headers = { 'x-wildlife-token': stranger.token };
    for (const path of ['students', 'absent', 'work', 'about', 'whoami', 'assignments', 'answers.csv', 'export'])
      heard.push(await (await site.fetch(`/api/rooms/${code}/${path}`, { headers })).text());
    expect(heard.join()).not.toMatch(new RegExp(`Quokkas|Zebedee|0071|${ana.view.student.code}`));

    await host.until(({ view }) => view.signInRequests.length === 2);
    expect(host.view.signInRequests).toMatchObject([
      { isTaken: true, candidates: [{ id: ana.view.you.id }] },
      { isTaken: false, name: 'Ana Lopez', candidates: [{ id: ana.view.you.id }] },
    ]);
    await host.ok('allowSignIn', { request: await requestOf(phone) });
    const request = await requestOf(stranger);
    await host.ok('declineSignIn', { request });
    await phone.until(({ view }) => view.answers[1]?.value === 'Quokkas');
    await stranger.until(({ view }) => view.signIn === 'declined');
    expect(await host.refused('allowSignIn', { request })).toMatchObject({ code: 'stale' });
  });

  test('that waits is forgotten when its device leaves, so the next user of it is not let in', async () => {
    const { requestOf, site, host, code } = await aClass();
    await site.student(code, 'Ana');
    const other = await site.student(code, 'Ana');
    const [participant, request] = [other.view.you.id, await requestOf(other)];
    await host.until(({ view }) => view.people.some(({ id }) => id === participant));
    other.close();
    await host.until(({ view }) => !view.people.some(({ id }) => id === participant));
    await site.join(code, { token: other.token });
    expect(await host.refused('allowSignIn', { request })).toMatchObject({ key: 'refused.nobodyWaiting' });
  });

  test('that is changed while the host is reading it is not allowed in its place', async () => {
    const { requestOf, site, host, code } = await aClass();
    await host.ok('roster', { names: ROSTER });
    const device = await site.student(code, 'Nobody Known');
    const request = await requestOf(device);
    await device.ok('signIn', { name: 'Someone Else' });
    expect(await host.refused('allowSignIn', { request })).toMatchObject({ key: 'refused.nobodyWaiting' });
  });

  test('that the wrong person took goes to the right one, and one device cannot take name after name', async () => {
    const { requestOf, site, host, code } = await aClass();
    const impostor = await site.student(code, 'Ana');
    const taken = impostor.view.student.code;
    const ana = await site.student(code, 'Ana');
    await host.ok('allowSignIn', { request: await requestOf(ana), signOutOthers: true });
    await impostor.until(({ link }) => link.reason?.code === 'signed-out');
    await ana.until(({ view }) => view.student?.name === 'Ana');
    expect(ana.view.student.code).not.toBe(taken);
    for (const name of ['B', 'C', 'D', 'E', 'F']) await ana.ok('signIn', { name });
    expect(await ana.refused('signIn', { name: 'G' })).toMatchObject({ code: 'too-fast' });
  });

  test('that two students share is told apart in every list and export', async () => {
    const { requestOf, site, host, code, read } = await aClass();
    const [first, second] = [await site.student(code, 'Sam Lee'), await site.student(code, 'Sam Lee')];
    await host.ok('allowSignIn', { request: await requestOf(second), student: null });
    for (const student of [first, second]) await student.ok('answer', { question: 1, value: 'Yes' });
    const namesIn = (list) => list.map(({ name }) => name).filter((name) => name.startsWith('Sam'));
    await expect.poll(() => namesIn(host.view.people)).toEqual(['Sam Lee', 'Sam Lee (2)']);
    for (const list of [await read('students'), (await read('work')).students])
      expect(namesIn(list)).toEqual(['Sam Lee', 'Sam Lee (2)']);
    expect(await read('answers.csv')).toContain('Sam Lee (2)');
  });

  test('that is twice on the roster is the host’s to settle', async () => {
    const { requestOf, site, host, code, idOf, read } = await aClass();
    await host.ok('roster', {
      names: [
        { name: 'Sam Lee', id: 'A1' },
        { name: 'Sam Lee', id: 'B2' },
      ],
    });
    const sam = await site.student(code, 'Sam Lee');
    const request = await requestOf(sam);
    expect(await host.refused('allowSignIn', { request })).toMatchObject({ key: 'refused.whichStudent' });
    await host.ok('allowSignIn', { request, student: await idOf('Sam Lee (2)') });
    await sam.ok('answer', { question: 1, value: 'Yes' });
    expect(await read('answers.csv')).toMatch(/student_id.*Sam Lee \(2\).*B2/s);
  });

  test('typed on a device that is signed in makes it someone else, and leaves the first student’s work alone', async () => {
    const { site, code, read } = await aClass();
    const device = await site.student(code, 'Ana');
    await device.ok('answer', { question: 1, value: 'Mine' });
    expect(await device.refused('rename', { name: 'Ben' })).toMatchObject({ key: 'refused.signInInstead' });
    await device.ok('signIn', { name: 'Ben' });
    expect(device.view.answers).toEqual({});
    await device.ok('answer', { question: 1, value: 'His' });
    expect((await read('work')).students).toMatchObject([
      { name: 'Ana', answers: { 1: { value: 'Mine' } } },
      { name: 'Ben', answers: { 1: { value: 'His' } } },
    ]);
    expect((await (await site.restart()).join(code, { token: device.token })).view.student.name).toBe('Ben');
  });

  test('is not asked for in the open room, nor with generated names, where a code still carries the work', async () => {
    const { site, host, code } = await aClass();
    const visitor = await site.join('main');
    expect([visitor.view.signIn, (await visitor.refused('signIn', { name: 'Ana' })).code]).toEqual([null, 'locked']);
    await host.ok('policy', { generatedNames: true });
    const student = await site.join(code);
    expect(student.view.signIn).toBe(null);
    await student.ok('answer', { question: 1, value: 'Mine' });
    expect((await site.student(code, { code: student.view.student.code })).view.answers[1].value).toBe('Mine');
  });
});

test('pasting a roster again adds only those who are new, and takes in those who joined before it', async () => {
  const { site, host, code, read } = await aClass();
  const ana = await site.student(code, 'ana maria lopez');
  expect(await host.ok('roster', { names: ROSTER })).toMatchObject({ added: 2 });
  expect(await host.ok('roster', { names: [...ROSTER, 'New Kid'] })).toMatchObject({ added: 1 });
  expect((await read('students'))[0]).toMatchObject({
    id: ana.view.you.id,
    name: 'Ana María López',
    schoolId: '0071',
    onRoster: true,
  });
  expect((await host.refused('roster', { names: ['Fine', ' '] })).message).toContain('names.1');
  expect(await read('students')).toHaveLength(4);
});

describe('a personal code', () => {
  const signInOutside = (site, code, token, typed) =>
    site.fetch(`/api/rooms/${code}/sign-in`, {
      method: 'POST',
      body: JSON.stringify({ code: typed }),
      headers: { 'x-wildlife-token': token },
    });

  test('brings the work to a new device in a closed class, however it is typed', async () => {
    const { site, host, code } = await aClass();
    const ana = await site.student(code, 'Ana');
    await ana.ok('answer', { question: 1, value: 'Half', draft: true });
    await host.ok('policy', { closed: true });
    const token = randomUUID();
    expect(await site.turnedAway(code, { token })).toMatchObject({ code: 'closed' });
    const typed = ` ${ana.view.student.code.toLowerCase().replace(/^..../, '$& – ')}`;
    expect(await (await signInOutside(site, code, token, typed)).json()).toEqual({ name: 'Ana' });
    expect((await site.join(code, { token })).view.drafts).toEqual({ 1: 'Half' });
  });

  test('once replaced works no more, and signs out every device that had it', async () => {
    const { site, host, code } = await aClass();
    const ana = await site.student(code, 'Ana');
    await ana.ok('answer', { question: 1, value: 'Mine' });
    const old = ana.view.student.code;
    const thief = await site.student(code, { code: old });
    const replaced = await host.ok('replaceStudentCode', { participant: ana.view.you.id });
    for (const device of [ana, thief]) {
      await device.until(({ link }) => link.reason?.code === 'signed-out');
      const again = await site.join(code, { token: device.token });
      expect(again.view).toMatchObject({ student: null, signIn: 'needed' });
      expect(again.view.answers).toEqual({});
      expect(await again.refused('signIn', { code: old })).toMatchObject({ key: 'refused.unknownStudentCode' });
      await again.ok('signIn', { code: replaced.code });
      expect(again.view.answers[1].value).toBe('Mine');
    }
  });

  test('can be guessed at five times a minute by a device, which holds up no other', async () => {
    const clock = new FakeClock();
    const { site, code } = await aClass({ clock });
    const right = (await site.student(code, 'Ana')).view.student.code;
    const statusFor = async (token, typed) => (await signInOutside(site, code, token, typed)).status;
    const guesser = randomUUID();
    for (let guess = 0; guess < 5; guess++) expect(await statusFor(guesser, 'BBBBBBBB')).toBe(404);
    expect([await statusFor(guesser, right), await statusFor(randomUUID(), right)]).toEqual([429, 200]);
    await clock.advance(60_001);
    expect(await statusFor(guesser, right)).toBe(200);
  });

  test('does not let a removed student back in', async () => {
    const { site, host, code } = await aClass();
    const ana = await site.student(code, 'Ana');
    await host.ok('remove', { participant: ana.view.you.id });
    expect(await (await site.join(code)).refused('signIn', { code: ana.view.student.code })).toMatchObject({
      code: 'removed',
    });
  });
});

test('each visit is noted, and a student who came and answered nothing has a row', async () => {
  const clock = new FakeClock();
  const { site, host, code, read } = await aClass({ clock });
  await host.ok('roster', { names: ['Ana', 'Ben'] });
  const first = clock.date();
  const { token } = await site.student(code, 'Ana');
  await site.join(code, { token });
  clock.time += 86_400_000;
  await site.join(code, { token, projector: true });
  clock.time += 86_400_000;
  await site.join(code, { token });
  await expect
    .poll(async () => (await read('students')).map(({ visits }) => visits))
    .toEqual([[first, clock.date()], []]);
  expect((await read('work')).students.map(({ name }) => name)).toEqual(['Ana', 'Ben']);
});

test('merging two entries keeps the work of both in every assignment, and both devices', async () => {
  const { requestOf, site, host, code, read, ana } = await busyClassIn(await serve());
  const twin = await site.student(code, 'Annie');
  await host.ok('allowSignIn', { request: await requestOf(twin), student: null });
  await twin.ok('answer', { question: 4, value: 'As Annie' });
  await ana.ok('answer', { question: 4, value: 'As Ana' });
  await host.ok('setLesson', { lesson: 'otters' });
  const { code: personalCode } = ana.view.student;
  await host.ok('moveWork', { from: ana.view.you.id, to: twin.view.you.id });
  const students = await read('students');
  expect(students.map(({ name }) => name)).toEqual(['Ana López', 'Ben Ode', 'Cy Wu']);
  expect(students[0]).toMatchObject({ code: personalCode, schoolId: '0071', onRoster: true });
  expect((await read('work?assignment=1')).students[0].answers[1].value).toBe('Quokkas');
  expect((await read('work?assignment=2')).students[0].answers[4]).toMatchObject({
    value: 'As Annie',
    others: ['As Ana'],
  });
  expect(await read('answers.csv?assignment=2')).toMatch(/Ana López.*As Annie.*\r\n.*Ana López.*As Ana/);
  for (const device of [ana, twin])
    await device.until(({ view }) => view.you.id === students[0].id && view.student.name === 'Ana López');
});

test('erasing a student leaves nothing of theirs in any file, and everyone else’s work as it was', async () => {
  const { site, host, code, read, ana } = await busyClassIn(await serve());
  await ana.step();
  const holding = (text) =>
    readdirSync(site.dataDir).filter((name) => readFileSync(join(site.dataDir, name)).includes(text));
  const secrets = ['López', '"0071"', 'Quokkas', 'My graph', 'Half writ', ana.view.student.code];
  for (const text of secrets) expect(holding(text), text).not.toEqual([]);
  const [, ...others] = (await read('work?assignment=1')).students;
  await host.ok('eraseStudent', { participant: ana.view.you.id });
  await ana.until(({ link }) => link.reason?.code === 'signed-out');
  await expect.poll(() => secrets.flatMap(holding)).toEqual([]);
  expect((await read('work?assignment=1')).students).toEqual(others);
  expect(await read('assignments')).toMatchObject([{ answered: 0 }, { answered: 1, toMark: 0 }]);
  await host.ok('policy', { closed: true });
  expect(await site.turnedAway(code, { token: ana.token })).toMatchObject({ code: 'closed' });
});
