import { expect, test } from 'vitest';
import { MODELS } from '../../shared/models/index.ts';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';
import { tides } from '../support/tides.ts';

test('a third model runs in a room, with no more than a line in the list of models', async () => {
  const site = await serve({ models: [...MODELS, tides] });
  const [one, other] = [await site.join('main'), await site.join('main')];
  await one.ok('model', { model: 'tides' });
  await site.fetch('/api/rooms/main/board.txt', { method: 'PUT', body: '~ _\n_ _' });
  await one.until(({ frame }) => frame.run.loaded);
  await one.step();
  await one.ok('params', { values: { current: 2 } });
  await one.step();
  expect(one.board).toBe('_  _ \n_  ~ \n');
  expect(await one.refused('params', { values: { current: 4 } })).toMatchObject({ code: 'bad-parameter' });

  await one.ok('paint', { squares: [3], species: null });
  await one.step();
  expect(one.view.status.notice.message).toBe('The sea has dried up');
  await one.ok('seek', { tick: 1 });
  const { code: team } = await one.ok('fork');

  const restarted = await site.restart();
  await expectAgreement(restarted, [one, other]);
  expect(await restarted.get(`${team}/board.txt`)).toBe('_  ~ \n_  _ \n');
  expect(await restarted.get('main/populations.csv')).toBe('tick,wave\n0,1\n1,1\n2,0\n3,0\n');
});
