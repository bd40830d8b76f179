// What someone chose or named is never silently replaced.
import { expect, test } from 'vitest';
import { paramsOf, withChangesSince } from '../../shared/models/ecosystem/parameters.ts';
import { readEcosystem } from '../../shared/models/ecosystem/read.ts';
import { serve } from '../support/server.ts';
import { meadow } from '../support/webs.ts';

const hostOf = async (body) => (await serve()).host(body);
const animalsIn = ({ frame }) => frame.world.counts.reduce((sum, count) => sum + count);

test.each([
  ['the Food Chain', { model: 'food-chain' }, 505],
  ['an ecosystem', { model: 'ecosystem', params: { 'share.grass': 0 } }, 360],
])(
  'the starting animals of %s come back when a board that was shrunk is made large again',
  async (_, body, animals) => {
    const host = await hostOf(body);
    for (const size of [5, 3]) {
      await host.ok('params', { values: { size } });
      await host.ok('reset');
      expect(animalsIn(host)).toBeLessThan(40);
    }
    await host.ok('params', { values: { size: 50 } });
    await host.ok('reset');
    expect(animalsIn(host)).toBe(animals);
  },
);

test('a board that was enlarged and then shrunk has as many animals as one that was only shrunk', async () => {
  const host = await hostOf({ model: 'ecosystem', preset: 'pond', params: { size: 200 } });
  await host.ok('params', { values: { size: 10 } });
  await host.ok('reset');
  expect(host.frame.world.counts.slice(2)).toEqual([6, 8, 3, 3, 1]);
});

test('a count that was set on the small board stays as it was set', async () => {
  const host = await hostOf({ model: 'food-chain' });
  await host.ok('params', { values: { size: 5 } });
  await host.ok('params', { values: { 'count.frog': 3 } });
  await host.ok('params', { values: { size: 50 } });
  expect(host.view.controls.pending).toEqual({ 'count.frog': 3 });
});

test.each([
  ['at once', []],
  ['by way of another model', [{ model: 'food-chain' }]],
])('after a 3×3 sample, the gallery gives a Plain of the size that was chosen, %s', async (_, detours) => {
  const host = await hostOf({ model: 'plain', params: { size: 20 } });
  await host.ok('loadBoard', { grid: 'G G G\nG R0 G\nG G G' });
  for (const detour of [...detours, { model: 'plain', preset: 'classic' }]) await host.ok('model', detour);
  expect(host.frame.world.size).toBe(20);
});

test('settings that wait go on waiting when a run is opened, a board is loaded, or a step is undone', async () => {
  const host = await hostOf({ model: 'plain' });
  await host.step();
  await host.ok('reset');
  await host.step();
  await host.ok('params', { values: { size: 30 } });
  await host.ok('undo', { id: host.view.undo.id });
  await host.ok('reopenRun', { run: 1 });
  await host.ok('loadBoard', { grid: 'G' });
  expect(host.view.controls.pending).toEqual({ size: 30 });
});

test('opening a run of another food web says which settings it leaves behind, and Undo brings them back', async () => {
  const host = await hostOf(meadow());
  await host.ok('preset', { preset: 'pond' });
  await host.ok('params', { values: { 'count.otter': 3 } });
  expect((await host.ok('reopenRun', { run: 1 })).warnings).toEqual([
    expect.stringContaining('otter count at the start to 3'),
  ]);
  await host.ok('undo', { id: host.view.undo.id });
  expect(host.view.controls.pending).toEqual({ 'count.otter': 3 });
});

test('a draft web takes the settings that changed in the room, apart from those that it changed itself', () => {
  const before = paramsOf(readEcosystem(meadow()));
  const draft = readEcosystem(meadow({ size: 30 }, { id: 'owl', kind: 'animal', eats: ['rabbit'] }));
  expect(paramsOf(withChangesSince(draft, before, { ...before, size: 40, 'breed.fox': 9 }))).toEqual({
    ...paramsOf(draft),
    'breed.fox': 9,
  });
});

test.each([
  [
    'before the paint goes with the clean board',
    true,
    [
      [2, 'Control'],
      [1, null],
    ],
  ],
  [
    'after the paint stays with the painted one',
    false,
    [
      [2, null],
      [1, 'Control'],
    ],
  ],
])('when paint is undone, a name that was given %s', async (_, namedFirst, expected) => {
  const site = await serve();
  const host = await site.host({ model: 'plain' });
  const acts = [
    ['nameRun', { run: 1, name: 'Control' }],
    ['paint', { squares: [0], species: 'fox' }],
  ];
  for (const act of namedFirst ? acts : acts.reverse()) await host.ok(...act);
  await host.ok('undo', { id: host.view.undo.id });
  expect((await site.get(`${host.code}/runs`)).map(({ id, name }) => [id, name])).toEqual(expected);
  expect((await site.get(`${host.code}/runs/2`)).changes).toEqual([]);
});
