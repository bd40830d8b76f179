import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { browserPath, CLASSROOM_HOST, launch } from './chromium.mjs';

export const browserTest = test.skipIf(!browserPath);

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const CHROMEBOOK = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const GROUPS = {
  Lesson: ['Progress', 'Ask', 'Marks', 'Answers', 'Write'],
  Explore: ['Why?', 'Genes', 'Be one', 'Energy', 'Rules'],
  Change: ['Settings', 'Disturb', 'Paint', 'Load'],
  Web: ['Web'],
  Evidence: ['Graph', 'Experiment', 'Luck?', 'Runs', 'Files'],
  Class: ['Teams', 'People', 'Students', 'Activity', 'Room'],
};

export const groupsIn = (model) =>
  Object.values(GROUPS)
    .map((tools) =>
      tools.filter(
        (tool) =>
          !/Write|Progress|Genes/.test(tool) &&
          (tool !== 'Be one' || model !== 'plain') &&
          (model === 'ecosystem' || !/Energy|Web/.test(tool)),
      ),
    )
    .filter(({ length }) => length > 0);

/** One person's screen. */
export class Screen {
  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async press(...names) {
    for (const name of names) await this.button(name).first().click();
  }

  /** Opens a tool, and presses things in it. */
  async use(tool, ...names) {
    const group = this.button(Object.keys(GROUPS).find((name) => GROUPS[name].includes(tool)));
    if ((await group.getAttribute('aria-expanded')) === 'false') await group.click();
    if (tool !== 'Web') await this.press(tool);
    await expect.poll(() => this.page.locator('.spinner').count()).toBe(0);
    await this.press(...names);
  }

  /** Opens the answers, if this is a phone on which they are closed, and presses things in the task. */
  async inTask(...names) {
    await this.page.locator('.task-whole .task, .task-answers .task').waitFor();
    const closed = this.page.locator('.task-answers .task-line[aria-expanded=false]');
    if (await closed.count()) await closed.click();
    await this.press(...names);
  }

  /** Chooses what the projector shows. */
  project(shows) {
    return this.page.locator('.content-menu select').selectOption(shows);
  }

  /** Gives a name, as a student must before their first answer. It works in any language. */
  async signIn(name) {
    const field = this.page.locator('.sign-in input').last();
    const closed = this.page.locator('.task-answers .task-line[aria-expanded=false]');
    await field.or(closed).first().waitFor();
    if (!(await field.count())) await closed.click();
    await field.fill(name);
    await field.press('Enter');
    await this.page.locator('.sign-in').first().waitFor({ state: 'detached' });
  }

  flip(name) {
    return this.page.getByRole('switch', { name }).click();
  }

  async goTo(tick) {
    await this.field('Read the chart').fill(String(tick));
    await this.press(`Take everyone to tick ${tick}`);
  }

  /** Fingers on the glass: each moment is the places of all of them. */
  async touch(...moments) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    for (const [at, points] of moments.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await this.session.send('Input.dispatchTouchEvent', { type: at ? 'touchMove' : 'touchStart', touchPoints });
    }
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  swipe([x, y], [across, down]) {
    return this.touch(...[0, 1, 2, 3, 4].map((step) => [[x + (across * step) / 4, y + (down * step) / 4]]));
  }

  async middleOf(target) {
    const locator = typeof target === 'string' ? this.page.locator(target).first() : target;
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Drops a file on the page, or pastes text on it. */
  transfer(type, text) {
    return this.page.evaluate(
      ([name, contents]) => {
        const data = new DataTransfer();
        if (name === 'drop') data.items.add(new File([contents], 'board.txt'));
        else data.setData('text', contents);
        dispatchEvent(
          name === 'drop'
            ? new DragEvent(name, { dataTransfer: data })
            : new ClipboardEvent(name, { clipboardData: data }),
        );
      },
      [type, text],
    );
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async type(label, text) {
    await this.field(label).fill(text);
    await this.page.keyboard.press('Enter');
  }

  unfold(group) {
    return this.page.locator('summary').getByText(group, { exact: true }).click();
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async tick() {
    return Number(await this.page.getByTestId('tick').textContent());
  }

  reaches(tick) {
    return expect.poll(() => this.tick()).toBe(tick);
  }

  /** The middle of a square of the whole board, on the screen. */
  async centreOf(row, col, size) {
    const canvas = this.page.locator('.board canvas');
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width } = await canvas.boundingBox();
    return [x + ((col + 0.5) * width) / size, y + ((row + 0.5) * width) / size];
  }

  /** The colour that the screen really shows at each of some points. */
  async coloursAt(points) {
    const picture = (await this.page.screenshot({ scale: 'css' })).toString('base64');
    return this.page.evaluate(
      async ([data, places]) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
        await image.decode();
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        return places.map(
          ([x, y]) =>
            `#${[...pen.getImageData(x, y, 1, 1).data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`,
        );
      },
      [picture, points],
    );
  }

  /** Presses a button that asks for a file, and gives it one with these contents. */
  async choose(button, contents) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(button)]);
    await chooser.setFiles({ name: 'chosen', mimeType: 'application/octet-stream', buffer: contents });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }

  async expectAccessible(view) {
    const { violations } = await new AxeBuilder({ page: this.page })
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
      .analyze();
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`),
      view,
    ).toEqual([]);
  }
}

/**
 * Starts Chromium for a file's tests, and returns the way to open a page in it as a new person, over plain http.
 * A test fails if its page throws, breaks the content security policy, or asks another origin for anything.
 */
export function useBrowser(...args) {
  let browser = null;
  beforeAll(async () => {
    if (browserPath) browser = await launch(...args);
  });
  afterAll(() => browser?.close());

  return async (site, path, device = CHROMEBOOK, prepare = async () => {}) => {
    // A whole address is opened as it is, as on the computer that runs the server.
    const origin = path.startsWith('http:') ? new URL(path).origin : site.url.replace('127.0.0.1', CLASSROOM_HOST);
    const context = await browser.newContext(device);
    context.setDefaultTimeout(30_000);
    const problems = [];
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()),
    );
    context.on(
      'request',
      (request) =>
        request.url().startsWith('http') && !request.url().startsWith(origin) && problems.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });
    const page = await context.newPage();
    await prepare(page);
    await page.goto(new URL(path, origin).href);
    return new Screen(page);
  };
}

/** Software WebGL is slow, so only the tests that are about drawing use it. */
export const NO_WEBGL = '--disable-3d-apis';

/** Everything that would change a room, as the server receives it from here on. */
export function recordCommands({ server }) {
  const commands = [];
  const listen = (socket) => socket.on('command', ({ command }) => commands.push(command));
  for (const socket of server.io.sockets.sockets.values()) listen(socket);
  server.io.on('connection', listen);
  server.io.httpServer.prependListener('request', ({ method, url }) => {
    if (method !== 'GET' && url.includes('/rooms')) commands.push({ method, url });
  });
  return commands;
}
