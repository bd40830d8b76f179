// The single file, opened from a disk.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ecosystem, writeGrid } from '../../shared/library.ts';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, Screen, useBrowser } from '../support/browser.ts';
import { faultsAt } from '../support/layout.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);
const BUILT = resolve('dist/wildlife.html');

/** Any request to a network fails the test. */
const openFile = (file = BUILT, device = CHROMEBOOK, prepare) => {
  const url = pathToFileURL(file).href;
  return open({ url }, url, device, prepare);
};

async function choose(screen, button, contents) {
  const [chooser] = await Promise.all([screen.page.waitForEvent('filechooser'), screen.press(button)]);
  await chooser.setFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

/** Runs in the page, and puts back what a sample holds of `localStorage` and of IndexedDB's version 1. */
function restoreBrowserStorage({ local, classes, records }) {
  Object.assign(localStorage, local);
  const request = indexedDB.open('wildlife', 1);
  request.onupgradeneeded = () => {
    const classStore = request.result.createObjectStore('classes', { keyPath: 'code' });
    const recordStore = request.result.createObjectStore('records');
    for (const one of classes) classStore.put(one);
    for (const [code, key, base64] of records)
      recordStore.put({ key, value: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) }, [code, key]);
  };
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result.close());
  });
}

test('the server offers the file that the build wrote, which is at most 1.5 MB', async () => {
  const response = await fetch(`${(await serve()).url}/wildlife.html`);
  expect(await response.text()).toBe(readFileSync(BUILT, 'utf8'));
  expect(statSync(BUILT).size).toBeLessThanOrEqual(1_500_000);
});

browserTest('one person plays, rewinds, edits a web and experiments, and sees nothing that needs others', async () => {
  const screen = await openFile();
  await screen.press(/^World/, /^Kelp forest/, 'Step', 'Step', 'Step');
  await screen.reaches(3);
  await screen.field('Read the chart').fill('1');
  await screen.press('Go to tick 1');
  await screen.reaches(1);
  await screen.page.locator('.board canvas').click();
  await screen.page.getByTestId('explanation').waitFor();

  const seen = [];
  for (const tool of [
    'Why?',
    'Be one',
    'Rules',
    'Web',
    'Settings',
    'Disturb',
    'Load',
    'Graph',
    'Luck?',
    'Runs',
    'Files',
    'Experiment',
  ]) {
    await screen.use(tool);
    seen.push(await screen.page.locator('body').ariaSnapshot());
  }
  await screen.field('Runs of each').fill('2');
  await screen.field('Ticks in a run').fill('10');
  await screen.press('Run it');
  await screen.sees('Tap a dot');
  seen.push(await screen.page.locator('body').ariaSnapshot());
  expect(
    seen.join('\n').match(/.*\b(class|host|team|projector|room|links? to|server|offline)\b.*|.*for everyone.*/gi),
  ).toBeNull();
  await screen.expectAccessible('alone');

  await screen.use('Web', 'Balance it');
  await screen.page.getByText(/species survived in the tests/).waitFor({ timeout: 100_000 });
  expect(
    await faultsAt(
      screen,
      [
        [320, 568],
        [390, 844],
        [1024, 640],
        [1920, 1080],
      ],
      'alone',
    ),
  ).toEqual([]);
});

browserTest('work outlasts a reload, and a second tab takes it over without damage', async () => {
  const first = await openFile();
  await first.press('Step', 'Step');
  await first.reaches(2);
  await first.page.reload();
  await first.reaches(2);
  await first.press('Play');
  await expect.poll(() => first.tick()).toBeGreaterThan(4);

  const second = new Screen(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await first.sees('This is open in another tab');
  await second.press('Pause');
  await second.sees('Paused');
  await second.use('Files');
  const board = await second.download('Board (text)');
  const tick = await second.tick();
  await first.press('Use it here');
  await second.sees('This is open in another tab');
  await first.reaches(tick);
  await first.use('Files');
  expect(await first.download('Board (text)')).toEqual(board);
});

browserTest('work that a released single file stored in IndexedDB opens whole', async () => {
  const sample = JSON.parse(readFileSync(new URL('formats/indexeddb-1.json', import.meta.url), 'utf8'));
  const blank = join(scratchFolder(), 'blank.html');
  writeFileSync(blank, '');
  const screen = await openFile(BUILT, CHROMEBOOK, async (page) => {
    // All pages on the disk share their storage.
    await page.goto(pathToFileURL(blank).href);
    await page.evaluate(restoreBrowserStorage, sample);
  });
  await screen.press('Your work', /^Open Why did the foxes die/);
  await screen.press('Yes, that is me');
  await screen.signIn('Ana');
  await screen.page.getByRole('button', { name: 'A badger', pressed: true }).waitFor();
  await screen.press('Your work', 'Open Opened from a file');
  await screen.reaches(sample.tick);
  await screen.use('Files');
  expect(String(await screen.download('Board (text)'))).toBe(sample.board);
  expect(String(await screen.download(/^Populations.*CSV/)).replace(/^\ufeff|\r/g, '')).toBe(sample.populations);
});

browserTest('where storage is blocked it says so, still opens a lesson, and offers a download', async () => {
  // Inside the worker, as a browser does.
  const blocked = (page) =>
    page.addInitScript(() => {
      const block = 'indexedDB.open = () => { throw new DOMException("", "SecurityError") };';
      window.Blob = class extends Blob {
        constructor(parts, options) {
          super(options?.type === 'text/javascript' ? [block, ...parts] : parts, options);
        }
      };
      Object.defineProperty(window, 'localStorage', { get: () => indexedDB.cmp() });
    });
  const screen = await openFile(BUILT, PHONE, blocked);
  await screen.sees('This browser blocks storage, so nothing is saved.');
  await screen.press('Step');
  await screen.reaches(1);
  expect(JSON.parse(await screen.download('Download'))).toMatchObject({ format: 'wildlife-run', ticks: 1 });
  await screen.press('Lessons', /^Why did the foxes die/, 'Do this lesson');
  await screen.signIn('Ana');
  await screen.press('A badger');
  await screen.sees('Saved.');
  await screen.press('Your work', 'Open Free play');
  await screen.reaches(1);
});

browserTest('a run and a world go from a server to the file and back, and give the same board', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'pond', seed: 5 });
  await host.skip(20);
  const screen = await openFile();
  await screen.use('Files');
  await choose(screen, 'Choose a run file', await (await fetch(`${site.url}/api/rooms/${host.code}/runs/1`)).text());
  await screen.reaches(20);
  await screen.press('Step');
  await screen.reaches(21);
  await screen.use('Files');
  const world = ecosystem.start({ preset: 'pond', seed: 5 });
  for (let tick = 0; tick < 21; tick++) world.step();
  expect(String(await screen.download('Board (text)'))).toBe(writeGrid(world.grid()));
  const back = await site.host(JSON.parse(await screen.download('Whole run (file)')));
  await back.ok('seek', { tick: 21 });
  expect(writeGrid(back.frame.world.grid())).toBe(writeGrid(world.grid()));

  await screen.use('Web');
  await screen.unfold('This world as a file');
  expect((await site.host(JSON.parse(await screen.download('Download the world')))).frame.model.name).toBe('Pond');
  await screen.press('Your work');
  await screen.page.getByRole('dialog').getByRole('button', { name: 'Delete Opened from a file' }).click();
  await screen.press('Yes, do it');
  await screen.reaches(0);
  await screen.page.getByText('Opened from a file').waitFor({ state: 'detached' });
});

browserTest(
  'a teacher’s copy opens at their lesson, keeps its text as text, and gives a report to hand in',
  async () => {
    const nasty = '</script><script>document.title = "$& run"</script><!-- <b>bold</b>';
    const step = {
      instruction: nasty,
      notes: 'Only for the teacher',
      world: { model: 'ecosystem', preset: 'kelp-forest' },
    };
    const steps = [
      { ...step, title: 'Be one', speed: 10, round: { species: ['otter'], ticks: 5, dealt: true } },
      { ...step, title: 'Predict', speed: 30, questions: [{ kind: 'number', prompt: 'How many?', ticks: 10 }] },
    ];
    const teacher = await open(await serve(), '/');
    await teacher.press('Lessons');
    await choose(
      teacher,
      'Open a lesson file',
      JSON.stringify({ format: 'wildlife-lesson', version: 1, title: 'Home', steps }),
    );
    const copy = join(scratchFolder(), 'homework.html');
    writeFileSync(copy, await teacher.download('Download as homework'));
    expect(readFileSync(copy, 'utf8')).not.toContain('Only for the teacher');

    const student = await openFile(copy, PHONE);
    await student.sees('Your otter');
    await student.press('Go up', 'Play');
    await student.sees('Your life story');
    await student.inTask();
    await student.sees(nasty);
    await student.press('Next');
    await student.signIn('Student 7');
    await student.page.getByRole('textbox', { name: 'How many?' }).fill('12');
    await student.press('Save', 'Keep this answer, and test it');
    await student.reaches(10);
    // As from somebody else's address bar.
    await student.page.goto(`${pathToFileURL(copy)}?at=/r/CDFHJK-1`);
    await student.reaches(10);
    await student.inTask('See my answers');
    expect(String(await student.download('Save my report'))).toMatch(/Student 7[\s\S]*How many\?[\s\S]*12/);
    expect(await student.page.title()).toBe('Home · Wildlife');

    // The next child opens another copy of the file on the same device.
    const second = join(scratchFolder(), 'homework (1).html');
    writeFileSync(second, readFileSync(copy));
    const next = new Screen(await student.page.context().newPage());
    await student.page.close();
    await next.page.goto(pathToFileURL(second).href);
    await next.sees('Are you still Student 7?');
    await next.press('I am someone else');
    await next.sees('Your otter');
    await next.inTask('Next');
    await next.signIn('Student 8');
    expect(await next.page.getByRole('textbox', { name: 'How many?' }).inputValue()).toBe('');
    await next.page.getByText('Not you?').click();
    await next.press('I am someone else');
    await next.sees('Your otter');
    await next.inTask('Next');
    await next.signIn('student 7');
    await next.reaches(10);
    await next.inTask();
    await next.sees('Your answer 12');
  },
);
