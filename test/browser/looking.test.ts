// Looking is private: nothing here may reach the server.
import { expect } from 'vitest';
import { Random } from '../../shared/models/random.ts';
import { browserTest, CHROMEBOOK, groupsIn, NO_WEBGL, PHONE, recordCommands, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

/** Each is something that a curious person does, by finger or by mouse. */
function habitsOf(screen, byTouch, random) {
  const { page } = screen;
  const between = (least, most) => least + random.below(most - least + 1);
  const any = async (selector) => {
    const found = await page.locator(selector).filter({ visible: true }).all();
    return found[random.below(Math.max(1, found.length))];
  };
  const on = (selector, act) => async () => {
    const target = await any(selector);
    if (target) await act(await screen.middleOf(target), target);
  };
  const tap = (place) => (byTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place));
  const drag = async (from, [across, down]) => {
    if (byTouch) return screen.swipe(from, [across, down]);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(from[0] + across, from[1] + down, { steps: 3 });
    await page.mouse.up();
  };
  const scroll = async (from) => {
    const down = between(60, 120) * (random.percent(50) ? 1 : -1);
    if (byTouch) return screen.swipe(from, [between(-15, 15), down]);
    await page.mouse.move(...from);
    await page.mouse.wheel(between(-30, 30), down);
  };
  const pinch = ([x, y]) =>
    screen.touch(
      ...[15, 30, 50].map((gap) => [
        [x - gap, y],
        [x + gap, y],
      ]),
    );
  return {
    inTool: [
      on('.tool .slider', scroll),
      on('.tool button, .tool .hint', scroll),
      on('.tool input[type=text]:not([readonly]), .tool textarea', async (_, field) => {
        await (byTouch ? field.tap() : field.click());
        await page.keyboard.type('Ben r. n, k[3] ');
        await field.blur();
      }),
      on('.tool summary', (_, summary) => summary.click()),
      on('.board canvas', (place) => drag(place, [between(-60, 60), between(-60, 60)])),
    ],
    anywhere: [
      on('.console .slider, .transport button', scroll),
      on('.plot', tap),
      on('.plot', (place) => drag(place, [between(-100, 100), between(-5, 5)])),
      on('.counts button', tap),
      on('.board canvas', byTouch ? pinch : scroll),
      on('.board canvas', async (from) => {
        const chart = await screen.middleOf('.console');
        await drag(from, [chart[0] - from[0], chart[1] - from[1]]);
      }),
      () => page.keyboard.type('reset now, ok. '),
      () => page.keyboard.press(random.percent(50) ? 'ArrowRight' : 'ArrowLeft'),
    ],
    tap,
  };
}

browserTest.for([
  ['mouse', CHROMEBOOK, 'ecosystem', 1],
  ['touch', PHONE, 'food-chain', 2],
])(
  'by %s, scrolling, hovering, zooming, typing and opening every tool sends no command',
  { timeout: 300_000 },
  async ([how, device, model, seed]) => {
    const site = await serve();
    const host = await site.host({ model, seed });
    await host.skip(20);
    await host.ok('fork');
    const commands = recordCommands(site);
    const screen = await open(site, `/r/${host.code}#host=${host.hostKey}`, device);
    const random = Random.seeded(seed);
    const { inTool, anywhere, tap } = habitsOf(screen, how === 'touch', random);
    const inAnyOrder = async (habits) => {
      for (const left = [...habits]; left.length > 0; ) await left.splice(random.below(left.length), 1)[0]();
    };
    await screen.reaches(20);
    for (const tools of groupsIn(model)) {
      for (const tool of tools) {
        await screen.use(tool);
        await inAnyOrder(inTool);
      }
      await screen.press('Close');
      await inAnyOrder(anywhere);
    }
    await tap(await screen.middleOf('.board canvas'));
    await screen.transfer('paste', 'e');
    await screen.sees('What you pasted has not been opened yet.');
    await screen.transfer('drop', 'F2');
    await screen.sees('board.txt has not been opened yet.');

    // Commands arrive in order, so this one shows both that the record works and that nothing is still on its way.
    await screen.press('Step');
    await screen.reaches(21);
    expect(commands).toEqual([{ type: 'step', from: 20 }]);
  },
);

browserTest('a locked student reads the chart by finger and keyboard, and sees its values alone', async () => {
  const site = await serve();
  const host = await site.host({ model: 'plain', preset: 'coexistence', seed: 1 });
  await host.skip(40);
  await host.ok('lock', { locked: true });
  const rows = (await site.get(`${host.code}/populations.csv`)).trim().split('\n').slice(1);
  const commands = recordCommands(site);
  const screen = await open(site, `/r/${host.code}`, PHONE);
  const shows = async (tick) => {
    await screen.sees(`Reading tick ${tick}, on this screen only.`);
    const counts = await screen.page.locator('.counts b').allTextContents();
    expect([tick, ...counts.map((count) => count.replace(',', ''))].join()).toBe(rows[tick]);
  };
  // The axis on the left is wider than the pictures on the right, which moves the middle tick a little.
  const em = await screen.page.locator('.plot').evaluate((plot) => Number.parseFloat(getComputedStyle(plot).fontSize));
  const [across, down] = await screen.middleOf('.plot');
  const middle = [across + 0.7 * em, down];
  await screen.page.touchscreen.tap(...middle);
  await shows(20);
  await screen.swipe(middle, [-190, 0]);
  await shows(0);
  await screen.field('Read the chart').press('ArrowRight');
  await shows(1);
  expect([await screen.button(/Take everyone/).count(), await screen.tick(), commands]).toEqual([0, 40, []]);
});

browserTest.for(['Undo', 'Take everyone'])(
  'no tap on a phone’s board presses “%s”, though the layout moves under the finger',
  { timeout: 300_000 },
  async (name) => {
    const site = await serve();
    const host = await site.host({ model: 'plain', preset: 'coexistence', seed: 1 });
    await host.skip(10);
    await host.ok('seek', { tick: 8 });
    const commands = recordCommands(site);
    const phone = { ...PHONE, viewport: { width: 390, height: 720 }, deviceScaleFactor: 1 };
    const screen = await open(site, `/r/${host.code}#host=${host.hostKey}`, phone);
    const { page } = screen;
    const offer = page.locator('.now button', { hasText: name });
    await screen.reaches(8);
    const board = await page.locator('.board canvas').boundingBox();
    // The taps are closer together than any button is high or wide.
    const along = (start, length) => Array.from({ length: 10 }, (_, at) => start + 3 + ((length - 6) * at) / 9);
    for (const y of along(board.y, board.height)) {
      for (const x of along(board.x, board.width)) {
        if (name === 'Take everyone') await screen.field('Read the chart').fill('4');
        await offer.waitFor();
        await page.touchscreen.tap(x, y);
        await page.keyboard.press('Escape');
        await page.locator('.tool').waitFor({ state: 'detached' });
      }
    }
    await screen.button('Step').tap();
    await screen.reaches(9);
    expect(commands).toEqual([{ type: 'step', from: 8 }]);
  },
);

browserTest(
  'a button that changes under a press does nothing, and keys and screen readers still press it',
  async () => {
    const site = await serve();
    const host = await site.host();
    const screen = await open(site, `/r/${host.code}#host=${host.hostKey}`);
    const { page } = screen;
    await page.mouse.move(...(await screen.middleOf(screen.button('Lock'))));
    await page.mouse.down();
    await host.ok('lock', { locked: true });
    await screen.button('Unlock').waitFor();
    const commands = recordCommands(site);
    await page.mouse.up();
    await screen.button('Step').press('Enter');
    await screen.reaches(1);
    // Some screen readers send a click that has a count, with no press before it.
    await screen.button('Step').dispatchEvent('click', { detail: 1 });
    await screen.reaches(2);
    expect(commands.map(({ type }) => type)).toEqual(['step', 'step']);
  },
);
