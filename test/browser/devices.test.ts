// School devices: old, translated, with storage blocked, or shared.
import { expect } from 'vitest';
import { FLOOR } from '../../config/floor/browsers.ts';
import { browserTest, CHROMEBOOK, NO_WEBGL, Screen, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

async function hostedRoom() {
  const site = await serve();
  const host = await site.host({ model: 'plain', preset: 'coexistence', seed: 1 });
  return { site, host, path: `/r/${host.code}`, link: `/r/${host.code}#host=${host.hostKey}` };
}

/** As Chrome does when cookies are blocked. */
const blockStorage = (page) =>
  page.context().addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });

/** A browser may deliver a channel's message after the storage events that were sent with it. This one always does. */
const delayChannels = (page) =>
  page.context().addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {
      set(handler) {
        this.addEventListener('message', () => setTimeout(handler, 1000));
      },
    });
  });

/** The participant that the newest socket is. */
const newest = ({ server }) => [...server.io.sockets.sockets.values()].at(-1).data.connection.participant.id;

async function openProjector({ page }) {
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Projector' }).click(),
  ]);
  return new Screen(tab);
}

browserTest('a browser below the floor is told so and joins nothing, and one at the floor is let in', async () => {
  const site = await serve();
  const as = (userAgent) => open(site, '/', { ...CHROMEBOOK, userAgent });
  for (const screen of [
    await as(`Chrome/${FLOOR.chrome - 1}.0`),
    await as(`Firefox/${FLOOR.firefox - 1}.0`),
    await open(site, '/', CHROMEBOOK, (page) => page.addInitScript(() => delete window.structuredClone)),
  ]) {
    await screen.sees('This browser is too old');
    await screen.sees(`Chrome ${FLOOR.chrome}, Firefox ${FLOOR.firefox} or Safari ${FLOOR.safari}`);
  }
  expect(site.server.io.engine.clientsCount).toBe(0);
  await (await as(`Chrome/${FLOOR.chrome}.0 Firefox/${FLOOR.firefox}.0`)).reaches(0);
});

browserTest('a page whose code does not arrive says so', async () => {
  const screen = await open(await serve(), '/', CHROMEBOOK, (page) =>
    page.route('**/index-*.js', (route) => route.abort()),
  );
  expect(await screen.page.getByRole('heading').textContent()).toBe('Wildlife could not start');
});

/** As Chrome does, now and whenever there are new words: joins neighbouring text, and swaps it for two <font>s. */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.isConnected || !text.data.trim() || text.parentElement.closest('font, svg, [translate=no]')) continue;
      while (text.nextSibling instanceof Text) {
        text.data += text.nextSibling.data;
        text.nextSibling.remove();
      }
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
      font.original = text.data;
      text.parentNode.insertBefore(font, text);
      text.remove();
    }
  };
  const timer = setInterval(pass, 20);
  window.showOriginal = () => {
    clearInterval(timer);
    for (const font of document.querySelectorAll(':not(font) > font')) font.replaceWith(font.original);
  };
}

browserTest('a translated page says just what an untranslated one does, and stays translated', async () => {
  const { site, host, link } = await hostedRoom();
  const [plain, translated] = [await open(site, link), await open(site, link)];
  await translated.reaches(0);
  await translated.page.evaluate(translate);
  const words = ({ page }) =>
    page.locator('.top-bar, .console, .counts, .now p, .overview .card:last-child').allTextContents();
  const agree = (change) =>
    expect
      .poll(async () => {
        const [ours, theirs] = [(await words(translated)).join(), change((await words(plain)).join())];
        return ours === theirs || `${ours}\n${theirs}`;
      })
      .toBe(true);
  const inCapitals = (text) => text.toUpperCase();
  await agree(inCapitals);
  await host.step(2);
  await host.ok('lock', { locked: true });
  await plain.button('Unlock').waitFor();
  await agree(inCapitals);
  await translated.press('UNLOCK', 'STEP');
  await host.ok('nameRoom', { name: 'Year 7' });
  await plain.reaches(3);
  await plain.sees('Year 7');
  await agree(inCapitals);
  await translated.page.evaluate(() => window.showOriginal());
  await host.step();
  await plain.reaches(4);
  await agree((text) => text);
});

browserTest(
  'with storage blocked, a host is warned, and stays the host through a reload, a team and the projector',
  async () => {
    const { site, host, path, link } = await hostedRoom();
    await host.ok('fork');
    await host.ok('policy', { closed: true });
    const screen = await open(site, link, CHROMEBOOK, blockStorage);
    const { page } = screen;
    await screen.sees('only this tab knows that you are the host');
    const who = newest(site);
    await page.reload();
    await screen.button('Lock').waitFor();
    expect([newest(site), new URL(page.url()).hash, await page.evaluate(() => window.name)]).toEqual([who, '', '']);

    await screen.use('Room', 'Host from another device', 'Yes, do it');
    expect(await screen.field('The private host link').inputValue()).toContain(link);
    await screen.press(host.code);
    await screen.type('Room code', `${host.code}-1`);
    await screen.press('Back to class');
    await page.waitForURL(`**${path}`);
    await screen.button('Back to class').waitFor({ state: 'detached' });
    await screen.button('Lock').waitFor();
    expect(newest(site)).toBe(who);

    const projector = await openProjector(screen);
    await projector.sees('closed to newcomers');
    expect(await projector.page.evaluate(() => performance.getEntriesByType('navigation')[0].name)).toMatch(
      /projector$/,
    );
    await projector.page.reload();
    await projector.reaches(0);
    expect(newest(site)).toBe(who);
  },
);

browserTest.for([
  ['storage', undefined],
  ['storage blocked', blockStorage],
  [
    'storage and channels blocked, as in Firefox',
    (page) => Promise.all([blockStorage(page), page.context().addInitScript(() => delete window.BroadcastChannel)]),
  ],
])('with %s, a host who leaves the device is warned, and every tab forgets them', async ([, prepare]) => {
  const { site, host, link } = await hostedRoom();
  const screen = await open(site, link, CHROMEBOOK, prepare);
  const projector = await openProjector(screen);
  await projector.reaches(0);
  const who = newest(site);
  await screen.press(host.code, 'Leave this device');
  await screen.sees('Save your teacher’s link first');
  await screen.expectAccessible('the question');
  await screen.press('Yes, do it');
  for (const tab of [screen, projector]) await tab.sees('You have left this device');
  expect((await screen.page.context().storageState()).origins).toEqual([]);
  for (const tab of [screen, projector]) {
    await tab.type('Room code', host.code);
    await tab.reaches(0);
    expect(newest(site)).not.toBe(who);
    expect(await tab.button('Lock').count()).toBe(0);
  }
});

browserTest('tabs that see the storage emptied before they are told of the leaving put nothing back', async () => {
  const { site, host, path, link } = await hostedRoom();
  const screen = await open(site, link, CHROMEBOOK, delayChannels);
  const projector = await openProjector(screen);
  const second = new Screen(await screen.page.context().newPage());
  await second.page.goto(new URL(path, screen.page.url()).href);
  for (const tab of [projector, second]) await tab.reaches(0);
  let joins = 0;
  site.server.io.on('connection', () => joins++);

  await screen.press(host.code, 'Leave this device', 'Yes, do it');
  for (const tab of [screen, projector, second]) await tab.sees('You have left this device');
  expect((await screen.page.context().storageState()).origins).toEqual([]);
  expect(joins).toBe(0);
});

browserTest('a locked student is told of blocked storage, and can leave the device', async () => {
  const { site, host, path } = await hostedRoom();
  await host.ok('lock', { locked: true });
  const screen = await open(site, path, CHROMEBOOK, blockStorage);
  await screen.sees('only this tab knows who you are');
  await screen.press(host.code, 'Leave this device', 'Yes, do it');
  await screen.sees('You have left this device');
  expect(await screen.page.evaluate(() => Object.values(history.state).flat())).toEqual([]);
});
