import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, useBrowser } from '../support/browser.ts';
import { snap } from '../support/pictures.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

const REWORDED = 'Where did an otter’s energy begin?';
const ADDED = 'What would you still like to know?';
const CLAIM = 'Why do otters matter to kelp? Give a claim, your evidence and your reasoning.';
const ANSWER = 'Otters eat the urchins that eat kelp, so without them the kelp fell.';

const count = async ({ page }, species) =>
  Number((await page.getByTestId(`count-${species}`).textContent()).replace(/\D/g, ''));
const answerBox = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
const sketch = async (screen, down) => {
  const [x, y] = await screen.middleOf('.sketch');
  await screen.page.mouse.move(x, y);
  await screen.page.mouse.down();
  await screen.page.mouse.move(x + 110, y + down, { steps: 5 });
  await screen.page.mouse.up();
};

/** The night before: the lesson is reworded, added to and previewed, and gives two rooms and a file for homework. */
async function prepare(teacher) {
  await teacher.press('Lessons', /^Why do otters matter/, 'Edit a copy');
  await teacher.field('Question').fill(REWORDED);
  await teacher.press('4. Show your evidence', 'Add a question');
  await teacher.button('Text').last().click();
  await teacher.field('Question').last().fill(ADDED);
  await snap('0-writing', { teacher });
  await teacher.press('Preview as a student');
  await teacher.sees(/^Your (otter|urchin)/);
  await teacher.inTask();
  await teacher.sees(REWORDED);
  await teacher.press('Leave the preview');
  await teacher.page.waitForURL(/\/r\/main$/);
  await teacher.use('Write');
  for (const name of ['Period 2', 'Period 5']) {
    await teacher.field('Name of the room, such as Period 2').fill(name);
    await teacher.press('Make a room');
    await teacher.sees(`Open ${name}`);
  }
  const homework = join(scratchFolder(), 'otters.html');
  writeFileSync(homework, await teacher.download('Download as homework'));
  await teacher.page.getByRole('link', { name: 'Open Period 2' }).click();
  await teacher.sees('Life in the forest');
  return homework;
}

/** That evening, a student who was away does it alone, with no network, and then adds sharks. */
async function catchUp(homework) {
  const url = pathToFileURL(homework).href;
  const away = await open({ url }, url, { ...CHROMEBOOK, offline: true });
  await away.sees(/^Your (otter|urchin)/);
  await away.inTask();
  await away.signIn('Student 31');
  await away.press('From sunlight, through kelp and urchins', 'Next');
  await away.sees('Take the otters away');
  await sketch(away, 60);
  await away.press('Save', 'Keep this answer, and test it');
  await expect.poll(() => away.tick(), { timeout: 60_000 }).toBe(400);
  await away.press('Next', 'Release 20 otters', 'Otters');
  await snap('7-alone', { away });
  await away.press('Next');
  await answerBox(away, 'Claim').fill(ANSWER);
  await away.page.getByRole('region', { name: CLAIM }).getByRole('button', { name: 'Save' }).click();
  await away.press('See my answers');
  const report = String(await away.download('Save my report'));
  for (const text of ['Student 31', REWORDED, 'From sunlight', '<polyline', ANSWER, ADDED])
    expect(report).toContain(text);

  await away.press('Your work', 'Open Free play', /^World/, /^Kelp forest/);
  await away.use('Web', 'Add a species', 'Shark');
  await away.press('Otters');
  await snap('8-sharks', { away });
  await away.press('Start this web', 'Step');
  await away.reaches(1);
  expect(await count(away, 'shark')).toBeGreaterThan(0);
}

browserTest(
  'the lesson "Why do otters matter?", from the night before to that evening',
  { timeout: 600_000 },
  async () => {
    const site = await serve();
    const teacher = await open(site, '/', CHROMEBOOK);
    const homework = await prepare(teacher);
    const code = await teacher.page.getByTestId('room-code').textContent();

    // Thirty students arrive. Two have a page here, of which one is in Spanish, and one more comes late.
    const projector = await open(site, `/r/${code}/projector`, PROJECTOR);
    const phone = await open(site, `/r/${code}`, { ...PHONE, locale: 'es-MX' });
    const chromebook = await open(site, `/r/${code}`, CHROMEBOOK);
    const others = await Promise.all(Array.from({ length: 27 }, () => site.join(code)));
    const [one] = others;
    const everyone = { teacher, projector, phone, chromebook };
    await Promise.all(others.map((student) => student.ok('adopt')));
    await chromebook.sees(/^Your (otter|urchin)/);
    await phone.sees(/^Tu (nutria|erizo)/);
    await snap('1-joining', everyone);

    // Each is an urchin or an otter. The teacher hurries the end of the round.
    await teacher.press('Play');
    await chromebook.page.keyboard.press('ArrowUp');
    await phone.touch([await phone.middleOf('.pad button')]);
    await one.until(({ frame }) => frame.tick >= 4);
    await snap('2-playing', everyone);
    await teacher.field('Speed').fill('9');
    await projector.sees(/\d+ of 29 players survived from start to end/);
    await snap('2-results', everyone);

    // A sketch, with the outcome kept back. The late student still can.
    await teacher.inTask('Next');
    await phone.signIn('Student 1');
    await chromebook.signIn('Student 2');
    await phone.page.locator('.sketch').waitFor();
    const [x, y] = await phone.middleOf('.sketch');
    await phone.swipe([x, y], [110, -30]);
    await phone.press('Enviar');
    const [{ id: question, moment }] = one.view.questions;
    for (const [at, student] of others.entries())
      await student.ok('answer', {
        question,
        value: Array.from({ length: 21 }, (_, part) => 1000 + part * (at - 18) * 2),
      });
    await teacher.sees('28 of 29 answered');
    const late = await open(site, `/r/${code}`, CHROMEBOOK);
    await late.signIn('Student 3');
    for (const student of [late, chromebook]) {
      await sketch(student, 60);
      await student.press('Send');
    }
    await teacher.sees('30 of 30 answered');
    await late.page.close();
    expect([moment.tick, one.frame.tick, await projector.page.locator('.sketch .other').count()]).toEqual([
      200, 200, 0,
    ]);
    await snap('3-sketching', everyone);

    // One press removes the otters.
    await teacher.press('Reveal and run');
    await teacher.field('Speed').fill('9');
    await expect.poll(() => projector.tick(), { timeout: 60_000 }).toBe(400);
    expect([await projector.page.locator('.sketch .other').count(), await count(projector, 'otter')]).toEqual([30, 0]);
    expect(await count(projector, 'kelp')).toBeLessThan(400);
    await snap('4-revealed', everyone);

    // Teams have two controls. One asks how many otters it takes.
    await teacher.press('Next');
    await chromebook.press('Start a team');
    await phone.press(/^Unirse a.* 1/);
    await chromebook.press('Release 20 otters', 'Play');
    await expect.poll(() => count(phone, 'kelp'), { timeout: 60_000 }).toBeGreaterThan(800);
    await chromebook.press('Pause', 'Otters');
    const member = await site.member(`${code}-1`, { token: one.token });
    expect((await member.refused('params', { values: { 'upkeep.urchin': 5 } })).code).toBe('locked');
    member.close();
    await snap('5-teams', everyone);
    await chromebook.press('Open the experiment');
    expect(await chromebook.field('What to change').inputValue()).toBe('dens.otter');
    await chromebook.press('Run it');
    await chromebook.button('Send to the class’s plot').click({ timeout: 120_000 });
    await teacher.project('plot');
    await projector.sees('(100 runs)');
    await snap('5-pooled', everyone);

    // A claim, with the graph as its evidence. The Chromebook dies halfway through it.
    await teacher.inTask('Next');
    await chromebook.button('Your board').waitFor();
    await chromebook.reaches(400);
    await chromebook.press('Before and after');
    await chromebook.page.getByRole('row', { name: /^Kelp After/ }).waitFor();
    await answerBox(chromebook, 'What was the mean after tick 200?').focus();
    await chromebook.page
      .getByRole('row', { name: /^Kelp After/ })
      .locator('.measured')
      .first()
      .click();
    await answerBox(chromebook, 'What was the mean after tick 200?').press('Enter');
    await chromebook.sees('That is right.');
    await snap('6-measuring', { chromebook });
    await chromebook.press('Snapshot');
    await chromebook.field('Caption').fill('Before and after');
    await chromebook.page.keyboard.press('Escape');
    await chromebook.inTask();
    await answerBox(chromebook, 'Claim').fill(ANSWER.slice(0, 30));
    const dead = chromebook.page;
    chromebook.page = await dead.context().newPage();
    await dead.close();
    await chromebook.page.goto(dead.url());
    await chromebook.press('Yes, that is me');
    expect(await answerBox(chromebook, 'Claim').inputValue()).toBe(ANSWER.slice(0, 30));
    await answerBox(chromebook, 'Claim').fill(ANSWER);
    const card = chromebook.page.getByRole('region', { name: CLAIM });
    await card.getByLabel('Attach a snapshot').selectOption('Before and after');
    await card.getByRole('button', { name: 'Send' }).click();
    await phone.button('Tu tablero').waitFor();
    await phone.reaches(400);
    await phone.inTask();
    await answerBox(phone, 'Afirmación').fill('Las nutrias comen erizos.');
    await phone.page
      .getByRole('region', { name: /^¿Por qué/ })
      .getByRole('button', { name: 'Enviar' })
      .click();
    const claims = teacher.page.locator('.question', { hasText: CLAIM });
    await claims.getByText('2 of 29 answered').waitFor();
    await claims.locator('summary').click();
    for (const pick of await claims.getByRole('switch').all()) await pick.click();
    await claims.getByRole('button', { name: 'Reveal' }).click();
    for (const text of [ANSWER, 'Las nutrias comen erizos.']) await projector.sees(text);
    await snap('6-claims', everyone);

    // One spreadsheet, and a page for each student.
    await teacher.use('Answers');
    const csv = String(await teacher.download('All answers (CSV)'));
    expect([csv.includes(ANSWER), csv.match(/How much kelp will there be/g).length]).toEqual([true, 30]);
    await teacher.page.evaluate(() => Object.assign(window, { print() {} }));
    await teacher.press('Print a page for each student');
    await teacher.page.emulateMedia({ media: 'print' });
    await expect.poll(async () => (await teacher.page.locator('body').innerText()).split(CLAIM).length - 1).toBe(30);

    for (const { page } of Object.values(everyone)) await page.close();
    await catchUp(homework);
  },
);
