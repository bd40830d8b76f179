import { expect, test } from 'vitest';
import { dealInto } from '../../shared/engine/features/teams/placing.ts';
import { classIn } from '../support/classes.ts';
import { serve } from '../support/server.ts';

test('everyone is dealt into one team, of nearly the size asked for, and nobody is left alone', () => {
  for (let count = 1; count <= 40; count++)
    for (let size = 1; size <= 12; size++) {
      const people = Array.from({ length: count }, (_, at) => `p${at}`);
      const groups = dealInto(people, size, (limit) => (limit * 7 + size) % limit);
      const sizes = groups.map(({ length }) => length);
      expect(groups.flat().sort()).toEqual(people.toSorted());
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      if (size > 1 && count > 1) expect(Math.min(...sizes)).toBeGreaterThan(1);
      if (count % size === 0) expect(new Set(sizes)).toEqual(new Set([size]));
    }
});

test('a host deals the students who are here onto copies of the board, deals again, and moves one', async () => {
  const site = await serve({ limits: { teamsPerRoom: 6 } });
  const { host, code } = await classIn(site);
  expect(await host.refused('dealTeams', { size: 2 })).toMatchObject({ key: 'refused.nobodyToDeal' });
  const students = await Promise.all([1, 2, 3, 4, 5, 6].map(() => site.join(code)));
  await site.join(code, { projector: true });
  await host.ok('lessonStep', { step: 1 });
  expect(await host.refused('dealTeams', { size: 2 })).toMatchObject({ key: 'refused.predicting' });
  await host.ok('lessonStep', { step: 2 });
  await host.step(2);
  const sizes = () => host.view.classroom.teams.map(({ members }) => members.length);
  await host.ok('dealTeams', { size: 2 });
  expect(sizes()).toEqual([2, 2, 2]);
  expect(await site.get(`${code}-3/board.txt`)).toBe(await site.get(`${code}/board.txt`));
  await host.ok('dealTeams', { size: 3 });
  expect(sizes()).toEqual([0, 0, 0, 3, 3]);
  expect(await host.refused('dealTeams', { size: 3 })).toMatchObject({ key: 'limit.dealtTeams' });

  const [participant] = host.view.classroom.teams[3].members;
  for (let press = 0; press < 2; press++) await host.ok('moveMember', { participant, team: `${code}-5` });
  expect(sizes()).toEqual([0, 0, 0, 2, 4]);
  const { token } = students.find(({ view }) => view.you.id === participant);
  const moved = await site.join(`${code}-5`, { token });
  await moved.ok('step', { from: 2 });
  await host.ok('moveMember', { participant, team: null });
  await moved.refused('step', { from: 3 });
  expect(await host.refused('moveMember', { participant: 'nobody', team: null })).toMatchObject({ code: 'not-found' });
});
