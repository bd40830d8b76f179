// The figures as they stand on the screen, and the page's part in the limits and links that keep a class safe.
import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { hostAt } from '../support/site.ts';
import { meadow } from '../support/webs.ts';

const open = useBrowser(NO_WEBGL);

const disturb = (tick, kind, species, amount) => ({ tick, type: 'disturb', kind, species, amount });
const numbersIn = (text) =>
  [...text.matchAll(/[−+]?\d[\d,]*(\.\d)?/g)].map(([found]) => Number(found.replaceAll(',', '').replace('−', '-')));
const tenthsIn = (text) => numbersIn(text).reduce((sum, number) => sum + Math.round(10 * number), 0);

browserTest('each level of the Energy view adds up, in both spans, after disturbances of every kind', async () => {
  const site = await serve();
  const { code } = await hostAt(site, { model: 'ecosystem', preset: 'kelp-forest', seed: 117_456 }, 632, [
    disturb(233, 'remove', 'otter', null),
    disturb(400, 'drought', null, 75),
    disturb(600, 'disease', 'urchin', 50),
    disturb(625, 'release', 'otter', 20),
  ]);
  const screen = await open(site, `/r/${code}`, CHROMEBOOK);
  await screen.use('Energy');
  for (const span of ['In the whole run', 'Right now']) {
    await screen.page.getByText(span).click();
    const levels = await screen.page.locator('.pyramid li').allInnerTexts();
    expect(levels).toHaveLength(3);
    const figure = (level, name) => numbersIn(level.match(new RegExp(`[\\d,.]+ ${name}`))[0])[0];
    for (const level of levels) {
      const [, percent, cameIn, went] = level.match(/(\d+)% passed on(.*)=(.*)/s);
      expect(tenthsIn(went), level).toBe(tenthsIn(cameIn));
      expect(Number(percent), level).toBe(Math.round((1000 * figure(went, 'passed on')) / tenthsIn(cameIn)));
    }
    for (const at of [0, 1]) expect(figure(levels[at], 'eaten')).toBe(figure(levels[at + 1], 'passed on'));
  }
});

browserTest('Births and deaths adds up to the change in number, with a disease and a fire', async () => {
  const site = await serve();
  const changes = [disturb(5, 'disease', 'frog', 50), disturb(9, 'fire', null, 25)];
  const host = await hostAt(site, { model: 'food-chain', preset: 'living', seed: 1 }, 12, changes);
  const screen = await open(site, `/r/${host.code}`, CHROMEBOOK);
  await screen.use('Why?');
  const frogs = screen.page
    .locator('.causes tbody')
    .filter({ has: screen.page.locator('[scope=rowgroup]', { hasText: 'Frogs' }) });
  await expect.poll(() => frogs.innerText()).toMatch(/Died of disease.*Died in a fire.*Change in number/s);
  const soFar = (await frogs.locator('td:last-child').allInnerTexts()).map((text) => numbersIn(text)[0]);
  const change = host.frame.world.counts[1] - 100;
  expect([soFar.pop(), soFar.reduce((sum, count) => sum + count)]).toEqual([change, change]);
});

browserTest('a run’s link opens that run in a room of the visitor’s own', async () => {
  const site = await serve();
  const host = await hostAt(site, meadow(), 7);
  const screen = await open(site, (await host.ok('linkRun', { run: 1 })).path, CHROMEBOOK);
  await screen.reaches(7);
  expect(screen.page.url()).toMatch(new RegExp(`/r/(?!${host.code})`));
});

browserTest('a draft web starts with a setting that someone changed meanwhile, and conserves energy', async () => {
  const site = await serve();
  const host = await site.host(meadow());
  const screen = await open(site, `/r/${host.code}`, CHROMEBOOK);
  await screen.use('Web', 'Add a species', 'Clover');
  await screen.sees('In your new web, a meal cannot give more energy than the prey had');
  await screen.use('Why?');
  await host.ok('params', { values: { 'breed.fox': 9 } });
  await screen.use('Web', 'Start this web');
  await host.until(({ frame }) => frame.run.id === 2);
  expect([host.frame.params['breed.fox'], host.frame.run.data.version]).toEqual([9, 2]);
});

browserTest('a host clears what one student made from the list of people', async () => {
  const site = await serve();
  const { code, hostKey } = await site.create();
  const student = await site.join(code);
  await student.ok('rename', { name: 'Greedy' });
  await student.ok('fork');
  const screen = await open(site, `/r/${code}#host=${hostKey}`, CHROMEBOOK);
  await screen.use('People', 'Clear what Greedy made', 'Yes, do it');
  await student.until(({ view }) => view.classroom.teams.length === 0);
  await screen.use('Activity');
  await screen.sees('cleared what Greedy had made');
});
