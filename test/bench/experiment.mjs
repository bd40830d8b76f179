// A student's experiment in the page, while their room plays.
import { CLASSROOM_HOST, launch } from '../support/chromium.mjs';
import { figure, quantile } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

export default async function* () {
  const [server, browser] = [await startProcess(), await launch('--disable-3d-apis')];
  const code = await server.create({ model: 'ecosystem', preset: 'kelp-forest', seed: 1 });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${server.url.replace('127.0.0.1', CLASSROOM_HOST)}/r/${code}`);
  for (const name of ['Evidence', 'Experiment']) await page.getByRole('button', { name, exact: true }).click();
  await page.getByLabel('From', { exact: true }).fill('0');
  await page.getByLabel('To', { exact: true }).fill('100');
  await (await Viewer.join(server, code)).command({ type: 'play' });
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (now) => window.frameTimes.push(now) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  const started = performance.now();
  await page.getByRole('button', { name: 'Run it' }).click();
  await page.getByRole('button', { name: 'Send to the class’s plot' }).waitFor();
  const seconds = (performance.now() - started) / 1000;
  const gaps = await page.evaluate(() => window.frameTimes.slice(1).map((now, at) => now - window.frameTimes[at]));
  yield {
    what: 'Five settings of 20 runs of the kelp forest, 300 ticks each',
    ours: `${figure(seconds, 1)} s; between frames p50 ${figure(quantile(gaps, 0.5))} ms, p99 ${figure(quantile(gaps, 0.99))} ms`,
    target: 'under 5 s',
    met: seconds < 5,
  };
  await browser.close();
  await server.stop();
}
