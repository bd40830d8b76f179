import { expect } from 'vitest';
import { browserTest, PROJECTOR, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser();
const MOST_BYTES = 300_000;

browserTest.each([
  ['the Plain', { model: 'plain', preset: 'coexistence' }],
  ['the Food Chain', { model: 'food-chain' }],
  ['the kelp forest', { model: 'ecosystem', preset: 'kelp-forest' }],
  ['the pond', { model: 'ecosystem', preset: 'pond' }],
  ['Yellowstone', { model: 'ecosystem', preset: 'yellowstone' }],
  ['wolves and sheep', { model: 'ecosystem', preset: 'wolves-and-sheep' }],
  ['pocket mice', { model: 'ecosystem', preset: 'pocket-mice' }],
  ['finches', { model: 'ecosystem', preset: 'finches' }],
])('the first load of a room on %s takes under 300 kB, with its headers', async (_name, body) => {
  const site = await serve();
  const { code } = await site.create({ ...body, seed: 1 });
  let bytes = 0;
  const { page } = await open(site, `/r/${code}`, PROJECTOR, async (blank) => {
    const session = await blank.context().newCDPSession(blank);
    await session.send('Network.enable');
    session.on('Network.loadingFinished', ({ encodedDataLength }) => {
      bytes += encodedDataLength;
    });
  });
  await page.locator('.board canvas').waitFor();
  await page.waitForLoadState('networkidle');
  // The lower bound shows that the page's files were counted at all.
  expect(bytes).toBeGreaterThan(MOST_BYTES / 2);
  expect(bytes).toBeLessThan(MOST_BYTES);
});
