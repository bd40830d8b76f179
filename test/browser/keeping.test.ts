// What someone made or typed in the page is not lost.
import { expect } from 'vitest';
import { browserTest, NO_WEBGL, PHONE, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

browserTest('a run’s file carries its name, and it and its link open at the tick that was on screen', async () => {
  const site = await serve();
  const host = await site.host({ model: 'food-chain', seed: 4 });
  await host.step(9);
  await host.ok('seek', { tick: 4 });
  await host.ok('nameRun', { run: 1, name: 'No frogs / día 2' });
  const screen = await open(site, `/r/${host.code}`);
  await screen.use('Files', 'Link to this run');
  const link = new URL(await screen.field('A link that replays this run').inputValue());
  const [download] = await Promise.all([screen.page.waitForEvent('download'), screen.press('Whole run (file)')]);
  expect(download.suggestedFilename()).toMatch(/-run-1-No-frogs-día-2\.json$/);
  const text = Buffer.concat(await (await download.createReadStream()).toArray());
  await screen.transfer('paste', `// for Tuesday\n${text}`);
  await screen.press('Open it in a new room');
  await screen.page.waitForURL((url) => !url.pathname.includes(host.code));
  await screen.reaches(4);
  await (await open(site, link.pathname + link.search, PHONE)).reaches(4);
});

browserTest('text being typed outlasts a refusal and a reconnection, and keeps the keyboard', async () => {
  let site = await serve();
  const { code } = await site.create();
  const screen = await open(site, `/r/${code}`);
  await screen.use('People');
  await screen.field('Your name').fill('Red');
  await site.close();
  await screen.sees('Offline. Reconnecting');
  await screen.page.keyboard.type(' Kite');
  await screen.page.keyboard.press('Enter');
  await screen.sees('You are offline, so that was not sent.');
  site = await site.restart();
  await screen.sees('Live');
  await screen.page.keyboard.press('Enter');
  const other = await site.join(code);
  await expect.poll(() => other.view.people.map(({ name }) => name)).toContain('Red Kite');
});

browserTest('Why? forecasts recorded paint, and does not follow an animal onto another board', async () => {
  const site = await serve();
  const host = await site.host({ model: 'plain', grid: 'G G\nG G' });
  await host.step();
  await host.ok('paint', { squares: [0], species: 'fox' });
  await host.ok('stepBack');
  const screen = await open(site, `/r/${host.code}`);
  await screen.page.mouse.click(...(await screen.centreOf(0, 0, 2)));
  await screen.sees('a change recorded at the next tick, which puts foxes here');
  await host.ok('loadBoard', { grid: 'Fr .\n. .' });
  await screen.sees('Frogs');
  await screen.page.mouse.click(...(await screen.centreOf(0, 0, 2)));
  await screen.sees('Frog no. 1');
  await host.ok('loadBoard', { grid: 'Sn .\n. .' });
  await screen.sees('Tap a square, or move onto the board');
});
