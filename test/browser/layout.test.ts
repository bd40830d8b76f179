// Every screen and every open tool, at every size: nothing overlaps, is cut off or scrolls sideways.

import { expect } from 'vitest';
import { browserTest, groupsIn, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { faultsAt } from '../support/layout.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

/** A page at 200% zoom is laid out as one of half the size, which 683×384 and 960×540 are. */
const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [683, 384],
  [768, 1024],
  [960, 540],
  [1024, 640],
  [1280, 720],
  [1366, 635],
  [1366, 768],
  [1920, 1080],
];
const PROJECTORS = [
  [1024, 640],
  [1024, 768],
  [1280, 720],
  [960, 540],
  [1366, 768],
  [1920, 1080],
];

async function busyRoom() {
  const site = await serve({ widestCodes: true });
  const name = 'Year 7 science, Tuesday afternoon';
  const host = await site.host({
    model: 'food-chain',
    preset: 'living',
    seed: 4_294_967_295,
    name,
    params: { 'count.cricket': 1500 },
  });
  await host.skip(3);
  await host.ok('fork');
  await host.ok('paint', { squares: [0], species: null });
  return { site, host, path: `/r/${host.code}` };
}

browserTest(
  'the host’s screen and every tool fit, and on a laptop a tool moves no playback control',
  { timeout: 300_000 },
  async () => {
    const { site, host, path } = await busyRoom();
    const screen = await open(site, `${path}#host=${host.hostKey}`);
    await screen.reaches(3);
    const places = new Map();
    const unmoved = async (width, height) => {
      if (width < 900) return [];
      const now = await screen.page
        .locator('.transport .button, .rail .button')
        .evaluateAll((parts) => JSON.stringify(parts.map((part) => part.getBoundingClientRect())));
      const size = `${width}×${height}`;
      if (!places.has(size)) places.set(size, now);
      return places.get(size) === now ? [] : ['a control moved'];
    };
    const found = await faultsAt(screen, SIZES, 'no tool', unmoved);
    for (const tool of groupsIn('food-chain').flat()) {
      await screen.use(tool);
      await screen.page
        .locator('details')
        .evaluateAll((groups) => groups.map((group) => group.toggleAttribute('open', true)));
      found.push(...(await faultsAt(screen, SIZES, tool, unmoved)));
    }
    await screen.press('Close', /^World/);
    await screen.sees('Open now');
    found.push(...(await faultsAt(screen, SIZES, 'the gallery')));
    await screen.press('Close', host.code);
    await screen.sees('Go somewhere else');
    found.push(...(await faultsAt(screen, SIZES, 'the invitation')));
    expect(found).toEqual([]);
  },
);

browserTest(
  'a student’s screen fits: at home, reading the chart, locked, looking at a team, and at an ending',
  { timeout: 300_000 },
  async () => {
    const { site, host, path } = await busyRoom();
    const screen = await open(site, '/');
    const found = [];
    const check = async (text) => {
      await screen.sees(text);
      found.push(...(await faultsAt(screen, SIZES, text)));
    };
    const visit = (where) => screen.page.goto(new URL(where, screen.page.url()).href);
    await check('Press Play to begin');
    await visit(`${path}-1`);
    await check('You are only looking');
    await visit(path);
    await screen.field('Read the chart').fill('1');
    await check('Take everyone to tick 1');
    await screen.press('Stop reading');
    await host.ok('lock', { locked: true });
    await check('The host has locked the controls.');
    const ended = await site.host({ model: 'plain', seed: 7 });
    await visit(`/r/${ended.code}`);
    await screen.use('Settings');
    await screen.unfold('Shuffle number and running');
    await screen.press('Skip', 'Close');
    await check('Only rabbits are left');
    expect(found).toEqual([]);
  },
);

browserTest('the projector fits, with a chart that can be read', { timeout: 300_000 }, async () => {
  const { site, host, path } = await busyRoom();
  const screen = await open(site, `${path}/projector`);
  const readable = async (_, height) =>
    (await screen.page.locator('.plot').boundingBox()).height < height / 4 ? ['the chart is low'] : [];
  await screen.reaches(3);
  const found = await faultsAt(screen, PROJECTORS, 'inviting');
  await site.join(host.code);
  await screen.sees('2 people here');
  found.push(...(await faultsAt(screen, PROJECTORS, 'the board', readable)));
  await host.ok('point', { square: 5 });
  await screen.sees('Births and deaths');
  found.push(...(await faultsAt(screen, PROJECTORS, 'an explanation')));
  await screen.press('Close');
  await screen.project('team-boards');
  found.push(...(await faultsAt(screen, PROJECTORS, 'the wall')));
  expect(found).toEqual([]);
});
