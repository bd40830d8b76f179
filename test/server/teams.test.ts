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
  for (const command of [['play'], ['fork'], ['rename', { name: 'x' }]])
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
  expect(site.server.directory.loaded()[0].rooms.loaded()).toHaveLength(1);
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
  expect(host.view.overlay).toEqual({ label: 'Team 1', model: 'plain', chart: member.frame.chart });
  await host.ok('recall');
  await member.until(({ view }) => view.classroom.recalls === 1);
  await host.ok('closeTeam', { team: code });
  await expect.poll(() => member.link.reason).toEqual({ code: 'unknown-room', message: 'The host closed Team 1.' });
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
