import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, useBrowser } from '../support/browser.ts';
import { shortLesson } from '../support/lessons.ts';
import { serve } from '../support/server.ts';
import { meadow } from '../support/webs.ts';

const open = useBrowser(NO_WEBGL);

async function classroom(body = meadow(), device = CHROMEBOOK) {
  const site = await serve();
  const host = await site.host(body);
  const student = await open(site, `/r/${host.code}`, device);
  await student.reaches(0);
  const answers = async () => {
    const { students } = await site.get(`${host.code}/work`, { headers: { authorization: `Bearer ${host.hostKey}` } });
    return students.flatMap((one) => Object.values(one.answers).map(({ value }) => value));
  };
  const asHost = (path = '', screen = CHROMEBOOK) => open(site, `/r/${host.code}${path}#host=${host.hostKey}`, screen);
  return {
    site,
    host,
    student,
    answers,
    asHost,
    async ask(question) {
      const asked = await host.ok('ask', { question });
      await student.signIn('Ana Ode');
      return asked.question;
    },
  };
}

const SKETCHING = {
  async mouse({ page }, [x, y]) {
    await page.mouse.move(x - 40, y);
    await page.mouse.down();
    await page.mouse.move(x + 80, y + 60, { steps: 5 });
    await page.mouse.up();
  },
  touch: (screen, [x, y]) => screen.swipe([x - 40, y], [120, 60]),
  async keyboard({ page }) {
    await page.locator('.sketch').focus();
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'PageDown']) await page.keyboard.press(key);
  },
};

browserTest.for(Object.keys(SKETCHING))(
  'a curve is sketched by %s, with nothing giving the outcome away, and is then drawn over',
  async (how) => {
    const { host, student, answers, ask, asHost } = await classroom(meadow(), how === 'touch' ? PHONE : CHROMEBOOK);
    const projector = await asHost('/projector', PROJECTOR);
    await host.ok('speed', { ticksPerSecond: 30 });
    const question = await ask({ kind: 'curve', prompt: 'Sketch the rabbits', species: 'rabbit', ticks: 20 });
    await SKETCHING[how](student, await student.middleOf('.sketch'));
    await student.expectAccessible('a sketch');
    await student.press('Send');
    await projector.sees('1 answer so far');
    const [sketch] = await answers();
    expect([sketch[0], sketch.at(-1) < 50]).toEqual([60, true]);
    expect([await student.button('Evidence').count(), await projector.page.locator('.sketch .other').count()]).toEqual([
      0, 0,
    ]);
    await student.page.mouse.click(...(await student.centreOf(3, 3, 20)));
    await student.sees('What happens next is hidden until your prediction is tested.');
    await host.ok('reveal', { question });
    await projector.reaches(20);
    await expect
      .poll(async () => (await projector.page.locator('.sketch .real').getAttribute('points')).split(' ').length)
      .toBe(21);
    expect(await projector.page.locator('.sketch .other').count()).toBe(1);
  },
);

browserTest('a square is answered on the board, and the class’s squares are shown there', async () => {
  const { host, student, answers, ask } = await classroom(meadow(), PHONE);
  await host.ok('lock', { locked: true });
  const question = await ask({ kind: 'square', prompt: 'Where?' });
  await student.sees('Tap a square on the board.');
  await student.touch([await student.centreOf(2, 5, 20)]);
  await student.sees('Sent: Row 3, column 6.');
  await host.ok('reveal', { question });
  await expect.poll(() => student.page.locator('.marks .heat').allTextContents()).toEqual(['1']);
  expect(await answers()).toEqual([45]);
});

browserTest('a half-written answer outlasts a reload and a lost connection, and stays text in the report', async () => {
  const { host, student, answers, ask, asHost } = await classroom();
  const text = '<img src=x onerror=alert(1)> foxes starve';
  await ask({ kind: 'text', prompt: 'Why <b>so</b>?' });
  await student.field('Why <b>so</b>?').last().fill(text);
  await student.page.reload();
  await student.sees('Not sent yet.');
  await student.page.context().setOffline(true);
  await student.sees('Offline. Reconnecting');
  await student.press('Send');
  await student.page.getByRole('alert').waitFor();
  await student.page.context().setOffline(false);
  await student.page.getByTestId('connection').getByText('Live').waitFor();
  await student.button('Send').dblclick();
  await student.sees('You can still change it.');
  expect(await answers()).toEqual([text]);
  await student.use('Answers');
  expect(String(await student.download('Save my report'))).toContain('&lt;img src=x onerror=alert(1)&gt; foxes starve');

  const teacher = await asHost();
  await teacher.sees('1 of 1 answered');
  await teacher.unfold('Read them, and pick some to show (only you see this)');
  await teacher.flip(/^Pick /);
  await teacher.press('Reveal');
  await host.until(({ view }) => view.questions[0].results?.[0] === text);
  await teacher.use('Answers');
  expect(String(await teacher.download('All answers (CSV)'))).toContain(text);
  await teacher.page.evaluate(() => Object.assign(window, { print() {} }));
  await teacher.press('Print a page for each student');
  await teacher.page.emulateMedia({ media: 'print' });
  await expect
    .poll(() => teacher.page.locator('body').innerText())
    .toMatch(/^\w+ \w+\s+Why <b>so<\/b>\?\s+<img .* starve$/);
});

browserTest('a student is taken from step to step, to a team, to their own board and back', async () => {
  const { site, host, student } = await classroom(shortLesson(), PHONE);
  await student.signIn('Ana');
  await host.ok('lessonStep', { step: 2 });
  const { code } = await (await site.join(host.code)).ok('fork');
  await student.press('Join Team 1');
  await student.type('Grass regrowth time', '3');
  await student.press('Fire');
  await student.sees('started a fire');
  expect((await site.get(code)).params['regrow.grass']).toBe(3);
  await student.expectAccessible('a step in a team');
  await host.ok('lessonStep', { step: 3 });
  await student.button('Your board').waitFor();
  await student.press('Step');
  await student.reaches(1);
  await student.press('Back to class');
  await student.button('Go to my board').waitFor();
  await host.ok('lessonStep', { step: 2 });
  await student.button('Team 1').waitFor();
  await host.ok('lessonStep', { step: 1 });
  await student.sees('Draw here');
  expect(student.page.url()).not.toContain(code);
});

browserTest('a teacher writes a lesson from what is on screen, previews it, and makes two rooms', async () => {
  const { site, host, asHost } = await classroom();
  await host.step(3);
  const teacher = await asHost();
  await teacher.use('Ask', 'Choose or write a lesson', 'Write one from what is on screen');
  await teacher.sees('Not ready yet. Step 1 needs a title');
  await teacher.field('Title of the step').fill('Guess');
  await teacher.field('Instruction').fill('Look at the foxes.');
  await teacher.press('Add a question', 'Number');
  await teacher.page
    .getByRole('group', { name: 'Question' })
    .getByLabel('Question', { exact: true })
    .fill('How many foxes?');
  await teacher.flip('A prediction');
  await teacher.field('At the reveal').selectOption('Remove all foxes');
  // A button that is half scrolled under the editor's bar would count as too small.
  await teacher.page.locator('.tool-body').evaluate((body) => body.scrollTo(0, 0));
  await teacher.expectAccessible('the editor');
  await teacher.press('Add a step');
  await teacher.field('Title of the step').fill('Done');
  await teacher.field('Instruction').fill('That is all.');
  await teacher.press('Preview as a student');
  await teacher.button('Your board').waitFor();
  await teacher.page.getByRole('textbox', { name: 'How many foxes?' }).fill('0');
  await teacher.press('Send', 'Keep this answer, and test it');
  await expect.poll(() => teacher.page.getByTestId('count-fox').textContent()).toBe('0');
  await teacher.press('Next');
  await teacher.sees('That is all.');
  await teacher.press('Leave the preview');
  await teacher.button('Lock').waitFor();
  expect(await site.server.store.countClasses()).toBe(2);

  await teacher.use('Write');
  for (const name of ['Period 2', 'Period 5']) {
    await teacher.field('Name of the room, such as Period 2').fill(name);
    await teacher.press('Make a room');
    await teacher.sees(`Open ${name}`);
  }
  const file = JSON.parse(String(await teacher.download('Download')));
  expect((await site.host(file)).board).toBe(host.board);
  await teacher.page.getByRole('link', { name: 'Open Period 5' }).click();
  await teacher.sees('0 of 0 answered');
  await teacher.reaches(3);
});
