// The task, the stage and the projector, as a class uses them.

import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, useBrowser } from '../support/browser.ts';
import { crowdedLesson, shortLesson } from '../support/lessons.ts';
import { serve } from '../support/server.ts';
import { meadow } from '../support/webs.ts';

const open = useBrowser(NO_WEBGL);

async function classroom(body, device = CHROMEBOOK) {
  const site = await serve();
  const host = await site.host(body);
  const path = `/r/${host.code}`;
  const student = await open(site, path, device);
  await student.reaches(0);
  return { site, host, student, path, asHost: () => open(site, `${path}#host=${host.hostKey}`) };
}

browserTest.for([
  ['a Chromebook', CHROMEBOOK],
  ['a phone', PHONE],
])(
  'on %s, a step opens its tool, and a measurement or a snapshot goes into the answer in one press',
  async ([, device]) => {
    const { site, host, student } = await classroom(crowdedLesson(), device);
    const { page } = student;
    await student.signIn('Ana');
    await host.skip(30);
    await host.ok('lessonStep', { step: 1 });
    const rabbits = (await site.get(`${host.code}/populations.csv`))
      .split('\n')
      .slice(1, 22)
      .map((row) => Number(row.split(',')[2]));
    const mean = (rabbits.reduce((sum, count) => sum + count) / 21).toFixed(1).replace(/\.0$/, '');
    await student.press(mean);
    expect(await page.getByRole('textbox', { name: 'What was the mean?' }).inputValue()).toBe(mean);
    await student.press('Send', String(Math.max(...rabbits)), 'Use in answer');
    const why = page.getByRole('region', { name: 'Why?' });
    await expect.poll(() => why.getByLabel('Attach a snapshot').inputValue()).not.toBe('');
    await student.expectAccessible('measuring');
    await why.getByRole('button', { name: 'Send' }).click();
    await why.getByText('Sent.').waitFor();
    const { students } = await site.get(`${host.code}/work`, { headers: { authorization: `Bearer ${host.hostKey}` } });
    expect(Object.values(students[0].answers)).toMatchObject([
      { value: Number(mean) },
      { value: `Rabbits, ticks 0 to 20: greatest ${Math.max(...rabbits)}.`, attachment: expect.any(String) },
    ]);
    await student.press('Open the experiment');
    expect([await student.field('What to change').inputValue(), await student.field('To').inputValue()]).toEqual([
      'dens.fox',
      '20',
    ]);
    await host.ok('lessonStep', { step: 0 });
    await page.locator('.tool').waitFor({ state: 'detached' });
  },
);

browserTest('on a phone the task is one line until it is opened, and a word in it explains itself', async () => {
  const { student } = await classroom(crowdedLesson(), PHONE);
  const height = async () => (await student.page.getByTestId('task').boundingBox()).height;
  expect(await height()).toBeLessThan(50);
  await student.press(/^Step 1/, 'ticks');
  await student.sees('One step of time in the model.');
  await student.expectAccessible('a definition');
  await student.press('Close');
  expect(await height()).toBeGreaterThan(70);
  await student.press(/^Step 1/, 'Chart');
  expect((await student.page.getByTestId('plot').boundingBox()).height).toBeGreaterThan(100);
});

browserTest('the class grid follows each student by small changes, opens an answer, and hides the names', async () => {
  const { site, host, student, asHost } = await classroom(shortLesson());
  await student.signIn('Ana Ode');
  const [ben, cy] = [await site.student(host.code, 'Ben Wu'), await site.student(host.code, 'Cy Li')];
  const teacher = await asHost();
  await teacher.use('Progress');
  await teacher.button('Cy Li, question 1: Not started').waitFor();
  await teacher.sees('0 of 3 answered');
  const updates = [];
  teacher.page.on('response', (response) => response.url().includes('/work') && updates.push(response.json()));
  await student.page.getByRole('textbox', { name: 'See?' }).fill('Half');
  await ben.ok('answer', { question: 1, value: 'Many foxes' });
  cy.close();
  for (const cell of ['Ana Ode, question 1: Writing', 'Cy Li, question 1: Away']) await teacher.button(cell).waitFor();
  expect((await Promise.all(updates)).filter(({ outline, students }) => outline || students.length > 2)).toEqual([]);
  await teacher.page.clock.setFixedTime(Date.now() + 250_000);
  await host.ok('lock', { locked: true });
  await teacher.button('Ana Ode, question 1: Stuck? Idle for 4 min').focus();
  await teacher.expectAccessible('the class grid');
  for (const key of ['ArrowDown', 'Enter']) await teacher.page.keyboard.press(key);
  await teacher.page.getByRole('dialog', { name: 'Ben Wu' }).getByText('Many foxes').waitFor();
  await teacher.page.keyboard.press('Escape');
  await teacher.press('Hide names');
  expect(await teacher.page.getByTestId('class-grid').innerHTML()).not.toMatch(/Ana|Ben|Cy/);
});

browserTest('a host deals teams and moves a student, and the projector says and shows the same', async () => {
  const { site, host, student, path, asHost } = await classroom(meadow());
  await Promise.all([1, 2, 3].map(() => site.join(host.code)));
  const [teacher, projector] = [await asHost(), await open(site, `${path}/projector`, PROJECTOR)];
  const showing = () => teacher.page.locator('.content-menu option:checked').textContent();
  await teacher.use('Teams');
  await teacher.field('Size of each team').selectOption('2');
  await teacher.press('Make teams');
  await student.button('Back to class').waitFor();
  for (const screen of [teacher, projector]) await screen.page.getByRole('img', { name: /^Team 2:/ }).waitFor();
  expect(await showing()).toBe('Team boards');
  await teacher.expectAccessible('the team boards');

  const own = student.page.url().at(-1);
  const { id } = (
    await host.until(({ view }) => view.people.some(({ rooms }) => rooms[0] !== host.code))
  ).view.people.find(({ rooms }) => rooms[0] !== host.code);
  await teacher.field('Student to move').selectOption(id);
  await teacher.field('Team to move them to').selectOption(`${host.code}-${3 - own}`);
  await teacher.press('Move');
  await student.button(`Team ${3 - own}`).waitFor();

  // A round calls the student back, and its results give way to whatever the host chooses next.
  await host.ok('round', { species: ['rabbit'], ticks: 10 });
  await student.sees(host.code);
  await host.ok('adopt');
  await host.skip(10);
  await projector.page.locator('.round-results').waitFor();
  await teacher.project('team-boards');
  await projector.page.locator('.wall').waitFor();
  await teacher.project('board');
  await projector.page.getByTestId('board').waitFor();
  expect(await showing()).toBe('The board');
});

browserTest('Undo stands beside the act that it undoes', async () => {
  const { host, student, asHost } = await classroom(meadow());
  const teacher = await asHost();
  await student.press('New board');
  await teacher.button(/^Undo/).waitFor();
  await host.ok('policy', { closed: true });
  await teacher.sees('closed the room');
  await teacher.press('Lock');
  await teacher.sees(/Locked/);
  expect(await teacher.page.locator('.now', { has: teacher.button(/^Undo/) }).textContent()).toMatch(
    /new .*board.*Undo/,
  );
});

browserTest(
  'changing language keeps a measurement, the results of Luck? and an experiment that is running',
  async () => {
    const { host, student } = await classroom(meadow());
    const { page } = student;
    await host.skip(20);
    await student.use('Luck?', 'Try it 100 more times');
    await student.sees(/survived \d+ of 100/);
    const survivors = await page.locator('.spreads b:not(.grow)').allTextContents();
    await student.use('Graph', 'Measure');
    await student.use('Experiment');
    await student.field('Runs of each').fill('100');
    await student.press('Run it');
    await page.locator('.fitted .dot').first().waitFor();
    await student.press('Language', 'Español');
    await student.button('Enviar a la gráfica de la clase').waitFor({ timeout: 100_000 });
    expect(await page.locator('.fitted .dot').count()).toBe(500);
    await page.locator('.tab').first().click();
    await page.locator('.numbers').waitFor();
    await page.locator('.tab').nth(2).click();
    await expect.poll(() => page.locator('.spreads b:not(.grow)').allTextContents()).toEqual(survivors);
  },
);
