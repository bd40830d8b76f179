import { describe, expect } from 'vitest';
import { plain } from '../../shared/library.ts';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const [BADGER, FOX, RABBIT, GRASS] = plain.species.map(({ tint }) => tint);
const EMPTY = '#f1eedf';

/** Counts the page's animation frames. */
const countFrames = (page) =>
  page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frames_ = 0;
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        window.frames_++;
        callback(now);
      });
  });

/** Lets real frames go by without counting them. */
const framesPass = (page, count) =>
  page.evaluate(async (left) => {
    const before = window.frames_;
    for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
    return window.frames_ - before - left;
  }, count);

describe.each([
  ['with WebGL', [], 'webgl2'],
  ['without WebGL', [NO_WEBGL], '2d'],
])('%s', (_name, args, kind) => {
  const open = useBrowser(...args);

  async function smallBoard(device) {
    const site = await serve();
    const { code } = await site.create({ model: 'plain', grid: 'B0 F0\nR0 G' });
    const screen = await open(site, `/r/${code}`, device, countFrames);
    const topRights = await Promise.all(
      [0, 1, 2, 3].map((square) => screen.centreOf((square >> 1) - 0.25, (square & 1) + 0.43, 2)),
    );
    const shows = (colours) => expect.poll(() => screen.coloursAt(topRights), { interval: 200 }).toEqual(colours);
    await shows([BADGER, FOX, RABBIT, GRASS]);
    return { screen, shows, page: screen.page };
  }

  browserTest('the board shows each tick, and draws nothing while nothing changes', async () => {
    const { screen, shows, page } = await smallBoard();
    expect(await page.locator('.board canvas').evaluate((canvas, type) => Boolean(canvas.getContext(type)), kind)).toBe(
      true,
    );
    await screen.press('Step');
    await shows([EMPTY, EMPTY, RABBIT, GRASS]);
    await page.mouse.move(0, 0);
    await expect.poll(() => framesPass(page, 20)).toBe(0);
  });

  browserTest('an animal is drawn on its own square on a dense screen', async () => {
    const site = await serve();
    const grid = `${'. . . .\n'.repeat(3)}Bi . . .`;
    const { code } = await site.create({ model: 'food-chain', seed: 1, grid });
    const screen = await open(site, `/r/${code}`, PHONE);
    const squares = Array.from({ length: 16 }, (_, square) => square);
    const centres = await Promise.all(squares.map((square) => screen.centreOf(square >> 2, square & 3, 4)));
    const red = (colour) => Number.parseInt(colour.slice(1, 3), 16) > Number.parseInt(colour.slice(3, 5), 16) + 60;
    await expect
      .poll(async () => (await screen.coloursAt(centres)).flatMap((colour, square) => (red(colour) ? [square] : [])))
      .toEqual([12]);
  });

  browserTest('the wheel zooms and a drag pans', async () => {
    const { screen, page } = await smallBoard();
    await screen.use('Settings');
    await screen.unfold('Board');
    await screen.type('Board size', '40');
    await screen.press('Apply and start again', 'Paint', 'Fox');
    const corner = await screen.centreOf(0, 0, 40);
    await page.mouse.click(...corner);
    await screen.press('Close');
    await page.mouse.move(corner[0] - 5, corner[1] - 5);
    await page.mouse.wheel(0, -5000);
    await screen.button('Zoom out').waitFor();
    await page.mouse.click(corner[0] + 30, corner[1] + 30);
    await screen.sees('Row 1, column 1');
    await screen.sees('Fox, age 0');
    await page.mouse.move(480, 400);
    await page.mouse.down();
    await page.mouse.move(180, 400, { steps: 5 });
    await page.mouse.up();
    await page.mouse.click(corner[0] + 30, corner[1] + 30);
    await screen.sees(/Row 1, column [2-9]/);
    await screen.use('Load', 'Sample 3×3');
    await screen.button('Zoom out').waitFor({ state: 'detached' });
  });

  if (kind === 'webgl2') {
    browserTest('the board comes back after a lost context', async () => {
      const { shows, page } = await smallBoard();
      await page.locator('.board canvas').evaluate(async (canvas) => {
        const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const event = (name) =>
          new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
        await Promise.all([event('webglcontextlost'), control.loseContext()]);
        await Promise.all([event('webglcontextrestored'), control.restoreContext()]);
      });
      await shows([BADGER, FOX, RABBIT, GRASS]);
    });
    return;
  }

  browserTest('two fingers zoom, and one paints', async () => {
    const site = await serve();
    const { code } = await site.create({ model: 'plain', grid: 'E '.repeat(20).concat('\n').repeat(20) });
    const screen = await open(site, `/r/${code}`, PHONE);
    await screen.use('Paint', 'Rabbit');
    await screen.touch([await screen.centreOf(2, 3, 20)], [await screen.centreOf(8, 3, 20)]);
    await expect.poll(async () => (await site.get(code)).counts.rabbit).toBe(7);
    expect((await site.get(`${code}/runs/1`)).changes).toHaveLength(1);
    await screen.press('Close');
    await screen.touch(
      ...[20, 40, 70, 110].map((gap) => [
        [195 - gap, 200],
        [195 + gap, 200],
      ]),
    );
    await screen.button('Zoom out').waitFor();
  });

  browserTest.for([
    ['no-preference', true],
    ['reduce', false],
  ])('with motion set to %s, a step of the Food Chain is acted out: %s', async ([reducedMotion, acted]) => {
    const site = await serve();
    const host = await site.host({
      model: 'food-chain',
      seed: 1,
      grid: 'Bi . . . . .\n'.concat('. . . . . .\n'.repeat(5)),
    });
    const screen = await open(site, `/r/${host.code}`, { ...CHROMEBOOK, reducedMotion }, countFrames);
    await screen.page.locator('.board canvas').waitFor();
    await expect.poll(() => framesPass(screen.page, 20)).toBe(0);
    await screen.page.locator('.board canvas').evaluate((canvas) => {
      window.pictures = new Set();
      const look = () => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        window.pictures.add(new Uint32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0));
        requestAnimationFrame(look);
      };
      look();
    });
    await host.step();
    const pictures = () => screen.page.evaluate(() => window.pictures.size);
    await expect.poll(pictures).toBeGreaterThan(1);
    await framesPass(screen.page, 60);
    // Without motion there is the picture before and the picture after, and none between.
    expect((await pictures()) > 2).toBe(acted);
  });
});
