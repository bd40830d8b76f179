// A short form of the browser tests, in each engine.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ecosystem, foodChain, plain, writeGrid } from '../../shared/library.ts';
import { serve } from '../support/server.ts';
import { ENGINES } from './drivers.ts';

const TICKS = 200;
const PINNED = [
  [plain, 'coexistence'],
  [foodChain, 'living'],
  [ecosystem, 'pocket-mice'],
  [ecosystem, 'finches'],
  [ecosystem, 'pond'],
];

describe.each(ENGINES)('in $name', ({ program, start }) => {
  const engineTest = test.skipIf(!program);
  let browser = null;
  beforeAll(async () => {
    if (program) browser = await start(program);
  });
  afterAll(() => browser?.close());

  const sees = (text) => expect.poll(() => browser.run('document.body.innerText')).toContain(text);
  const tick = async () => Number(await browser.run('document.querySelector("[data-testid=tick]")?.textContent ?? -1'));

  async function press(...names) {
    for (const name of names) {
      const xpath = `//button[not(@disabled)][starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`;
      await expect
        .poll(() => browser.run(`document.evaluate(${JSON.stringify(xpath)}, document, null, 3).booleanValue`))
        .toBe(true);
      await browser.click(xpath);
    }
  }

  /** How many colours a grid of points on the board has, in a screenshot. */
  const colours = async () =>
    browser.run(`new Promise((done) => {
      const image = Object.assign(new Image(), { src: 'data:image/png;base64,${Buffer.from(await browser.picture()).toString('base64')}' });
      image.onload = () => {
        const pen = Object.assign(document.createElement('canvas'), { width: 64, height: 64 }).getContext('2d');
        const { x, y, width } = document.querySelector('.board canvas').getBoundingClientRect();
        pen.drawImage(image, x + width / 4, y + width / 4, width / 2, width / 2, 0, 0, 64, 64);
        done(new Set(new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer)).size);
      };
    })`);

  engineTest('a student joins, plays, steers an animal and answers', async () => {
    const site = await serve();
    const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest', seed: 7 });
    await browser.go(`${site.url}/r/${host.code}`);
    await press('Play');
    await expect.poll(tick).toBeGreaterThan(1);
    await expect.poll(colours).toBeGreaterThan(20);
    await press('Pause');
    await sees('Paused');

    await host.ok('round', { species: ['otter'], ticks: 10, dealt: true });
    await press('Go up');
    const run = async () => (await fetch(`${site.url}/api/rooms/${host.code}/runs/1`)).json();
    await expect.poll(() => browser.run('document.querySelector(".pad [aria-pressed=true]") !== null')).toBe(true);
    // Commands from one screen are taken in order, so this is answered after the steering.
    await browser.run('dispatchEvent(new KeyboardEvent("keydown", { key: "." }))');
    await expect.poll(async () => (await run()).changes.map(({ type }) => type)).toContain('steer');

    const { question } = await host.ok('ask', {
      question: { kind: 'choice', prompt: 'Which?', options: ['Kelp', 'Sunlight'] },
    });
    await sees('Your name');
    await browser.run(`(() => {
      const field = document.querySelector('.sign-in input');
      field.value = 'Ana';
      field.dispatchEvent(new Event('input', { bubbles: true }));
    })()`);
    await press('Sign in');
    await press('Sunlight');
    await expect.poll(() => host.view.answered[question]).toBe(1);
  });

  engineTest('the single file gives Node’s board for a pinned seed of each model, and keeps its work', async () => {
    const file = pathToFileURL(resolve('dist/wildlife.html')).href;
    await browser.go(file);
    await sees('It is saved in this browser');
    for (const [model, preset] of PINNED) {
      const site = await serve();
      const host = await site.host({ model: model.id, preset, seed: 7 });
      const run = { ...(await (await fetch(`${site.url}/api/rooms/${host.code}/runs/1`)).json()), ticks: TICKS };
      await browser.run(`(() => {
        const drop = Object.assign(new Event('drop'), { dataTransfer: { files: [new File([${JSON.stringify(JSON.stringify(run))}], 'run.json')] } });
        dispatchEvent(drop);
        URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), 'about:blank');
        HTMLAnchorElement.prototype.click = () => {};
      })()`);
      await press('Open it');
      await expect.poll(tick).toBe(TICKS);
      await press('Evidence', 'Files', 'Board (text)');
      const world = model.start({ preset, seed: 7 });
      for (let step = 0; step < TICKS; step++) world.step();
      await expect.poll(() => browser.run('window.saved')).toBe(writeGrid(world.grid()));
      await browser.go(await browser.run('location.href'));
      await expect.poll(tick).toBe(TICKS);
      await press('Step back');
      await expect.poll(tick).toBe(TICKS - 1);
    }
    await press('Evidence', 'Luck?');
    await sees('ticks each');
    await browser.run(`(() => {
      const field = document.querySelector('.tool input.number');
      field.value = '2';
      field.dispatchEvent(new Event('input'));
    })()`);
    await press('Try it 100 more times');
    await sees('That was not chance');
  });
});
