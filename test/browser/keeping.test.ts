// What someone made or typed in the page is not lost.

import { expect } from 'vitest';
import { SHIPPED } from '../../shared/lessons/shipped/index.ts';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, useBrowser } from '../support/browser.ts';
import { CLASSROOM_HOST } from '../support/chromium.mjs';
import { TeacherClient } from '../support/classes.ts';
import { scratchFolder } from '../support/scratch.ts';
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
  await screen.sees('In the next tick, a change that someone made will put foxes here');
  await host.ok('loadBoard', { grid: 'Fr .\n. .' });
  await screen.sees('Frogs');
  await screen.page.mouse.click(...(await screen.centreOf(0, 0, 2)));
  await screen.sees('Frog no. 1');
  await host.ok('loadBoard', { grid: 'Sn .\n. .' });
  await screen.sees('Tap a square, or move onto the board');
});

/** Fills the site's real storage to its last character, as another page of the same site might. */
const fillStorage = ({ page }) =>
  page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });

const storedLessons = ({ page }) =>
  page.evaluate(() =>
    Object.values(JSON.parse(localStorage.getItem('wildlife.lessons')) ?? {}).map(({ lesson }) => lesson.title),
  );

const TITLE = 'Title of the lesson';

async function writeLesson(screen, title) {
  await screen.press('Lessons', /^Why did the foxes die/, 'Edit a copy');
  await screen.field(TITLE).fill(title);
}

browserTest.for(['stays open', 'is loaded again'])(
  'a draft typed while offline reaches the server when the page %s',
  async (how) => {
    const site = await serve();
    const host = await site.host();
    const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
    const screen = await open(site, `/r/${host.code}`);
    const { page } = screen;
    await screen.signIn('Ana');
    await page.locator('textarea').waitFor();
    const [address, token] = [page.url(), await page.evaluate(() => localStorage.getItem('wildlife.token'))];
    await page.clock.install();
    await site.close();
    await screen.sees('Offline. Reconnecting');
    await page.locator('textarea').fill('Too few rabbits');
    // The try that follows typing fails.
    await page.clock.runFor(5000);
    if (how === 'is loaded again') await page.goto('about:blank');
    const restarted = await site.restart();
    if (how === 'is loaded again') await page.goto(address);
    const otherDevice = await restarted.join(host.code, { token });
    await expect.poll(() => otherDevice.view.drafts[question]).toBe('Too few rabbits');
  },
);

browserTest(
  'with storage full and no server, a lesson is not said to be kept, and is kept once the server is back',
  async () => {
    const site = await serve();
    const screen = await open(site, '/');
    await screen.reaches(0);
    await writeLesson(screen, 'Monday');
    await expect.poll(() => storedLessons(screen)).toEqual([]);
    await fillStorage(screen);
    await site.close();
    await screen.field(TITLE).fill('Tuesday');
    await screen.sees('storage is full, so these changes are not kept');
    expect(await screen.page.getByText('It is saved as you type').count()).toBe(0);
    const key = await screen.page.evaluate(() => localStorage.getItem('wildlife.teacher'));
    const teacher = new TeacherClient(await site.restart(), key);
    await screen.sees('It is saved as you type');
    expect(Object.values(await teacher.ok('GET', 'teacher/lessons'))).toMatchObject([{ lesson: { title: 'Tuesday' } }]);
  },
);

browserTest(
  'with storage full, a new room’s host is warned and stays its host, and a snapshot says so too',
  async () => {
    const screen = await open(await serve(), '/');
    await screen.reaches(0);
    await fillStorage(screen);
    await screen.press('New room');
    await screen.sees('storage is full, so only this tab knows that you are the host');
    await screen.page.reload();
    await screen.button('Lock').waitFor();
    await screen.press('Step');
    await screen.use('Graph', 'Snapshot');
    await screen.sees('This browser could not store it');
    expect(await screen.page.getByText('kept in this browser').count()).toBe(0);
  },
);

browserTest('a host key outlasts a server on the wrong data folder, and goes when its room is deleted', async () => {
  const site = await serve();
  const { code, hostKey } = await site.create();
  const screen = await open(site, `/r/${code}#host=${hostKey}`);
  const { page } = screen;
  await screen.button('Lock').waitFor();
  const address = page.url();
  await site.close();
  const wrong = await serve({ port: site.port, dataDir: scratchFolder() });
  await screen.sees('We can’t find that room');
  await page.goto(new URL('/teacher', address).href);
  await screen.sees('Not found on this server');
  await wrong.close();
  await site.restart();
  await page.goto(address);
  await screen.use('Room', 'Delete room', 'Yes, do it');
  await screen.sees('We can’t find that room');
  expect(await page.evaluate(() => localStorage.getItem('wildlife.hostKeys'))).not.toContain(hostKey);
});

browserTest(
  'keys and lessons stored by the released page are adopted, and come back with the link after leaving',
  async () => {
    const site = await serve();
    const { code, hostKey } = await site.create({ model: 'plain', name: 'Period 2' });
    const lessons = { 'lesson 1': { lesson: { ...SHIPPED[0].lesson, title: 'Tuesday' }, room: code } };
    const localStorage = [
      { name: 'wildlife.hostKeys', value: `CCCCCC=other&${code}=${hostKey}` },
      { name: 'wildlife.lessons', value: JSON.stringify(lessons) },
    ];
    const origins = [{ origin: site.url.replace('127.0.0.1', CLASSROOM_HOST), localStorage }];
    const screen = await open(site, `/r/${code}`, { ...CHROMEBOOK, storageState: { cookies: [], origins } });
    await screen.page.getByRole('link', { name: 'Save it' }).click();
    const [link] = String(await screen.download('Download it')).match(/http\S+/);
    await screen.sees('Keep your link somewhere safe');
    await screen.press('Forget room CCCCCC', 'Yes, do it', 'Leave this device');
    await screen.sees('You will need your teacher’s link');
    await screen.press('Yes, do it');
    await screen.sees('You have left this device');
    expect(JSON.stringify(await screen.page.context().storageState())).not.toMatch(
      new RegExp(`${code}|${hostKey}|Tuesday|teacher`),
    );
    await screen.page.goto(link);
    for (const text of ['Period 2', 'Tuesday']) await screen.sees(text);
  },
);
