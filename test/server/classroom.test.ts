import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { aliasFor } from '../../shared/engine/core/aliases.ts';
import { COMMANDS } from '../../shared/engine/features/commands.ts';
import { wildlife } from '../support/processes.ts';
import { serve } from '../support/server.ts';
import { replicaOf } from '../support/site.ts';

async function lesson() {
  const site = await serve();
  const host = await site.host();
  const student = await site.join(host.code);
  const nameOf = (client, whom = student) => client.view.people.find(({ id }) => id === whom.view.you.id)?.name;
  const putBoard = (headers) => site.fetch(`/api/rooms/${host.code}/board.txt`, { method: 'PUT', body: 'G', headers });
  return {
    site,
    host,
    student,
    code: host.code,
    nameOf,
    putBoard,
    asHost: { authorization: `Bearer ${host.hostKey}` },
  };
}

/** As docs/developers/protocol.md lists them. */
const HOSTS_OWN =
  'lock nameRoom policy remove readmit deleteRoom pauseTeams recall newHostKey deleteRun hideTeam closeTeam compareTeam ask reveal pick putAway setLesson lessonStep cancelStep clearMadeBy lessonPace moveWork clearPool showSnapshot project dealTeams moveMember round endRound openAssignment roster allowSignIn replaceStudentCode eraseStudent mark questionPoints returnWork'.split(
    ' ',
  );

/** None of these changes a board, but for a player's own animal. */
const NEVER_LOCKED = [
  'rename',
  'linkRun',
  'joinTeam',
  'teamPolicy',
  'dropMember',
  'answer',
  'ownBoard',
  'pool',
  'adopt',
  'steer',
  'hunt',
  'signIn',
  'declineSignIn',
  'catchUpBoard',
];

/** A well-formed command of every other type. */
const everyCommand = (code, participant) => {
  const team = `${code}-1`;
  const fields = {
    step: { from: 0 },
    seek: { tick: 0 },
    runFor: { ticks: 1 },
    speed: { ticksPerSecond: 5 },
    onSettle: { choice: 'restart' },
    params: { values: { size: 9 } },
    paint: { squares: [0], species: null },
    disturb: { kind: 'fire' },
    ask: { question: { kind: 'text', prompt: 'x' } },
    showSnapshot: { snapshot: null },
    round: { species: ['fox'], ticks: 9 },
    reveal: { question: 1 },
    pick: { question: 1, participant, picked: true },
    putAway: { question: 1 },
    setLesson: { lesson: null },
    lessonStep: { step: 0 },
    lessonPace: { pace: 'own' },
    moveWork: { from: participant, to: participant },
    openAssignment: { assignment: 1, participant },
    roster: { names: [] },
    mark: { question: 1, participant },
    questionPoints: { question: 1, points: 1 },
    allowSignIn: { request: 'none' },
    replaceStudentCode: { participant },
    eraseStudent: { participant },
    preset: { preset: 'classic' },
    model: { model: 'food-chain' },
    point: { square: 0 },
    undo: { id: 1 },
    nameRoom: { name: 'x' },
    loadBoard: { grid: 'G' },
    lock: { locked: false },
    nameRun: { run: 1, name: 'x' },
    remove: { participant },
    clearMadeBy: { participant },
    policy: { closed: true },
    project: { shows: 'board' },
    dealTeams: { size: 2 },
    moveMember: { participant, team },
    hideTeam: { team, hidden: true },
    closeTeam: { team },
    compareTeam: { team },
  };
  return [...COMMANDS.keys()]
    .filter((type) => !NEVER_LOCKED.includes(type))
    .map((type) => [type, fields[type] ?? (type.endsWith('Run') ? { run: 1 } : {})]);
};

describe('joining', () => {
  test('a code has no look-alikes, and is taken in any case and with stray spaces', async () => {
    const { site, code } = await lesson();
    expect(code).toMatch(/^[^01258ILOQSZBGUV]{6}$/);
    const typed = ` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)} `;
    expect((await site.get(encodeURIComponent(typed))).code).toBe(code);
    expect((await site.join(typed)).frame.run.id).toBe(1);
    expect(await site.turnedAway('CCCCCC')).toMatchObject({ code: 'unknown-room' });
  });

  test('generated names do not repeat in a class', () => {
    expect(new Set(Array.from({ length: 3000 }, (_, nth) => aliasFor('main', nth).alias)).size).toBe(3000);
  });

  test('a participant stays the same person in a second tab, and after a restart', async () => {
    const { site, host, student, code, nameOf } = await lesson();
    await student.ok('rename', { name: '  <b>Ada</b> ' });
    await site.join(code, { token: student.token });
    await expect.poll(() => nameOf(host)).toBe('<b>Ada</b>');
    expect(host.view.people).toHaveLength(2);
    const returned = await (await site.restart()).join(code, { token: student.token });
    expect(nameOf(returned)).toBe('<b>Ada</b>');
  });

  test('everyone sees who has left', async () => {
    const { host, student } = await lesson();
    await host.until(({ view }) => view.people.length === 2);
    student.close();
    await expect.poll(() => host.view.people).toMatchObject([{ id: host.view.you.id, host: true }]);
  });

  test.each(['two\nlines', 'turned\u202e', 'x'.repeat(25)])('the name %j is refused', async (name) => {
    expect(await (await lesson()).student.refused('rename', { name })).toMatchObject({ code: 'bad-request' });
  });
});

describe('the host', () => {
  test('locks out every command and route that changes the room or shows on other screens', async () => {
    const { site, host, student, code, putBoard, asHost } = await lesson();
    await host.ok('lock', { locked: true });
    const before = replicaOf(host);
    for (const [type, fields] of everyCommand(code, host.view.you.id)) {
      expect((await student.refused(type, fields)).code, type).toBe(HOSTS_OWN.includes(type) ? 'host-only' : 'locked');
    }
    expect((await putBoard({ 'x-wildlife-token': student.token })).status).toBe(403);
    expect((await putBoard({ authorization: 'Bearer wrong' })).status).toBe(403);
    expect(replicaOf(await site.join(code))).toEqual(before);
    expect((await putBoard(asHost)).status).toBe(200);
    await host.ok('lock', { locked: false });
    await student.until(({ view }) => !view.controls.locked);
    await student.step();
  });

  test('does not lock anyone out of their own name, or a link to a run', async () => {
    const { host, student, nameOf } = await lesson();
    await host.ok('lock', { locked: true });
    await student.ok('rename', { name: 'Ada' });
    await student.ok('linkRun', { run: 1 });
    await expect.poll(() => nameOf(host)).toBe('Ada');
  });

  test('names the room, and alone can list those who have left, to rename or remove them', async () => {
    const { site, host, student, code, asHost } = await lesson();
    await host.ok('nameRoom', { name: 'Period 2' });
    expect([await site.get(`${code}/about`), host.view.classroom.name]).toEqual([
      { code, name: 'Period 2' },
      'Period 2',
    ]);
    expect(await site.get(`${(await site.create({ model: 'plain', name: 'Period 5' })).code}/about`)).toMatchObject({
      name: 'Period 5',
    });
    const { id } = student.view.you;
    student.close();
    const absent = () => site.get(`${code}/absent`, { headers: asHost });
    await host.ok('rename', { name: 'Gone home', participant: id });
    await expect.poll(absent).toMatchObject([{ id, name: 'Gone home' }]);
    expect((await site.fetch(`/api/rooms/${code}/absent`)).status).toBe(403);
    await host.ok('remove', { participant: id });
    expect(await absent()).toEqual([]);
  });

  test('alone has the host’s commands, in an unlocked room too', async () => {
    const { host, student, code } = await lesson();
    for (const [type, fields] of everyCommand(code, host.view.you.id).filter(([name]) => HOSTS_OWN.includes(name))) {
      expect((await student.refused(type, fields)).code, type).toBe('host-only');
    }
    expect(await student.refused('rename', { name: 'x', participant: host.view.you.id })).toMatchObject({
      code: 'host-only',
    });
  });

  test('has each screen told what it would be refused, and why', async () => {
    const { host, student, code } = await lesson();
    const barred = ({ view }) =>
      Object.fromEntries(view.barred.map(({ reason, commands }) => [reason.key, commands.toSorted()]));
    expect([barred(host), barred(student)]).toEqual([{}, { 'refused.hostOnly': HOSTS_OWN.toSorted() }]);
    await host.ok('lock', { locked: true });
    const rest = everyCommand(code)
      .map(([type]) => type)
      .filter((type) => !HOSTS_OWN.includes(type));
    await expect.poll(() => barred(student)['refused.locked']).toEqual(rest.toSorted());
    await host.ok('policy', { teamsWhileLocked: true });
    await expect.poll(() => barred(student)['refused.locked']).not.toContain('fork');
    expect(barred(host)).toEqual({});
  });

  test('alone is sent the hosts’ part of the view', async () => {
    const { site, host, student, code } = await lesson();
    expect([host.view.space, student.view.space]).toEqual([{ usedBytes: 100_000, limitBytes: 250_000_000 }, null]);
    await (await site.join(code, { hostKey: host.hostKey })).ok('newHostKey');
    await expect.poll(() => host.view.space).toBeNull();
  });

  test('renames someone, or allows generated names only, in the feed too', async () => {
    const { host, student, nameOf } = await lesson();
    const alias = nameOf(student);
    await student.ok('rename', { name: 'Rude' });
    await student.step();
    await host.ok('rename', { name: 'Polite', participant: student.view.you.id });
    await expect.poll(() => [nameOf(host), host.view.feed[0].who.name]).toEqual(['Polite', 'Polite']);
    await host.ok('policy', { generatedNames: true });
    await expect.poll(() => [nameOf(host), host.view.feed[0].who.name]).toEqual([alias, alias]);
    expect(await student.refused('rename', { name: 'Rude' })).toMatchObject({ code: 'locked' });
    expect(await student.refused('nameRun', { run: 1, name: 'Rude' })).toMatchObject({ code: 'locked' });
  });

  test('removes someone, who stays out until let back in', async () => {
    const { site, host, student, code, putBoard } = await lesson();
    await host.ok('remove', { participant: student.view.you.id });
    await expect.poll(() => student.link).toMatchObject({ state: 'ended', reason: { code: 'removed' } });
    expect(await site.turnedAway(code, { token: student.token })).toMatchObject({ code: 'removed' });
    expect((await putBoard({ 'x-wildlife-token': student.token })).status).toBe(403);
    await host.ok('readmit');
    await site.join(code, { token: student.token });
  });

  test('closes the room to newcomers, but not to those who have been in it', async () => {
    const { site, host, student, code, putBoard } = await lesson();
    await host.ok('policy', { closed: true });
    student.close();
    expect(await site.turnedAway(code)).toMatchObject({ code: 'closed' });
    for (const path of ['', '/board.txt', '/populations.csv', '/runs', '/runs/1', '/runs/1?ticks=0']) {
      expect((await site.fetch(`/api/rooms/${code}${path}`)).status, path).toBe(403);
    }
    expect((await putBoard()).status).toBe(403);
    await site.join(code, { token: student.token });
    await site.join(code, { hostKey: host.hostKey });
  });

  test('hosts from another device with the key, until a new key ends that', async () => {
    const { site, host, code } = await lesson();
    const phone = await site.join(code, { hostKey: host.hostKey });
    const { hostKey } = await phone.ok('newHostKey');
    await host.until(({ view }) => !view.you.host);
    expect(await host.refused('lock', { locked: true })).toMatchObject({ code: 'host-only' });
    await phone.ok('lock', { locked: true });
    expect((await site.join(code, { hostKey })).view.you.host).toBe(true);
  });

  test('is given to any room, main included, by `wildlife host` while the server runs', async () => {
    const { site, host, code } = await lesson();
    for (const room of ['main', code]) {
      const { stdout } = await wildlife(['host', room.toLowerCase(), '--data-dir', site.dataDir]);
      const [link, hostKey] = stdout.trim().split('#host=');
      expect(link).toBe(`${site.url}/r/${room}`);
      await (await site.join(room, { hostKey })).ok('lock', { locked: true });
    }
    expect(await host.refused('lock', { locked: false })).toMatchObject({ code: 'host-only' });
  });

  test.each(['socket', 'route'])('deletes the room with all its data, by %s', async (way) => {
    const { site, host, student, code, asHost } = await lesson();
    await student.ok('rename', { name: 'Forgotten' });
    await student.ok('fork');
    const remove = (headers) => site.fetch(`/api/rooms/${code}`, { method: 'DELETE', headers });
    expect((await remove()).status).toBe(403);
    if (way === 'socket') await host.ok('deleteRoom');
    else expect((await remove(asHost)).status).toBe(204);
    await expect
      .poll(() => student.link)
      .toMatchObject({ state: 'ended', reason: { message: 'The host deleted this room.' } });
    expect((await site.fetch(`/api/rooms/${code}`)).status).toBe(404);
    await site.close();
    expect(storedBytes(site)).not.toMatch(new RegExp(`Forgotten|${code}`));
  });

  test('has a key that reaches neither the store nor the logs, and no token does either', async () => {
    const { site, host, student, putBoard, asHost } = await lesson();
    await putBoard(asHost);
    await site.fetch('/api/rooms/%', { headers: asHost });
    await site.close();
    for (const secret of [host.hostKey, student.token])
      expect(storedBytes(site) + site.logs.join()).not.toContain(secret);
  });
});

function storedBytes({ dataDir }) {
  return readdirSync(dataDir)
    .map((name) => readFileSync(join(dataDir, name), 'latin1'))
    .join();
}
