import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

const blockWebSockets = (page) => page.routeWebSocket(/./, (socket) => socket.close());

browserTest.for([
  ['WebSockets', undefined, 'websocket'],
  ['long-polling alone', blockWebSockets, 'polling'],
])('two users steer one board, on a plain-http host name, over %s', async ([, prepare, transport]) => {
  const site = await serve();
  const [one, other] = [await open(site, '/', CHROMEBOOK, prepare), await open(site, '/', CHROMEBOOK, prepare)];
  expect(await one.page.evaluate(() => isSecureContext)).toBe(false);
  await one.sees('2 here');
  await one.press('Play');
  await expect.poll(() => other.tick()).toBeGreaterThan(1);
  await other.press('Pause');
  await one.sees('paused at tick');
  const { tick, counts } = await site.get('main');
  for (const screen of [one, other]) {
    await screen.reaches(tick);
    expect(await screen.page.getByTestId('count-cricket').textContent()).toBe(String(counts.cricket));
  }
  await expect
    .poll(() => [...site.server.io.sockets.sockets.values()].map(({ conn }) => conn.transport.name))
    .toEqual([transport, transport]);
});

browserTest('a change shows on every screen, but not in a field that someone is typing in', async () => {
  const site = await serve();
  const host = await site.host();
  const screen = await open(site, `/r/${host.code}`);
  await screen.use('Settings');
  await screen.field('Fox lifespan').fill('2');
  await host.ok('params', { values: { 'lifespan.fox': 9, 'lifespan.badger': 8 } });
  await expect.poll(() => screen.field('Badger lifespan').inputValue()).toBe('8');
  expect(await screen.field('Fox lifespan').inputValue()).toBe('2');
  await screen.page.keyboard.press('Enter');
  await host.until(({ frame }) => frame.params['lifespan.fox'] === 2);

  await screen.type('Rabbit lifespan', '12');
  await screen.sees('Use a whole number from 1 to 9.');
  await screen.unfold('Shuffle number and running');
  await screen.type('Shuffle number', '42');
  await expect.poll(() => screen.page.getByTestId('seed').textContent()).toBe('42');
});

browserTest('offline, the page says so and replays nothing; it rejoins by itself, as the same person', async () => {
  let site = await serve();
  const screen = await open(site, '/');
  await screen.press('Step');
  await screen.reaches(1);
  await site.close();
  await screen.sees('Offline. Reconnecting');
  expect(await screen.button('Reset').isDisabled()).toBe(true);
  await screen.page.keyboard.press('.');
  await screen.sees('You are offline, so the controls are off.');
  await screen.expectAccessible('offline');
  site = await site.restart();
  await screen.page.getByTestId('connection').getByText('Live').waitFor();
  await screen.press('Step');
  await screen.reaches(2);
  const { view } = await site.join('main');
  expect(new Set(view.feed.map(({ who }) => who.id)).size).toBe(1);
});

browserTest('a board is picked, dropped or pasted; a bad one keeps its text and leaves the run alone', async () => {
  const site = await serve();
  const screen = await open(site, '/');
  const { page } = screen;
  const becomes = (text) => expect.poll(() => site.get('main/board.txt')).toBe(text);
  await screen.use('Load');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('\ufeffb1', 'utf16le') });
  await becomes('B1\n');
  await screen.transfer('drop', 'F2');
  await screen.press('Load it for everyone');
  await becomes('F2\n');
  await screen.press('Close');
  await screen.transfer('paste', 'G G\nG R');
  await screen.press('Load it for everyone');
  await screen.sees('Line 2, square 2: "R" is a rabbit without an age');
  expect(await screen.field('Or paste a board here').inputValue()).toBe('G G\nG R');
  await screen.transfer('drop', 'a shopping list');
  await screen.press('Load it for everyone');
  await screen.sees('That file was not loaded.');
  expect(await screen.field('Or paste a board here').inputValue()).toBe('G G\nG R');
  await becomes('F2\n');
  await screen.field('Or paste a board here').fill('R9');
  await screen.press('Load board');
  await screen.sees('R9 is past the rabbit lifespan');
  await screen.use('Files');
  expect(String(await screen.download('Board (text)'))).toBe('R9\n');
  await screen.use('Luck?');
  await screen.sees('Nothing here happens by chance.');
});

browserTest('a host link makes a host and leaves the address bar; names stay text', async () => {
  const site = await serve();
  const { code, hostKey } = await site.create();
  const student = await site.join(code);
  const name = '<img src=x onerror=a()>';
  await student.ok('rename', { name });
  await student.step();
  const screen = await open(site, `/r/${code}/projector#host=${hostKey}`);
  await screen.sees(`${name} stepped to tick 1`);
  expect(screen.page.url() + (await screen.page.content())).not.toContain(hostKey);
  await screen.page.goto(screen.page.url().replace('/projector', '#host=a-link-that-was-replaced'));
  await screen.press('Lock');
  await student.until(({ view }) => view.controls.locked);
});

browserTest('an animal is followed to its fate', async () => {
  const site = await serve();
  const { code } = await site.create({ model: 'food-chain', grid: 'Fr Cr\nHu Hu' });
  const screen = await open(site, `/r/${code}`);
  await screen.page.mouse.click(...(await screen.centreOf(0, 1, 2)));
  await screen.sees('Cricket no. 2');
  await screen.press('Step');
  await screen.sees('Eaten by a frog at tick 1.');
  await screen.page.mouse.click(...(await screen.centreOf(0, 0, 2)));
  await screen.sees('1 (last prey: cricket)');
});

browserTest('"Was it luck?" can be cancelled, and its result outlasts its panel', async () => {
  const site = await serve();
  const host = await site.host({ model: 'plain', preset: 'coexistence', seed: 1 });
  await host.skip(40);
  const screen = await open(site, `/r/${host.code}`);
  await screen.use('Luck?');
  await screen.field('ticks each').fill('100000');
  await screen.press('Try it 100 more times', 'Cancel');
  await expect.poll(() => screen.page.workers()).toEqual([]);
  await screen.field('ticks each').fill('5');
  await screen.press('Try it 100 more times');
  await screen.page.locator('.board canvas').click();
  await screen.use('Luck?');
  await screen.sees('survived in your run');
  await host.ok('params', { values: { 'lifespan.fox': 1 } });
  await screen.sees('The run has changed since you last tried.');
  expect(await screen.page.getByText('in your run').count()).toBe(0);
});
