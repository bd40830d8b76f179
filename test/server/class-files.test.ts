import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bearer, busyClassIn, contentsOf, TeacherClient } from '../support/classes.ts';
import { wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';

async function exported() {
  const made = await busyClassIn(await serve());
  const teacher = new TeacherClient(made.site);
  await teacher.adopt(made.host);
  await teacher.ok('PUT', 'teacher/lessons/one', { lesson: { title: 'Mine' } });
  return { ...made, teacher, file: await teacher.ok('GET', 'teacher/export') };
}

test('everything opens on another Wildlife, where its codes, devices, drafts and links still work', async () => {
  const { site, code, teacher, file, ana, path, host } = await exported();
  expect(String(gunzipSync(file))).not.toMatch(/state\/host"|state\/teacher/);
  const other = await serve();
  const there = new TeacherClient(other);
  expect(await there.ok('POST', 'teacher/import', file)).toEqual({
    classes: [{ code, name: 'Period 2' }],
    lessons: 1,
    worlds: 0,
  });
  expect(await contentsOf(other, code, there.options)).toEqual(await contentsOf(site, code, teacher.options));
  expect(await other.linked(path)).toEqual(await site.linked(path));
  expect((await other.join(code, { token: ana.token })).view.drafts).toEqual({ 4: 'Half writ' });
  const { view } = await other.join(code, { hostKey: host.hostKey });
  expect([view.you.host, view.overlay, view.feed]).toEqual([false, host.view.overlay, host.view.feed]);
  expect(other.logs).toEqual([]);
});

test('a class whose code is taken opens as a copy under a new one, and the original is untouched', async () => {
  const { site, code, teacher, file, ana, path } = await exported();
  const [before, linked] = [await contentsOf(site, code, teacher.options), await site.linked(path)];
  const [copy] = (await teacher.ok('POST', 'teacher/import', file)).classes;
  expect(copy).toEqual({ code: expect.not.stringMatching(code), name: 'Period 2', was: code });
  expect(await contentsOf(site, copy.code, teacher.options)).toEqual(before);
  expect((await site.student(copy.code, { code: ana.view.student.code })).view.drafts).toEqual({ 4: 'Half writ' });
  await teacher.ok('DELETE', `rooms/${copy.code}`);
  expect([await contentsOf(site, code, teacher.options), await site.linked(path)]).toEqual([before, linked]);
  expect(Object.keys(await teacher.ok('GET', 'teacher/lessons'))).toEqual(['one']);
});

test('a damaged, foreign, crafted or oversized file is refused with its cause, and imports nothing', async () => {
  const { file, code } = await exported();
  const text = String(gunzipSync(file));
  const edited = (pattern, replacement) => {
    expect(text).toMatch(pattern);
    return gzipSync(text.replace(pattern, replacement));
  };
  const flipped = Buffer.from(file);
  flipped[file.length - 6] ^= 1;
  const site = await serve({ limits: { importBytes: 1_000_000 } });
  const teacher = new TeacherClient(site);
  const cases = [
    ['notOne', Buffer.alloc(0)],
    ['notOne', Buffer.from('name,id\nAna,1\n')],
    ['notOne', gzipSync('{"format":"other"}\n')],
    ['damaged', file.subarray(0, file.length - 1)],
    ['damaged', file.subarray(0, file.length >> 1)],
    ['damaged', flipped],
    ['damaged', edited(/"item":\{/, `"item":{"deep":${'['.repeat(5000)}${']'.repeat(5000)},`)],
    ['newer', edited(/"version":1/, '"version":2')],
    ['tooLarge', Buffer.alloc(1_000_001)],
    ['tooLarge', gzipSync(text + `{"shelf":"worlds","id":"w","item":{"x":"${'x'.repeat(1000)}"}}\n`.repeat(1000))],
    ['badRecord', edited(/("key":"start\/.*?"size":)\d+/, '$1100000')],
    ['badRecord', edited(/"squares":\[0,1\]/, '"squares":[99999999]')],
    ['badRecord', edited(/"teams":\[/, '"teams":[7,')],
    [
      'badRecord',
      edited(/("key":"state\/run\/\w+\/1".*?"parent":)null/, `$1{"room":"${code}","id":1,"tick":0,"changes":0}`),
    ],
    ['badRecord', edited(/\{"key":"state\/class".*\n/, '{"key":"state/host","version":0,"record":"mine"}\n$&')],
    ['badRecord', edited(/\{"key":"state\/room\/\w+".*\n/, '')],
  ];
  for (const [place, [cause, bytes]] of cases.entries())
    expect(await teacher.refused('POST', 'teacher/import', bytes), `case ${place}`).toMatchObject({
      key: `classFile.${cause}`,
    });
  const many = gzipSync(text + '{"shelf":"worlds","id":"w","item":{}}\n'.repeat(3000));
  expect(await teacher.refused('POST', 'teacher/import', many)).toMatchObject({ key: 'limit.teacherSpace' });
  expect([await site.server.store.countClasses(), await teacher.ok('GET', 'teacher/lessons')]).toEqual([1, {}]);
  await teacher.ok('POST', 'teacher/import', file);
});

test('the operator lists, exports, deletes and imports a class, and gives its teacher a new link, beside a running server', async () => {
  const { site, code, teacher, host } = await exported();
  const run = (...args) => wildlife([...args, '--data-dir', site.dataDir]);
  const file = join(scratchFolder(), 'class.wildlife');
  const before = await contentsOf(site, code, teacher.options);
  expect((await run('rooms')).stdout).toMatch(
    new RegExp(`^code +name +students +last used +size\n(.*\n)*${code} +Period 2 +3 +20.* UTC +0\\.\\d\\d MB`),
  );

  const [, key] = (await run('teacher', code)).stdout.match(/\/teacher#key=(\w+)/);
  expect(await new TeacherClient(site, key).classes()).toEqual([code]);
  expect((await teacher.fetch('GET', 'teacher')).status).toBe(403);

  expect(await run('export', code.toLowerCase(), file)).toMatchObject({ status: 0 });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await run('delete', code)).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  expect(await run('delete', code, '--yes')).toMatchObject({ status: 0 });
  expect((await site.fetch(`/api/rooms/${code}`)).status).toBe(404);
  await host.until(({ link }) => link.reason?.code === 'unknown-room');

  const [, hostKey] = (await run('import', file)).stdout.match(new RegExp(`/r/${code}#host=(.+)`));
  expect(await contentsOf(site, code, bearer(hostKey))).toEqual(before);
  writeFileSync(file, readFileSync(file).subarray(0, 500));
  expect(await run('import', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('damaged or cut short'),
  });
});
