// One class through three days of the unit, by the pages alone, as a teacher who has read only the README would take it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { browserTest, NO_WEBGL, PHONE, PROJECTOR, Screen, useBrowser } from '../support/browser.ts';
import { snap } from '../support/pictures.ts';
import { serveApart } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

const open = useBrowser(NO_WEBGL);

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const CHROMEBOOK = { viewport: { width: 1366, height: 650 } };
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };

const ROSTER = 'Last name\tFirst name\tStudent ID\nLópez\tAna\t0071\nOde\tBen\t0072\nWu\tCy\t0073\n';
const SUNLIGHT = 'From sunlight, through kelp and urchins';
const CLAIM = 'Why do otters matter to kelp? Give a claim, your evidence and your reasoning.';
const COMMENT = 'Now give the two means.';

const startWildlife = (dataDir, port = 0) => serveApart(['--port', String(port), '--data-dir', dataDir]);
const teachersPage = ({ page }) => page.goto(new URL('/teacher', page.url()).href);
const gradebookOf = async ({ page }) => (await page.locator('.gradebook tbody tr').allInnerTexts()).map(oneLine);
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

async function sketch(student, button) {
  await student.inTask();
  const [x, y] = await student.middleOf('.sketch');
  if (student.page.viewportSize().width < 500) await student.swipe([x, y], [100, 30]);
  else await student.page.mouse.click(x, y);
  await student.press(button);
}

async function claim(student, text, button = 'Send') {
  await student.inTask();
  await student.page.getByRole('textbox', { name: 'Claim', exact: true }).fill(text);
  await student.page.getByRole('region', { name: CLAIM }).getByRole('button', { name: button, exact: true }).click();
}

async function setUpClass(teacher) {
  await teacher.type('A new class, such as Period 2', 'Period 2');
  await teacher.download('Download it');
  await teacher.page.getByRole('link', { name: '0 students' }).click();
  await teacher.press('Paste a roster');
  await teacher.page.locator('dialog textarea').fill(ROSTER);
  await snap('0-roster', { teacher });
  await teacher.press('Save 3 students', 'Details of Ana López');
  await snap('0-students', { teacher });
  const [card] = (await teacher.page.locator('.tool').innerText()).match(/\b\w{4}-\w{4}\b/);
  return { code: await teacher.page.getByTestId('room-code').textContent(), card };
}

async function openProjector(teacher) {
  const [page] = await Promise.all([
    teacher.page.context().waitForEvent('page'),
    teacher.page.getByRole('link', { name: 'Projector' }).click(),
  ]);
  await page.setViewportSize(PROJECTOR.viewport);
  return new Screen(page);
}

async function teachOtters(everyone) {
  const { teacher, projector, ana, ben } = everyone;
  await teacher.press('Play');
  await ana.inTask(SUNLIGHT);
  await ben.inTask('From the water');
  await ben.sees('You have one more try');
  await ben.press(SUNLIGHT);
  await teacher.sees('2 of 2 answered');
  await expect.poll(() => teacher.tick()).toBeGreaterThan(0);
  await snap('1-round', everyone);

  await teacher.press('Next', 'Yes, do it');
  for (const student of [ana, ben]) await sketch(student, 'Send');
  await teacher.sees('2 of 2 answered');
  await teacher.press('Reveal and run');
  await teacher.field('Speed').fill('9');
  await expect.poll(() => projector.tick(), { timeout: 90_000 }).toBe(400);
  await snap('1-revealed', everyone);

  await teacher.press('Next');
  await teacher.use('Teams', 'Make teams');
  await ana.press('Release 20 otters', 'Otters');
  await ben.inTask('Neither');
  await snap('1-teams', everyone);

  await teacher.press('Next');
  for (const student of [ana, ben]) await student.button('Your board').waitFor();
  await ana.reaches(400);
  await ana.press('Before and after');
  const mean = ana.page.getByRole('textbox', { name: 'What was the mean after tick 200?' });
  await mean.focus();
  await ana.page
    .getByRole('row', { name: /^Kelp After/ })
    .locator('.measured')
    .first()
    .click();
  await mean.press('Enter');
  await ana.sees('That is right.');
  await claim(ana, 'Otters eat the urchins that eat kelp.');
  await claim(ben, 'They are cute.');
  await teacher.page.locator('.question', { hasText: CLAIM }).getByText('2 of 2 answered').waitFor();
  await snap('1-evidence', everyone);
}

/** The absent student does the lesson with no network, and this returns the report that they send in. */
async function doHomework(homework) {
  const file = join(scratchFolder(), 'otters.html');
  writeFileSync(file, homework);
  const url = pathToFileURL(file).href;
  const cy = await open({ url }, url, { ...CHROMEBOOK, offline: true });
  await cy.signIn('cy wu');
  await cy.press(SUNLIGHT, 'Next');
  await sketch(cy, 'Save');
  await cy.press('Keep this answer, and test it');
  await expect.poll(() => cy.tick(), { timeout: 90_000 }).toBe(400);
  await cy.press('Next', 'Otters', 'Next');
  await claim(cy, 'Without otters, the urchins ate the kelp.', 'Save');
  await cy.press('See my answers');
  await snap('2-homework', { cy });
  const report = await cy.download('Save my report');
  await cy.page.close();
  return report;
}

async function markThatEvening(teacher) {
  await teacher.press('Finish', 'Yes, do it');
  await teacher.sees('Otters eat the urchins');
  await snap('2-marking', { teacher });
  await teacher.press('Give 3 points');
  await teacher.sees('They are cute.');
  await teacher.field('Comment').fill(COMMENT);
  await teacher.press('Give 0 points', 'Gradebook');
  await expect.poll(async () => (await gradebookOf(teacher))[2]).toMatch(/^Cy Wu 0073 Absent/);

  await teacher.press('Homework');
  await snap('2-handing-out', { teacher });
  const report = await doHomework(await teacher.download('Download as homework'));
  await teacher.choose(/^Choose/, report);
  await teacher.sees('Handed in: 1.');
  await teacher.press('By question');
  await teacher.sees('Without otters, the urchins ate the kelp.');
  await teacher.press('Give 2 points', 'Gradebook', 'Return work');
  await snap('2-gradebook', { teacher });
}

async function huntMice(everyone) {
  const { teacher, projector, ana, ben } = everyone;
  for (const student of [ana, ben]) await student.sees('You can hunt while the board is playing');
  await snap('3-before-the-hunt', everyone);
  await teacher.press('Play');
  await expect.poll(() => ben.tick()).toBeGreaterThan(0);
  let taps = 0;
  await expect
    .poll(
      async () => {
        // The hunter's board is zoomed in, and this taps all over it.
        taps++;
        await ben.page.touchscreen.tap(...(await ben.centreOf(1 + (taps % 6), 1 + ((taps * 3) % 7), 9)));
        return ben.page.getByText(/You have caught [1-9]/).count();
      },
      { interval: 600, timeout: 50_000 },
    )
    .toBeGreaterThan(0);
  await projector.sees(/Caught by everyone: [1-9]/);
  await snap('3-hunting', everyone);
  await teacher.press('Pause');
  for (const student of [ana, ben]) await student.inTask('Dark mice');
  await teacher.sees('2 of 2 answered');
}

browserTest(
  'a class lasts three days: a roster, otters, marks, homework, mice and a new laptop',
  { timeout: 600_000 },
  async () => {
    const dataDir = scratchFolder();
    let site = await startWildlife(dataDir);
    const teacher = await open(site, '/teacher', LAPTOP);
    const { code, card } = await setUpClass(teacher);

    // On the first day, Cy is away.
    await teachersPage(teacher);
    await teacher.press('Teach a lesson to Period 2', /^Why do otters matter/);
    const projector = await openProjector(teacher);
    const [ana, ben] = [await open(site, `/r/${code}`, CHROMEBOOK), await open(site, `/r/${code}`, SMALL_PHONE)];
    const everyone = { teacher, projector, ana, ben };
    await snap('1-arriving', everyone);
    for (const student of [ana, ben]) await student.sees('Who are you?');
    await ana.signIn('ana lopez');
    await ben.signIn('Ode Ben');
    await teachOtters(everyone);
    await markThatEvening(teacher);
    // Everyone skipped the first mean, and only Ana gave the second. Ben earned his second try and his prediction.
    const marks = [/^Ana López 0071 Marked 7 8 /, /^Ben Ode 0072 Marked 2 8 /, /^Cy Wu 0073 Marked 5 8 /].map((row) =>
      expect.stringMatching(row),
    );
    await expect.poll(() => gradebookOf(teacher)).toEqual(marks);

    // The laptop is switched off for the night. The students' pages are still open in the morning.
    await site.kill('SIGINT');
    site = await startWildlife(dataDir, site.port);
    await teachersPage(teacher);
    await snap('3-morning', { teacher });
    await ben.press('See it');
    await ben.sees(COMMENT);
    await snap('3-returned', { ben });
    await teacher.press('Teach a lesson to Period 2', /^Why are these mice dark/);
    await huntMice(everyone);

    // On the third day there is a new laptop, with another address and an empty browser.
    await teachersPage(teacher);
    const everything = await teacher.download('Download everything');
    for (const { page } of Object.values(everyone)) await page.close();
    await site.kill('SIGINT');
    site = await startWildlife(scratchFolder());
    const moved = await open(site, '/teacher', LAPTOP);
    await moved.choose('Open a class file', everything);
    await moved.sees('Opened 1 class');
    await snap('4-moved', { moved });
    await moved.page.getByRole('link', { name: 'Period 2', exact: true }).click();
    await moved.press('Next', 'Yes, do it');
    const again = await open(site, `/r/${code}`, SMALL_PHONE);
    await again.page.getByRole('dialog').getByRole('button', { name: 'I have a code' }).click();
    await again.type('Your own code', card);
    await sketch(again, 'Send');
    await moved.sees('1 of 1 answered');
    await moved.use('Marks', 'Gradebook');
    await expect.poll(async () => (await gradebookOf(moved))[0]).toMatch(/^Ana López 0071 Marked 2 2 /);
    await moved.field('Assignment').selectOption({ index: 1 });
    await expect.poll(() => gradebookOf(moved)).toEqual(marks);
    await snap('4-gradebook', { moved, again });
  },
);
