import { describe, expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { hostAt } from '../support/site.ts';

const open = useBrowser(NO_WEBGL);
const CHANGES = 4;

/**
 * Makes each animation frame last 16 ms by the page's clock, so that the machine's speed does not matter.
 * `window.betweenFrames` is told the time of the frame that has ended, before anything draws the next.
 */
const steadyFrames = (page) =>
  page.addInitScript(() => {
    const request = requestAnimationFrame;
    let [real, steady] = [0, 0];
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        if (now !== real) {
          window.betweenFrames?.(steady);
          [real, steady] = [now, steady + 16];
        }
        callback(steady);
      });
  });

/**
 * The times at which large changes begin. A change begins when the picture has stood still for `rest` frames, and is
 * large once the middles of a tenth of the squares differ from what they were.
 */
const changesOf = (page, size, rest) =>
  page.locator('.board canvas').evaluate(
    async (canvas, [wanted, across, leastRest]) => {
      const { width } = canvas;
      const middle = (line) => Math.floor(((line + 0.5) * width) / across);
      const look = () => {
        const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, width, width).data.buffer);
        return Array.from(
          { length: across ** 2 },
          (_, at) => pixels[middle(Math.floor(at / across)) * width + middle(at % across)],
        );
      };
      const difference = (one, other) => one.filter((pixel, at) => pixel !== other[at]).length / one.length;
      const times = [];
      let [before, still, change] = [look(), 0, null];
      window.betweenFrames = (now) => {
        const picture = look();
        const changed = difference(picture, before) > 0;
        if (changed && still >= leastRest) change = { start: now, from: before };
        if (change && difference(picture, change.from) >= 0.1) {
          times.push(change.start);
          change = null;
        }
        [before, still] = [picture, changed ? 0 : still + 1];
      };
      while (times.length < wanted) await new Promise(requestAnimationFrame);
      return times;
    },
    [CHANGES, size, rest],
  );

/** The most large changes in any one second, while `disturb` is called again and again. */
async function peakOf(body, reducedMotion, disturb) {
  const site = await serve();
  const host = await hostAt(site, body, 100);
  await host.ok('onSettle', { choice: 'continue' });
  const { page } = await open(site, `/r/${host.code}`, { ...CHROMEBOOK, reducedMotion }, steadyFrames);
  await page.locator('.board canvas').waitFor();
  let times = null;
  // Without animation, every frame that differs is a change of its own.
  const watching = changesOf(page, host.frame.world.size, reducedMotion === 'reduce' ? 0 : 2).then((found) => {
    times = found;
  });
  for (let turn = 0; !times; turn++) {
    await disturb({ host, page, turn });
    await Promise.race([watching, page.evaluate(() => new Promise(requestAnimationFrame))]);
  }
  return Math.max(...times.map((start) => times.filter((time) => time >= start && time < start + 1000).length));
}

const playAt =
  (ticksPerSecond) =>
  async ({ host, turn }) => {
    if (turn > 0) return;
    await host.ok('speed', { ticksPerSecond });
    await host.ok('play');
  };

const DISTURBANCES = {
  seeks: ({ host, turn }) => host.ok('seek', { tick: (turn * 37) % 100 }),
  resets: ({ host, turn }) => (turn % 2 ? host.step() : host.ok('reset')),
  'a held Step key': ({ page }) => page.keyboard.down('.'),
};

describe.each([
  { model: 'plain', seed: 7 },
  { model: 'food-chain', preset: 'living', seed: 7 },
  { model: 'ecosystem', preset: 'kelp-forest', seed: 7 },
])('in its worst second, $model', (body) => {
  browserTest.for([4, 30])('changes fewer than three times at %i ticks a second', async (speed) => {
    expect(await peakOf(body, 'no-preference', playAt(speed))).toBeLessThan(3);
  });

  browserTest('changes once while playing with reduced motion', async () => {
    expect(await peakOf(body, 'reduce', playAt(30))).toBe(1);
  });

  browserTest.for(Object.keys(DISTURBANCES))('changes fewer than three times under %s', async (name) => {
    expect(await peakOf(body, 'reduce', DISTURBANCES[name])).toBeLessThan(3);
  });
});

browserTest('switching models changes the board fewer than three times in its worst second', async () => {
  const swap = ({ host, turn }) => host.ok('model', { model: turn % 2 ? 'plain' : 'food-chain' });
  expect(await peakOf({ model: 'plain', seed: 7 }, 'reduce', swap)).toBeLessThan(3);
});
