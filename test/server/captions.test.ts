// A team's caption says how its run differs from the class's, however the team came about.
import { expect, test } from 'vitest';
import { captionOf } from '../../shared/engine/features/teams/caption.ts';
import { inWords } from '../../shared/text/message.ts';
import { seeded } from '../support/random-commands.ts';
import { serve } from '../support/server.ts';

const captionAt = (site, code) =>
  site.server.engine.use(code, ({ rooms }) =>
    rooms.use(code, (room) => (captionOf(room) ? inWords(captionOf(room)) : '')),
  );

test('names just the settings and disturbances that the team and the teams before it made', async () => {
  const site = await serve();
  const host = await site.host({ model: 'plain', seed: 1, params: { size: 10 } });
  await host.ok('disturb', { kind: 'drought' });
  const random = seeded(7);
  const teams = [{ client: host, lifespan: 6, burnt: false }];
  for (let turn = 0; turn < 14; turn++) {
    const from = random.pick(teams);
    const team = { ...from, client: await site.join((await from.client.ok('fork')).code, { hostKey: host.hostKey }) };
    teams.push(team);
    if (random.percent(50)) await team.client.step();
    if (random.percent(40)) {
      team.lifespan = random.pick([4, 5, 6]);
      await team.client.ok('params', { values: { 'lifespan.fox': team.lifespan } });
    }
    if (random.percent(25)) team.burnt = (await team.client.ok('disturb', { kind: 'fire', amount: 1 })).ok;
    const caption = await captionAt(site, team.client.code);
    expect(
      [caption.match(/fox lifespan to (\d)/i)?.[1] ?? '6', /fire/.test(caption), /drought|again/.test(caption)],
      caption,
    ).toEqual([String(team.lifespan), team.burnt, false]);
  }
});

test('is empty for a team that a lesson’s step has just given a world with a history', async () => {
  const site = await serve();
  const host = await site.host({ lesson: 'otters' });
  await host.ok('lessonStep', { step: 2 });
  const student = await site.join(host.code);
  const team = await site.join((await student.ok('fork')).code, { token: student.token });
  await team.ok('lessonStep', { step: 2, again: true });
  expect(await captionAt(site, team.code)).toBe('');
});
