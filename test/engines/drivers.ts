// Firefox and WebKitGTK, each behind the same few actions. Playwright can drive only its own builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { Builder, By } from 'selenium-webdriver';
import { vi } from 'vitest';
import { browserPath, launch } from '../support/chromium.mjs';

const onPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const VIEWPORT = { width: 1366, height: 768 };

/** Puppeteer and Playwright have the same words for these. */
const actionsOf = (browser, page, find) => ({
  go: (url) => page.goto(url),
  run: (script) => page.evaluate(script),
  click: async (xpath) => (await find(xpath)).click(),
  picture: () => page.screenshot(),
  close: () => browser.close(),
});

async function chromium() {
  const browser = await launch();
  const page = await browser.newPage({ viewport: VIEWPORT });
  return actionsOf(browser, page, (xpath) => page.locator(`xpath=${xpath}`).first());
}

async function firefox(executablePath) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: VIEWPORT });
  const page = await browser.newPage();
  return actionsOf(browser, page, (xpath) => page.$(`xpath/${xpath}`));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** It has no headless mode, so it is given a display of its own. */
async function webkit(program) {
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');
  const url = `http://127.0.0.1:${await freePort()}`;
  const service = spawn(program, [`--port=${new URL(url).port}`], {
    env: { ...process.env, DISPLAY: `:${Number(number)}` },
    stdio: 'ignore',
  });
  const stop = () => [service, display].map((child) => child.kill());
  try {
    await vi.waitFor(() => fetch(`${url}/status`), 20_000);
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
    await driver
      .manage()
      .window()
      .setRect({ width: VIEWPORT.width, height: VIEWPORT.height + 50 });
    return {
      go: (address) => driver.get(address),
      run: (script) => driver.executeScript(`return ${script}`),
      click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
      picture: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = [
  { name: 'Chromium', program: browserPath, start: chromium },
  { name: 'Firefox', program: onPath('firefox-esr', 'firefox'), start: firefox },
  { name: 'WebKit', program: onPath('Xvfb') && onPath('WebKitWebDriver'), start: webkit },
];
