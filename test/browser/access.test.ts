import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, groupsIn, NO_WEBGL, PHONE, PROJECTOR, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

/** A room with something in every panel. */
async function busyRoom(model) {
  const site = await serve();
  const host = await site.host({ model, seed: 7 });
  await host.skip(30);
  await host.ok('seek', { tick: 5 });
  await host.ok('paint', { squares: [0], species: null });
  await host.ok('compareRun', { run: 1 });
  await host.ok('params', { values: { size: 60 } });
  await site.member((await host.ok('fork')).code);
  await host.skip(40);
  return { site, host, path: `/r/${host.code}`, asHost: `/r/${host.code}#host=${host.hostKey}` };
}

const smallTargets = (page) =>
  page.locator('button, a.button, input, textarea, summary').evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .map((control) => [
        control.outerHTML.slice(0, 80),
        (control.type === 'checkbox' ? control.labels[0] : control).getBoundingClientRect(),
      ])
      .filter(([, { width, height }]) => Math.min(width, height) < 43.9)
      .map(([name]) => name),
  );

const overflow = (page) =>
  page.evaluate(() => ({
    sideways: [document.documentElement, ...document.querySelectorAll('.tool-body, dialog')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
    down: document.documentElement.scrollHeight > innerHeight,
  }));

async function expectInView({ page }, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const screen = page.viewportSize();
  expect([x >= 0, y >= 0, x + width <= screen.width, y + height <= screen.height, height > 30], selector).not.toContain(
    false,
  );
}

browserTest.for([
  ['Chromebook', 'plain', CHROMEBOOK],
  ['phone', 'food-chain', PHONE],
  ['phone', 'ecosystem', PHONE],
])('on a %s, every tool and dialog of the %s passes axe and fits', async ([name, model, device]) => {
  const { site, asHost } = await busyRoom(model);
  const screen = await open(site, asHost, device);
  const check = async (view) => {
    await screen.page.locator('.spinner').waitFor({ state: 'detached' });
    await screen.expectAccessible(view);
    expect((await overflow(screen.page)).sideways, view).toBe(false);
    await expectInView(screen, '.transport');
    if (name === 'phone') expect(await smallTargets(screen.page), view).toEqual([]);
  };
  await screen.sees('Populations');
  await check('the room');
  const details = {
    async Settings() {
      await screen.sees('Board');
      for (const summary of await screen.page.locator('details:not([open]) summary').elementHandles())
        await summary.click();
    },
    'Why?': async () => screen.page.mouse.click(...(await screen.centreOf(3, 3, 50))),
    Web: () => screen.press('Add a species', 'Fox'),
    Runs: () => screen.press('Name or share run 1', 'Link to this run', 'Delete run'),
    'Luck?': async () => {
      await screen.field('ticks each').fill('5');
      await screen.press('Try it 100 more times');
      await screen.sees('survived');
    },
    Load: () => screen.press('Load board').then(() => screen.sees('No grid found')),
    Room: () => screen.press('Host from another device', 'Yes, do it'),
  };
  for (const tool of groupsIn(model).flat()) {
    await screen.use(tool);
    await details[tool]?.();
    await check(tool);
    await screen.press('Close');
  }
  await screen.page.getByTestId('room-code').click();
  await screen.sees('Invite others');
  await check('the invitation');
  await screen.press('Close', /^World/);
  await screen.sees('Open now');
  await check('the gallery');
  await screen.press('Close');
  await screen.page.locator('.plot').click();
  await screen.sees('On this screen only');
  await check('reading the chart');
});

browserTest('the projector view passes axe, and its controls come with movement or the keyboard', async () => {
  const { site, host, path } = await busyRoom('plain');
  await host.ok('project', { shows: 'team-boards' });
  const screen = await open(site, `${path}/projector`, PROJECTOR);
  const opacity = () => screen.page.locator('.remote').evaluate((remote) => getComputedStyle(remote).opacity);
  await screen.page.getByRole('img', { name: /^Team 1:/ }).waitFor();
  await expect.poll(opacity).toBe('0');
  await screen.expectAccessible('the wall');
  await screen.page.locator('.content-menu select').focus();
  await screen.page.keyboard.press('ArrowUp');
  await expect.poll(opacity).toBe('1');
  await screen.sees('Only rabbits are left');
  await screen.expectAccessible('the board');
  await screen.page.locator('.board-canvas').click();
  await screen.sees('Births and deaths');
  await screen.page.mouse.move(500, 1000);
  await expect.poll(opacity).toBe('1');
  await screen.expectAccessible('an explanation');
  expect(await overflow(screen.page)).toEqual({ sideways: false, down: false });
});

browserTest('each way of being kept out has a clear face', async () => {
  const site = await serve();
  const host = await site.host();
  const screen = await open(site, '/r/CCCCCC', PHONE);
  const face = async (text) => {
    await screen.sees(text);
    await screen.expectAccessible(text);
  };
  await face('We can’t find that room');
  await screen.type('Room code', 'hello');
  await face('That is not a room code.');
  await host.ok('policy', { closed: true });
  await screen.type('Room code', ` ${host.code.toLowerCase()} `);
  await face('This room is closed');
  await host.ok('policy', { closed: false });
  await host.ok('lock', { locked: true });
  await face('The host has locked the controls.');
  expect(await screen.button(/^(Play|Change)$/).count()).toBe(0);
  await host.until(({ view }) => view.people.length === 2);
  await host.ok('remove', { participant: host.view.people.find(({ host: isHost }) => !isHost).id });
  await face('The host removed you from this room.');
  await host.ok('readmit');
  await screen.sees('The host has locked the controls.');

  await screen.page.route('**/socket.io/**', (route) =>
    route.continue({ postData: route.request().postData()?.replace('"build":"', '"build":"old-') }),
  );
  await screen.page.goto(new URL('/r/main', screen.page.url()).href);
  await face('There is a new version');
});

browserTest('the keyboard alone steers, explains and paints, and a screen reader is not told every tick', async () => {
  const site = await serve();
  const { code } = await site.create({ model: 'plain', grid: 'F5 E E\nB3 F1 B0\nR0 E R2' });
  const screen = await open(site, `/r/${code}`);
  const { page } = screen;
  const keys = async (...presses) => {
    for (const key of presses) await page.keyboard.press(key);
  };
  const tabTo = async (selector) => {
    for (
      let left = 80;
      left > 0 && !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
      left--
    )
      await keys('Tab');
  };
  const narration = () => page.getByTestId('narrator').textContent();
  await screen.reaches(0);
  await keys('.', '.', ',');
  await screen.sees('went to tick 1');
  await tabTo('[aria-label="Read the chart"]');
  await keys('Home', 'Enter', 'Enter');
  await screen.reaches(0);

  await tabTo('.board-canvas');
  await keys('ArrowUp', 'Enter');
  await expect.poll(narration).toContain('Row 2, column 2: Fox, age 1. 2 badgers + 2 foxes outnumber 2 rabbits');
  await expect.poll(narration).toContain('Paused at tick 0. 2 badgers, 2 foxes, 2 rabbits, 0 grass.');
  await tabTo('#group-Change');
  await keys('Enter', 'Tab', 'Tab', 'Tab', 'Space');
  await screen.sees('Erase');
  await tabTo('.brushes button');
  await keys('Enter');
  await tabTo('.board-canvas');
  await keys('ArrowUp', 'Enter');
  await expect.poll(() => site.get(`${code}/board.txt`)).toMatch(/^F5 B0 E/);

  await keys('Escape');
  const other = await site.join(code);
  await other.ok('onSettle', { choice: 'continue' });
  await other.skip(30);
  await other.ok('speed', { ticksPerSecond: 30 });
  await screen.sees('30 ticks a second');
  await tabTo('.board-canvas');
  await keys('Space');
  await expect.poll(narration).toContain('Playing.');
  const [said, tick] = [await narration(), await screen.tick()];
  await expect.poll(() => screen.tick()).toBeGreaterThan(tick + 40);
  expect(await narration()).toBe(said);
  expect(said).toContain('died out');
});
