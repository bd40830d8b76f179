// A class that does not do as the lesson expects.

import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, useBrowser } from '../support/browser.ts';
import { bearer } from '../support/classes.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

browserTest('the join code outlasts the first student, who can give a name; an early reveal asks first', async () => {
  const site = await serve();
  const host = await site.host({ lesson: 'otters' });
  const projector = await open(site, `/r/${host.code}/projector`, PROJECTOR);
  const teacher = await open(site, `/r/${host.code}#host=${host.hostKey}`, CHROMEBOOK);
  const phone = await open(site, `/r/${host.code}`, PHONE);
  await phone.sees(/Your (otter|urchin)/);
  await projector.sees('3 people here');
  await projector.page.locator('.invitation[data-large=true]').waitFor();

  await phone.inTask();
  await phone.signIn('Maria');
  await phone.sees('You are Maria');

  await teacher.inTask('Reveal');
  await teacher.sees('Nobody has answered yet');
  await teacher.press('Cancel');
  await host.ok('play');
  expect(host.view.questions.map(({ state }) => state)).toEqual(['open']);
  await projector.page.locator('.invitation[data-large=true]').waitFor({ state: 'detached' });
});

browserTest('a snapshot goes from its dialog to the answer, and Evidence opens where it was left', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
  await host.step();
  const phone = await open(site, `/r/${host.code}`, PHONE);
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
  await phone.signIn('Maria');
  await phone.use('Graph', 'Snapshot', 'Attach to my answer');
  await phone.page.getByRole('textbox', { name: 'Why?' }).fill('Because.');
  await phone.press('Send');
  await expect.poll(() => host.view.answered[question]).toBe(1);
  await phone.page.getByTestId('answer').getByRole('img', { name: 'Populations over time' }).first().waitFor();

  await phone.use('Experiment');
  await phone.press('Lesson', 'Evidence');
  await phone.sees('Run it');
});

browserTest('a swipe across a sketch that has been sent can be undone', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
  const student = await open(site, `/r/${host.code}`, CHROMEBOOK);
  const { page } = student;
  await host.ok('ask', { question: { kind: 'curve', prompt: 'Sketch it', species: 'kelp', ticks: 20 } });
  await student.signIn('Maria');
  const [x, y] = await student.middleOf('.sketch');
  const line = () => page.locator('.sketch .own').getAttribute('points');
  await page.mouse.click(x, y);
  await student.press('Send');
  await student.sees('You can still change it');
  const sent = await line();

  await page.mouse.move(x, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 30, y - 40, { steps: 4 });
  await page.mouse.up();
  await student.sees('Not sent yet');
  expect(await line()).not.toBe(sent);
  await student.press('Undo the last stroke');
  await student.sees('You can still change it');
  expect(await line()).toBe(sent);
});

browserTest('a student who goes Back to the open room is shown the way to their class', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
  const phone = await open(site, '/', PHONE);
  const { page } = phone;
  const comeBack = async () => {
    await expect.poll(() => page.getByTestId('room-code').textContent()).toBe(host.code);
    await page.goBack();
    await phone.sees(`This is the open room. You were in room ${host.code}.`);
  };
  await page.goto(new URL(`/r/${host.code}`, page.url()).href);
  await comeBack();
  await phone.press('Back to class');
  await comeBack();
  await phone.press('Stay here');
  await phone.sees('Press Play');
  await page.reload();
  await phone.sees('Press Play');
});

browserTest('the plants keep up on a device that draws only the start of each tick', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
  const slowly = (page) =>
    page.addInitScript(() => {
      const [request, { fillRect }] = [requestAnimationFrame, CanvasRenderingContext2D.prototype];
      Object.assign(window, { grounds: 0, waiting: null });
      window.requestAnimationFrame = (draw) => (window.waiting ? window.waiting.push(draw) : request(draw));
      CanvasRenderingContext2D.prototype.fillRect = function (...box) {
        if (this.fillStyle === '#4fb0d4' && box[2] > 300) window.grounds++;
        fillRect.apply(this, box);
      };
    });
  const { page } = await open(site, `/r/${host.code}`, CHROMEBOOK, slowly);
  await expect.poll(() => page.evaluate(() => window.grounds)).toBeGreaterThan(0);
  await page.evaluate(() => Object.assign(window, { grounds: 0, waiting: [], clock: performance.now() }));
  for (let tick = 1; tick <= 4; tick++) {
    await host.step();
    await expect.poll(() => page.getByTestId('tick').textContent()).toBe(String(tick));
    await page.evaluate(() => {
      window.clock += 2000;
      // The page's effects wait for a frame too, before they ask for the board's.
      for (let frame = 0; frame < 3; frame++) for (const draw of window.waiting.splice(0)) draw(window.clock);
    });
  }
  expect(await page.evaluate(() => window.grounds)).toBeGreaterThanOrEqual(3);
});

browserTest(
  'a lesson in the wrong order loses nothing: teams in a round, an early Next, sleep, a reload and a swap',
  async () => {
    const site = await serve();
    const host = await site.host({ lesson: 'otters' });
    await host.ok('roster', { names: ['Ana López', 'Ben Ode'] });
    const path = `/r/${host.code}`;
    const teacher = await open(site, `${path}#host=${host.hostKey}`, CHROMEBOOK);
    const [ana, ben] = [await open(site, path, CHROMEBOOK), await open(site, path, PHONE)];
    for (const student of [ana, ben]) await student.sees('Who are you?');
    await ana.signIn('Ana López');
    await ben.signIn('Ben Ode');

    // Teams are made while the first step's round is being played.
    await teacher.press('Play');
    await host.until(({ frame }) => frame.tick > 0);
    await teacher.use('Teams', 'Make teams');
    await expect.poll(() => host.view.classroom.teams.length).toBe(1);
    await ana.sees('put the class into 1 team');
    await teacher.press('Pause');
    expect(await ana.page.getByTestId('room-code').textContent()).toBe(host.code);

    // Ben's phone sleeps, and the teacher presses Next before the sketches are in.
    await ben.page.context().setOffline(true);
    await teacher.press('Next', 'Yes, do it');
    await ana.page.locator('.sketch').waitFor();
    await teacher.press('Next', 'Yes, do it');
    await ana.button('Team 1').waitFor();
    await ben.page.context().setOffline(false);
    await ben.button('Team 1').waitFor();
    await ben.reaches(400);

    // Ana is halfway through her claim when the teacher rewords the question, and she then reloads and changes device.
    await teacher.press('Next');
    await ana.button('Your board').waitFor();
    const claimOn = ({ page }) => page.getByRole('textbox', { name: 'Claim', exact: true });
    await claimOn(ana).fill('Otters eat');
    await teacher.unfold('The whole lesson');
    await teacher.press('Edit the lesson', '4. Show your evidence');
    await teacher.page
      .getByRole('group', { name: /^Question 3$/i })
      .getByLabel('Question', { exact: true })
      .fill('So why?');
    await teacher.press('Update the class');
    await ana.sees('So why?');
    await ana.page.reload();
    await expect.poll(() => claimOn(ana).inputValue()).toBe('Otters eat');
    await expect
      .poll(async () => JSON.stringify(await site.get(`${host.code}/work`, bearer(host.hostKey))))
      .toContain('Otters eat');
    await ana.page.close();
    const borrowed = await open(site, path, PHONE);
    await borrowed.page.getByRole('dialog').getByLabel('Your name').fill('ana lopez');
    await borrowed.page.keyboard.press('Enter');
    await teacher.press('Allow');
    await borrowed.button('Your board').waitFor();
    await borrowed.inTask();
    await expect.poll(() => claimOn(borrowed).inputValue()).toBe('Otters eat');

    // Ben still gets to answer the question that he slept through.
    await ben.use('Answers', 'From sunlight, through kelp and urchins');
    await ben.sees('That is right.');
  },
);

browserTest('a device that wakes up keeps what its student wrote on another meanwhile', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
  const asleep = await open(site, `/r/${host.code}`, CHROMEBOOK);
  await asleep.signIn('Ana');
  const box = asleep.page.getByRole('textbox', { name: 'Why?' });
  const [{ code }] = await site.get(`${host.code}/students`, bearer(host.hostKey));
  const phone = await site.student(host.code, { code });
  // A device's own earlier draft is replaced, and is never taken for another's.
  for (const text of ['Otters sleep', 'Otters']) {
    await box.fill(text);
    await phone.until(({ view }) => view.drafts[question] === text);
  }
  await asleep.page.context().setOffline(true);
  await asleep.sees('Offline');
  await box.fill('They dive.');
  await phone.ok('answer', { question, value: 'Otters eat urchins.', draft: true, shared: true });
  await asleep.page.context().setOffline(false);
  const both = 'Otters eat urchins.\nThey dive.';
  await expect.poll(async () => [phone.view.drafts[question], await box.inputValue()]).toEqual([both, both]);

  // Two texts that are too long together are both kept, for the student to shorten.
  const [theirs, ours] = ['Kelp grows. '.repeat(170).trim(), 'Urchins graze. '.repeat(140).trim()];
  await asleep.page.context().setOffline(true);
  await asleep.sees('Offline');
  await box.fill(ours);
  await phone.ok('answer', { question, value: theirs, draft: true, shared: true });
  await asleep.page.context().setOffline(false);
  await expect.poll(() => box.inputValue()).toBe(`${theirs}\n${ours}`);
  await asleep.sees('only in this browser until you shorten it by 1,139 characters.');
  await asleep.press('Send');
  await asleep.sees('3,000 characters');
  expect(await box.inputValue()).toBe(`${theirs}\n${ours}`);
  await box.fill(ours);
  await asleep.press('Send');
  await phone.until(({ view }) => view.answers[question]?.value === ours);
});
