import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, useBrowser } from '../support/browser.ts';
import { faultsAt } from '../support/layout.ts';
import { serve } from '../support/server.ts';
import { COAT, meadow, miceAndHawks } from '../support/webs.ts';

const open = useBrowser(NO_WEBGL);

const SIZES = [
  [390, 720],
  [1280, 800],
  [1920, 1080],
  [1366, 650],
];

async function watching(world, ticks = 0) {
  const site = await serve({ widestCodes: true });
  const host = await site.host(world);
  if (ticks > 0) await host.skip(ticks);
  const screen = await open(site, `/r/${host.code}`, CHROMEBOOK);
  await screen.reaches(ticks);
  return { site, host, screen };
}

/** Mice that neither move nor breed, packed so that any tap finds one. */
function sittingMice() {
  const web = miceAndHawks([{ ...COAT, start: { dark: 30 } }], { size: 10 }, { mice: 300, hawks: 0 });
  Object.assign(web.species[1], { speed: 0, breed: 0, upkeep: 0.1, lifespan: 0 });
  return web;
}

browserTest('the causes on the screen add up, for the whole run and for a span', async () => {
  const { host, screen } = await watching({ model: 'ecosystem', preset: 'finches', seed: 1 }, 60);
  const expectToAddUp = async (caption) => {
    await screen.sees(caption);
    const cells = await screen.page.getByTestId('what-moved-it').locator('td:last-child').allInnerTexts();
    const [whole, ...parts] = cells.map((text) => Number(text.replace('−', '-'))).reverse();
    expect(parts.reduce((a, b) => a + b)).toBeCloseTo(whole, 6);
    return whole;
  };
  await screen.use('Genes');
  await screen.sees(`Now (${host.frame.world.counts[2]})`);
  const whole = await expectToAddUp('From tick 0 to tick 60');
  await screen.expectAccessible('genes');
  expect(await faultsAt(screen, SIZES, 'genes')).toEqual([]);
  await screen.unfold('Choose other ticks');
  await screen.field('From tick').fill('20');
  await screen.press('Work it out');
  const late = await expectToAddUp('From tick 20 to tick 60');
  await screen.field('From tick').fill('0');
  await screen.field('To tick').fill('20');
  await screen.press('Work it out');
  expect((await expectToAddUp('From tick 0 to tick 20')) + late).toBeCloseTo(whole, 6);
});

browserTest(
  'an animal shows its parents’ Punnett square and three generations, and a run is placed among others',
  async () => {
    const { host, screen } = await watching(
      miceAndHawks([{ ...COAT, start: { dark: 50 } }], { size: 20 }, { mice: 60, hawks: 0 }),
      90,
    );
    const { world } = host.frame;
    const { row, col } = world
      .details()
      .animals.find(({ id }) => world.familyOf(id).parents?.every(({ parents }) => parents));
    await screen.use('Why?');
    await screen.page.mouse.click(...(await screen.centreOf(row, col, 20)));
    await screen.sees('these parents have a');
    expect([
      await screen.page.locator('.punnett td[data-own]').count(),
      await screen.page.locator('.family-tree li').count(),
    ]).toEqual([4, 7]);
    await screen.expectAccessible('a family');
    expect(await faultsAt(screen, SIZES, 'a family')).toEqual([]);
    await screen.use('Luck?', 'Run it 100 times with a gene that does nothing');
    await screen.sees(/With the gene doing nothing, \d+ of \d+ runs changed at least that much/);
    await screen.expectAccessible('selection or chance');
  },
);

browserTest('a student adds a gene by its sentence, and gives a newborn a recessive mutation', async () => {
  const { host, screen } = await watching(meadow());
  await screen.use('Web', /^Rabbits:/);
  await screen.unfold('Genes');
  await screen.press('Add a gene');
  await screen.field('Name of the gene').fill('fur');
  await screen.field('Kind of gene').selectOption('dominant');
  await screen.field('What a high value helps with').selectOption('hides');
  await screen.sees('A higher value uses more energy, up to 10% more.');
  await screen.expectAccessible('a new gene');
  await screen.press('Add this gene', /^Start/);
  await expect.poll(() => host.frame.model.genes?.[0].series).toBe('rabbit.fur');

  await host.ok('loadBoard', { grid: JSON.stringify(miceAndHawks([{ ...COAT, start: { dark: 0 } }])) });
  await screen.use('Genes', 'Add a recessive dark mutation');
  await screen.sees('The next young animal will be born with the mutation.');
  await host.step();
  await screen.sees('The light allele is dominant.');
  expect(host.frame.world.trait(0).copies[1]).toBe(1);
});

browserTest('a dark mouse is close to the colour of dark ground, until every animal is outlined', async () => {
  const web = sittingMice();
  web.species = web.species.map((one) => (one.id === 'grass' ? { ...one, share: 0 } : one));
  web.species[1].genes = [{ ...COAT, start: { dark: 100 } }];
  const { screen } = await watching(web);
  const reddest = async () => {
    const points = [];
    for (let step = 0; step < 60; step++) points.push(await screen.centreOf(3, 2 + step / 20, 10));
    return Math.max(...(await screen.coloursAt(points)).map((colour) => Number.parseInt(colour.slice(1, 3), 16)));
  };
  await screen.use('Genes');
  await expect.poll(reddest).toBeLessThan(110);
  await screen.flip('Outline every animal');
  await expect.poll(reddest).toBeGreaterThan(200);
});

browserTest('a locked class hunts by thumb and by keys, and the projector shows what was caught', async () => {
  const site = await serve({ widestCodes: true });
  const host = await site.host(sittingMice());
  await host.ok('lock', { locked: true });
  const path = `/r/${host.code}`;
  const teacher = await open(site, `${path}#host=${host.hostKey}`, CHROMEBOOK);
  const [phone, laptop] = [await open(site, path, PHONE), await open(site, path, CHROMEBOOK)];
  const projector = await open(site, `${path}/projector`, PROJECTOR);
  await teacher.use('Be one');
  await teacher.flip('Players hunt these animals');
  await teacher.press('Open the hunt');
  for (const hunter of [phone, laptop]) await hunter.sees('You can hunt while the board is playing');
  await teacher.press('Play');
  await expect.poll(() => phone.tick(), { timeout: 15_000 }).toBeGreaterThan(0);
  const { row, col } = host.frame.world.details().animals.find((one) => one.row === 3);
  await phone.page.touchscreen.tap(...(await phone.centreOf(row, col, 10)));
  await phone.sees('You have caught 1.');
  await laptop.press('Use the keyboard');
  for (const key of ['ArrowDown', 'Enter']) await laptop.page.keyboard.press(key);
  await laptop.sees('You have caught 1.');
  await laptop.expectAccessible('a hunt');
  await projector.sees('Caught by everyone: 2');
  await teacher.press('End the round', 'Yes, do it');
  await projector.sees('Caught (2)');
  await projector.sees(`Missed, and still alive (${host.frame.world.counts[1]})`);
});
