// The page inside a school's own site: under a path, and in a frame.
import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, Screen, useBrowser } from '../support/browser.ts';
import { CLASSROOM_HOST } from '../support/chromium.mjs';
import { listen, proxyUnder } from '../support/proxy.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);
const named = (url) => url.replace('127.0.0.1', CLASSROOM_HOST);

browserTest.for([
  ['a proxy that strips it', true, true],
  ['a proxy that keeps it', false, true],
  ['no proxy, at the root', false, false],
])('with a public path and %s, a lesson works', async ([, strips, proxied]) => {
  const proxy = await proxyUnder('/science/wildlife', strips);
  const publicUrl = `${named(proxy.url)}/science/wildlife`;
  const site = await serve({ publicUrl });
  proxy.target.port = site.port;
  const base = proxied ? '/science/wildlife' : '';
  const failed = [];
  const screen = await open(proxied ? proxy : site, base || '/', CHROMEBOOK, (page) =>
    page.on('response', (response) => response.status() >= 400 && failed.push(response.url())),
  );
  const { page } = screen;
  await screen.press('New room');
  await screen.button('Lock').waitFor();
  const code = await page.getByTestId('room-code').textContent();
  expect(new URL(page.url()).pathname).toBe(`${base}/r/${code}`);
  await screen.press('Step');
  await screen.reaches(1);
  await expect.poll(() => [...site.server.io.sockets.sockets.values()].at(-1).conn.transport.name).toBe('websocket');
  expect(await page.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded'))).toBe(true);

  await screen.use('Luck?');
  const [worker] = await Promise.all([page.waitForEvent('worker'), screen.press(/more times/)]);
  expect(worker.url()).toContain('/science/wildlife/assets/');
  await screen.use('Room', 'Host from another device', 'Yes, do it');
  expect(await screen.field('The private host link').inputValue()).toContain(`${publicUrl}/r/${code}#host=`);
  await screen.press(code);
  expect(await screen.field('This room’s address').inputValue()).toBe(`${publicUrl}/r/${code}`);
  await page.getByRole('link', { name: 'Projector view' }).click();
  await screen.sees(publicUrl.replace('http://', ''));
  await screen.reaches(1);
  expect([...proxy.strays, ...failed]).toEqual([]);
});

browserTest('the page works in a frame of a site that is named, and of no other', async () => {
  const frameOf = (_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(`<iframe src="${named(site.url)}/" width="1200" height="700"></iframe>`);
  const [school, stranger] = [await listen(frameOf), await listen(frameOf)];
  const site = await serve({ frameAncestors: ['https://learn.example.org', school.url] });
  // A page of its own, since the others may neither reach a second origin nor be refused anything.
  const page = await (await open(site, '/healthz')).page.context().browser().newPage(CHROMEBOOK);

  await page.goto(school.url);
  const framed = new Screen(page.frames()[1]);
  await framed.press('New room');
  await framed.button('Lock').waitFor();
  await framed.press('Step');
  await framed.reaches(1);

  const refusal = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await page.goto(stranger.url);
  await refusal;
  expect(page.frames()[1].url()).not.toContain(CLASSROOM_HOST);
  await page.close();
});
