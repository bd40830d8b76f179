// No label breaks inside a word, or spills out of its button, at any size in either language.
import { expect } from 'vitest';
import { browserTest, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { labelFaultsAt } from '../support/layout.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

/** Common screens, and both sides of every width and height at which the style sheets change the layout. */
const WIDTHS = [
  320, 359, 360, 380, 390, 419, 420, 479, 480, 599, 600, 768, 899, 900, 1024, 1100, 1200, 1280, 1366, 1700, 1920,
];
const HEIGHTS = [384, 500, 650, 752, 800, 900, 1024, 1200];
const EVERY_SIZE = WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height])).filter(
  ([width, height]) => width >= 599 || height >= 500,
);
/** Where a tool or a dialog is at its narrowest, in each of the layouts. */
const TIGHTEST = [
  [320, 568],
  [360, 640],
  [568, 320],
  [900, 1024],
  [1280, 1024],
  [1700, 1400],
];

browserTest.for(['en', 'es'])('in %s, every label keeps its words whole', { timeout: 300_000 }, async (language) => {
  const site = await serve({ widestCodes: true });
  const found = [];
  const sweep = async (screen, sizes, view) => {
    await screen.page.locator('.spinner').waitFor({ state: 'detached' });
    await screen.page.locator('details').evaluateAll((all) => all.map((group) => group.toggleAttribute('open', true)));
    found.push(...(await labelFaultsAt(screen, sizes, view)));
  };

  const host = await site.host({ model: 'ecosystem', preset: 'yellowstone', seed: 1 });
  await host.skip(12);
  await host.ok('fork');
  await host.ok('seek', { tick: 10 });
  const teacher = await open(site, `/r/${host.code}?lang=${language}#host=${host.hostKey}`);
  const { page } = teacher;
  await page.locator('.undo').waitFor();
  await sweep(teacher, EVERY_SIZE, 'the first screen');
  await page.locator('.plot').click();
  await sweep(teacher, TIGHTEST, 'reading the chart');
  for (const group of await page.locator('.rail > button').all()) {
    await group.click();
    for (const tab of await page.locator('.tab').all()) {
      await tab.click();
      await sweep(teacher, TIGHTEST, await tab.textContent());
    }
  }
  for (const opener of ['.world-button', '.room-code']) {
    await page.locator(opener).click();
    await sweep(teacher, TIGHTEST, opener);
    await page.keyboard.press('Escape');
  }

  const lesson = await site.host({ lesson: 'foxes' });
  for (const [view, path, shown] of [
    ['a student’s lesson', `?lang=${language}`, '.options'],
    ['the host’s lesson', `?lang=${language}#host=${lesson.hostKey}`, '.step-text'],
    ['the projector', `/projector?lang=${language}`, '.board'],
  ]) {
    const screen = await open(site, `/r/${lesson.code}${path}`);
    if (shown === '.options') {
      await screen.page.locator('.sign-in').waitFor();
      await sweep(screen, TIGHTEST, 'signing in');
      await screen.signIn('Ana');
    }
    await screen.page.locator(shown).first().waitFor();
    await sweep(screen, view === 'the projector' ? TIGHTEST.slice(3) : TIGHTEST, view);
  }
  expect(found).toEqual([]);
});
