// A student's keys and taps on a slow Chromebook, while the pond plays.
import { setTimeout } from 'node:timers/promises';
import { CLASSROOM_HOST, launch, RENDERERS } from '../support/chromium.mjs';
import { figure, quantile } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const SLOWED = 4;
const SENTENCE = 'The herons eat the fish, so there are more shrimp and less algae. ';
const TAPS = 100;
/** The Event Timing API reports nothing quicker than this. */
const QUICKEST_MS = 16;

/** Notes how long each key or tap takes to show, from the input to the next painted frame. */
function timeInteractions(durationThreshold) {
  window.interactionMs = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries())
      if (interactionId)
        window.interactionMs.set(interactionId, Math.max(duration, window.interactionMs.get(interactionId) ?? 0));
  }).observe({ type: 'event', durationThreshold });
}

/** Does each action after an uneven pause, so that they fall on every part of a tick, and returns their delays. */
async function delaysOf(page, actions) {
  await page.evaluate(() => window.interactionMs.clear());
  for (const [at, action] of actions.entries()) {
    await action();
    await setTimeout(150 + ((at * 37) % 100));
  }
  await setTimeout(1000);
  const reported = await page.evaluate(() => [...window.interactionMs.values()]);
  return actions.map((_, at) => reported[at] ?? QUICKEST_MS);
}

export default async function* () {
  const server = await startProcess();
  for (const [renderer, args] of RENDERERS) {
    const browser = await launch(...args);
    const { code, hostKey } = await server.post({ model: 'ecosystem', preset: 'pond', seed: 1 });
    const host = await Viewer.join(server, code, { hostKey });
    await host.command({ type: 'ask', question: { kind: 'choice', prompt: 'More?', options: ['Yes', 'No'] } });
    await host.command({ type: 'ask', question: { kind: 'text', prompt: 'Why?' } });
    const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, hasTouch: true });
    await page.addInitScript(timeInteractions, QUICKEST_MS);
    await page.goto(`${server.url.replace('127.0.0.1', CLASSROOM_HOST)}/r/${code}`);
    await page.getByLabel('Your name').fill('Student');
    await page.keyboard.press('Enter');
    const middles = [];
    for (const name of ['Yes', 'No']) {
      const button = page.getByRole('button', { name, exact: true });
      await button.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await button.boundingBox();
      middles.push([x + width / 2, y + height / 2]);
    }
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWED });
    await host.command({ type: 'play' });
    await setTimeout(2000);

    const taps = await delaysOf(
      page,
      Array.from({ length: TAPS }, (_, at) => () => page.touchscreen.tap(...middles[at % 2])),
    );
    await page.getByRole('textbox', { name: 'Why?' }).focus();
    const keys = await delaysOf(
      page,
      [...SENTENCE].map((key) => () => page.keyboard.press(key)),
    );
    for (const [what, delays] of Object.entries({ tap: taps, key: keys }))
      yield {
        what: `A ${what} while the pond plays, with the CPU slowed ${SLOWED} times, ${renderer}`,
        ours: `p50 ${figure(quantile(delays, 0.5))} ms, p95 ${figure(quantile(delays, 0.95))} ms`,
        beside: `${delays.length} of them`,
        target: 'p95 within 100 ms',
        met: quantile(delays, 0.95) <= 100,
      };
    await host.command({ type: 'pause' });
    await browser.close();
  }
  await server.stop();
}
