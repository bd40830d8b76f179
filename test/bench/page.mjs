import { setTimeout } from 'node:timers/promises';
import { CLASSROOM_HOST, launch, RENDERERS } from '../support/chromium.mjs';
import { figure, quantile } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

/** The first ticks are the most crowded. They are played over again, so that a p99 is more than the slowest frame. */
const TICKS = 20;
const RUNS = 5;

/** Adds up the time that the page's callbacks take in each animation frame. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.frameMs = new Map();
  // Software WebGL is slow enough for the board to rest between frames, so only the frames that it draws are counted.
  let drew = true;
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.usesWebGL = true;
    drew = true;
    clear.call(this, mask);
  };
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      drew = !window.usesWebGL;
      callback(now);
      if (drew) window.frameMs.set(now, (window.frameMs.get(now) ?? 0) + performance.now() - start);
    });
}

async function open(browser, server, code) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const session = await page.context().newCDPSession(page);
  const loaded = { bytes: 0, assets: 0 };
  await session.send('Network.enable');
  await session.send('Performance.enable');
  const urls = new Map();
  session.on('Network.requestWillBeSent', ({ requestId, request }) => urls.set(requestId, request.url));
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    loaded.bytes += encodedDataLength;
    if (urls.get(requestId)?.includes('/assets/')) loaded.assets += encodedDataLength;
  });
  await page.addInitScript(timeFrames);
  const load = async () => {
    Object.assign(loaded, { bytes: 0, assets: 0 });
    await page.goto(`${server.url.replace('127.0.0.1', CLASSROOM_HOST)}/r/${code}`);
    await page.locator('.board canvas').waitFor();
    await setTimeout(2000);
    return { ...loaded };
  };
  const scriptMs = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
  const during = async (action) => {
    await page.evaluate(() => window.frameMs.clear());
    const before = await scriptMs();
    await action();
    const allScript = (await scriptMs()) - before;
    return { allScript, frames: await page.evaluate(() => [...window.frameMs.values()]) };
  };
  return { page, load, during };
}

export default async function* () {
  const server = await startProcess();
  for (const [renderer, args] of RENDERERS) {
    const browser = await launch(...args);
    for (const [name, body] of [
      ['Plain', { model: 'plain', preset: 'coexistence' }],
      ['Food Chain', { model: 'food-chain' }],
      ['kelp forest', { model: 'ecosystem', preset: 'kelp-forest' }],
      ['pond', { model: 'ecosystem', preset: 'pond' }],
    ]) {
      const code = await server.create({ ...body, seed: 1 });
      const { page, load, during } = await open(browser, server, code);
      const first = await load();
      const again = await load();
      yield {
        what: `First load of a room, gzipped: ${name}, ${renderer}`,
        ours: `${figure(first.bytes / 1000)} kB; a second visit fetches ${figure(again.assets)} bytes of assets`,
        target: 'under 300 kB, assets cached',
        met: first.bytes < 300_000 && again.assets === 0,
      };
      const viewer = await Viewer.join(server, code);
      const { frames, allScript } = await during(async () => {
        for (let run = 0; run < RUNS; run++) {
          if (run > 0) await viewer.command({ type: 'reset' });
          await viewer.run(TICKS);
        }
      });
      await setTimeout(2500);
      const paused = (await during(() => setTimeout(3000))).frames.length;
      const mean = allScript / frames.length;
      yield {
        what: `Script time a frame, 50×50 ${name}, ${renderer}`,
        ours: `${figure(mean, 1)} ms with all other script shared out; drawing alone p50 ${figure(quantile(frames, 0.5), 1)} ms, p99 ${figure(quantile(frames, 0.99), 1)} ms, slowest ${figure(Math.max(...frames), 1)} ms; ${paused} frames while paused`,
        beside: `${frames.length} frames`,
        target: 'p99 under 8 ms; none while paused',
        met: quantile(frames, 0.99) < 8 && paused === 0,
      };
      await page.close();
    }
    await browser.close();
  }
  await server.stop();
}
