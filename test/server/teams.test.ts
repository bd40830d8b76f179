import { expect, test } from 'vitest';
import { FakeClock } from '../support/fake-clock.ts';
import { serve } from '../support/server.ts';

async function withTeam(options) {
  const site = await serve(options);
  const host = await site.host({ model: 'plain', preset: 'coexistence', seed: 1 });
  await host.step(8);
  await host.ok('seek', { tick: 5 });
  const student = await site.join(host.code);
  const { code } = await student.ok('fork');
  student.close();
  return { site, host, code, member: await site.join(code, { token: student.token }) };
}

test('a fork has the present tick and its past, and leaves the class alone', async () => {
  const { site, host, code, member } = await withTeam();
  expect([code, member.board, member.frame.chart.head]).toEqual([`${host.code}-1`, host.board, 5]);
  await member.ok('paint', { squares: [0, 1, 2, 3], species: 'fox' });
  await member.step(2);
  expect(await site.get(host.code)).toMatchObject({ tick: 5, head: 8, run: 1 });
  expect(await site.get(`${code}/board.txt?tick=2`)).toBe(await site.get(`${host.code}/board.txt?tick=2`));
  await expect.poll(() => host.view.people.find(({ id }) => id === member.view.you.id)?.rooms).toEqual([code]);
});

test('the class’s host is host of its teams', async () => {
  const { site, host, code, member } = await withTeam();
  await (await site.join(code, { hostKey: host.hostKey })).ok('lock', { locked: true });
  expect(await member.refused('play')).toMatchObject({ code: 'locked' });
});

test('teams work on while the class is locked, and new ones start only if the host allows it', async () => {
  const { site, host, member } = await withTeam();
  await host.ok('lock', { locked: true });
  await member.step();
  const student = await site.join(host.code);
  for (const client of [student, member]) expect(await client.refused('fork')).toMatchObject({ code: 'locked' });
  await host.ok('policy', { teamsWhileLocked: true });
  expect(await student.ok('fork')).toMatchObject({ code: `${host.code}-2` });
});

test('the host can lock every team at once, and cannot delete the class from inside one', async () => {
  const { site, host, code, member } = await withTeam();
  await host.ok('policy', { teamsLocked: true });
  for (const command of [['play'], ['fork']])
    expect(await member.refused(...command)).toMatchObject({ code: 'locked' });
  expect((await site.fetch(`/api/rooms/${code}/board.txt`, { method: 'PUT', body: 'G' })).status).toBe(403);
  const visiting = await site.join(code, { hostKey: host.hostKey });
  await visiting.step();
  expect(await visiting.refused('deleteRoom')).toMatchObject({ code: 'bad-request' });
});

test('pausing all teams reaches one that is only in the store', async () => {
  const clock = new FakeClock();
  const { site, host, code, member } = await withTeam({ clock });
  await member.ok('play');
  member.close();
  await expect.poll(async () => (await site.get(code)).viewers).toBe(0);
  await clock.advance(60_000);
  expect(site.server.engine.loaded()[0].rooms.loaded()).toHaveLength(1);
  await host.ok('pauseTeams');
  expect(await site.get(code)).toMatchObject({ playing: false });
});

test('the wall shows each team that is not hidden, and keeps it ticking with nobody in it', async () => {
  const clock = new FakeClock();
  const { host, code, member } = await withTeam({ clock });
  const { code: hidden } = await member.ok('fork');
  await host.ok('hideTeam', { team: hidden, hidden: true });
  await member.ok('play');
  member.close();
  host.connection.want({ wall: true });
  await host.ok('pause');
  await clock.advance(30_000);
  await expect.poll(() => host.wall.get(code)?.tick).toBeGreaterThan(60);
  expect([...host.wall.values()]).toMatchObject([{ code, size: 50, squares: expect.stringMatching(/^[0-4]{2500}$/) }]);
});

test('the host lays a team’s run over the chart, calls everyone back and closes a team', async () => {
  const { site, host, code, member } = await withTeam();
  await member.step(10);
  await host.ok('compareTeam', { team: code });
  expect(host.view.overlay).toEqual({
    label: 'Team 1',
    labelMessage: { key: 'team', args: { number: '1' } },
    model: 'plain',
    chart: member.frame.chart,
  });
  await host.ok('recall');
  await member.until(({ view }) => view.classroom.recalls === 1);
  await host.ok('closeTeam', { team: code });
  await expect
    .poll(() => member.link.reason)
    .toEqual({
      code: 'unknown-room',
      message: 'Team 1 has been deleted.',
      key: 'refused.teamClosed',
      args: { team: { key: 'team', args: { number: '1' } } },
    });
  expect([(await site.fetch(`/api/rooms/${code}`)).status, host.view.classroom.teams]).toEqual([404, []]);
});

test('thirty students who fork at once get thirty teams', async () => {
  const site = await serve();
  const { code } = await site.create();
  const students = await Promise.all(Array.from({ length: 30 }, () => site.join(code)));
  const answers = await Promise.all(students.map((student) => student.ok('fork')));
  expect(new Set(answers.map((answer) => answer.code)).size).toBe(30);
  expect((await (await site.restart()).join(code)).view.classroom.teams).toHaveLength(30);
});

test('looking at a team does not steer it: that takes joining, which its members see', async () => {
  const { site, code, member } = await withTeam();
  const visitor = await site.join(code);
  for (const command of [['reset'], ['play'], ['teamPolicy', { closed: true }]]) {
    expect(await visitor.refused(...command)).toMatchObject({ code: 'locked', key: 'refused.notMember' });
  }
  await visitor.ok('joinTeam');
  await visitor.step();
  await expect.poll(() => member.view.feed.map(({ text }) => text)).toEqual(['joined the team', 'stepped to tick 6']);
  expect(member.view.classroom.teams[0].members).toEqual([member.view.you.id, visitor.view.you.id]);
});

test('a program must join an open team before it steers, over a socket or a route', async () => {
  const { site, code, member } = await withTeam();
  const visitor = await site.join(code, { protocol: 1 });
  expect(await visitor.refused('reset')).toMatchObject({ key: 'refused.notMember' });
  const put = () =>
    site.fetch(`/api/rooms/${code}/board.txt`, {
      method: 'PUT',
      body: 'G',
      headers: { 'x-wildlife-token': visitor.token },
    });
  expect((await put()).status).toBe(403);
  await visitor.ok('joinTeam');
  expect((await put()).status).toBe(200);
  await expect.poll(() => member.view.classroom.teams[0].members).toHaveLength(2);
});

test.each(['a member', 'the host'])('%s can close a team to others, who can then only look', async (who) => {
  const { site, host, code, member } = await withTeam();
  await (who === 'the host'
    ? host.ok('teamPolicy', { closed: true, team: code })
    : member.ok('teamPolicy', { closed: true }));
  const visitor = await site.join(code);
  for (const type of ['joinTeam', 'reset'])
    expect(await visitor.refused(type)).toMatchObject({ key: 'refused.teamShut' });
  expect((await site.fetch(`/api/rooms/${code}/board.txt`, { method: 'PUT', body: 'G' })).status).toBe(403);
  expect(await (await site.join(host.code)).refused('teamPolicy', { closed: false, team: code })).toMatchObject({
    code: 'host-only',
  });
  await member.step();
  await (await site.join(code, host)).step();
});

test('a team’s own lock shows in the class, and a tab that slept through a recall is not in its team', async () => {
  const { site, host, code, member } = await withTeam();
  await (await site.join(code, { hostKey: host.hostKey })).ok('lock', { locked: true });
  await expect.poll(() => host.view.classroom.teams[0].locked).toBe(true);
  member.connection.want({ visible: false });
  await host.ok('recall');
  await expect.poll(() => host.view.people.flatMap(({ rooms }) => rooms)).not.toContain(code);
});

test('a team can be rid of someone who joined it, but not of its founder', async () => {
  const site = await serve();
  const host = await site.host();
  const { code } = await host.ok('fork');
  const [founder, intruder] = [await site.member(code), await site.member(code)];
  expect(await intruder.refused('dropMember', { participant: founder.view.you.id })).toMatchObject({
    code: 'host-only',
  });
  await founder.ok('teamPolicy', { closed: true });
  await founder.ok('dropMember', { participant: intruder.view.you.id });
  for (const type of ['reset', 'joinTeam'])
    expect(await intruder.refused(type)).toMatchObject({ key: 'refused.teamShut' });
  await host.ok('dropMember', { participant: founder.view.you.id, team: code });
  expect(host.view.classroom.teams[0].members).toEqual([host.view.you.id]);
});
