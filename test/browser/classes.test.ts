// A class that lasts: its teacher's page, its roster, and devices that change hands.
import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, Screen, useBrowser } from '../support/browser.ts';
import { busyClassIn, classIn, TeacherClient } from '../support/classes.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

async function newTab({ page }, address = page.url()) {
  const tab = new Screen(await page.context().newPage());
  await tab.page.goto(address);
  return tab;
}

browserTest(
  'a teacher adds a class, pastes its roster, teaches it, and moves to another browser and another server',
  async () => {
    const site = await serve();
    const teacher = await open(site, '/teacher');
    await teacher.type('A new class, such as Period 2', 'Period 2');
    await teacher.sees('No lesson yet');
    await teacher.expectAccessible('the teacher’s page');
    const [link] = String(await teacher.download('Download it')).match(/http\S+/);
    await teacher.page.getByRole('link', { name: '0 students' }).click();
    await teacher.press('Paste a roster');
    await teacher.choose(
      'Open a CSV file',
      Buffer.from('Period 2\r\nLast name;First name;Id\r\nL\xf3pez;Ana;0071\r\nOde;Ben;0072\r\nTest;Row;9', 'latin1'),
    );
    await teacher.sees('One line was not read as a student: Period 2');
    await teacher.expectAccessible('a roster');
    await teacher.press('Leave out Row Test', 'Save 2 students', 'Details of Ana López');
    await teacher.expectAccessible('a student');
    const code = await teacher.page.getByTestId('room-code').textContent();

    const desktop = await open(site, link);
    await desktop.press('Teach a lesson to Period 2', /^Why did the foxes die/);
    await desktop.button('Lock').waitFor();
    expect(desktop.page.url()).not.toContain('key=');
    const phone = await open(site, `/r/${code}`, PHONE);
    await phone.sees('Who are you?');
    await phone.expectAccessible('signing in');
    await phone.page.keyboard.type('lopez ana\n');
    await phone.press('A badger');
    await desktop.sees('1 of 1 answered');
    await teacher.use('Students', 'Attendance');
    await expect
      .poll(() => teacher.page.locator('.attendance tbody tr').allInnerTexts())
      .toEqual(['Ana López\tPresent', 'Ben Ode\tAbsent']);

    await desktop.page.goto(new URL('/teacher', link).href);
    const file = await desktop.download('Download everything');
    await desktop.press('Replace it', 'Yes, do it');
    await desktop.sees('Save your teacher’s link');
    await teacher.page.reload();
    await teacher.sees('Who are you?');
    await teacher.page.goto(link);
    await teacher.sees('has been replaced');

    const laptop = await open(await serve(), '/teacher');
    await laptop.choose('Open a class file', file.subarray(0, file.length - 9));
    await laptop.sees('damaged or cut short');
    await laptop.choose('Open a class file', file);
    for (const text of ['Opened 1 class', code, 'Why did the foxes die?', '1 student has answered'])
      await laptop.sees(text);
  },
);

browserTest('a shared Chromebook asks who is there, and the next child sees nothing of the first', async () => {
  const { site, host, code, read } = await classIn(await serve());
  const teacher = await open(site, `/r/${code}#host=${host.hostKey}`);
  const first = await open(site, `/r/${code}`);
  await first.signIn('Ana');
  await first.page.locator('textarea').fill('Quokkas');
  await first.press('Send');
  await first.sees('You can still change it');
  await first.use('Graph', 'Snapshot');
  await first.field('Caption').fill('Ana’s graph');
  await first.page.keyboard.press('Escape');
  await first.inTask();
  await first.page.locator('textarea').fill('Quokkas, and more');

  const second = await newTab(first);
  await second.sees('Are you still Ana?');
  await second.expectAccessible('the question');
  await second.press('I am someone else');
  // The tab that Ana left open follows.
  await first.field('Your name').waitFor();
  await first.page.close();
  await second.signIn('Ben');
  expect([
    await second.page.locator('textarea').inputValue(),
    await second.page.getByText('Ana’s graph').count(),
  ]).toEqual(['', 0]);
  await second.page.locator('textarea').fill('Wombats');
  await second.press('Send');
  await expect
    .poll(async () => (await read('work')).students.map(({ name, answers }) => `${name} ${answers[1]?.value}`))
    .toEqual(['Ana Quokkas', 'Ben Wombats']);

  await second.page.getByText('Not you?').click();
  await second.press('I am someone else');
  await second.type('Your name', 'ANA');
  await second.sees('Your teacher has been asked');
  const again = await site.restart();
  await teacher.sees('A device wants to sign in as Ana');
  await teacher.press('Allow');
  await expect.poll(() => second.page.locator('textarea').inputValue()).toBe('Quokkas, and more');
  await second.field('Attach a snapshot').selectOption('Ana’s graph');

  await second.page.clock.install();
  await second.page.clock.fastForward(46 * 60_000);
  await second.sees('Are you still Ana?');
  expect(again.logs).toEqual([]);
});

browserTest(
  'a card opens a closed class, an absent student catches up, and a removed one’s device is not a dead end',
  async () => {
    const { site, host, code, read, idOf } = await busyClassIn(await serve());
    await host.ok('policy', { closed: true });
    const codeOf = async (name) => (await read('students')).find((student) => student.name === name).code;
    const phone = await open(site, `/r/${code}#student=${await codeOf('Cy Wu')}`, PHONE);
    await phone.inTask('Catch up');
    await phone.button('Your board').waitFor();
    await host.ok('recall');
    await phone.inTask();
    await phone.page.getByRole('textbox', { name: 'See?' }).fill('Caught up');
    await phone.press('Send');
    await phone.sees('You can still change it');
    const teacher = await open(site, `/r/${code}#host=${host.hostKey}`);
    await teacher.use('Answers');
    await teacher.field('Assignment').selectOption({ index: 1 });
    await teacher.sees('catching up · Step 1 of 4 · 1 answer');
    expect(String(await teacher.download('All answers (CSV)'))).toMatch(/Quokkas.*Caught up/s);
    await teacher.flip('Let catch up: Cy Wu');
    await phone.page.waitForURL(`**/r/${code}`);

    await host.ok('remove', { participant: await idOf('Cy Wu') });
    await phone.sees('You were removed');
    await phone.press('I am someone else');
    await phone.sees('This room is closed');
    await phone.type('Your own code', 'BBBB-BBBB');
    await phone.sees('Nobody in this class has that code');
    await phone.type('Your own code', await codeOf('Ana López'));
    await phone.inTask();
    await expect.poll(() => phone.page.locator('textarea').inputValue()).toBe('Half writ');

    await phone.page.goto(new URL('/', phone.page.url()).href);
    await phone.button('Back to class').waitFor();
    await host.ok('deleteRoom');
    await phone.page.reload();
    await phone.sees('Press Play');
  },
);

browserTest(
  'a world is kept on the server, and a link that is opened beside another teacher’s asks first',
  async () => {
    const site = await serve();
    const colleague = new TeacherClient(site);
    const { code } = await colleague.newClass();
    const screen = await open(site, '/', CHROMEBOOK);
    await screen.press(/^World/, /^Pond/);
    await screen.use('Web');
    await screen.unfold('This world as a file');
    await screen.press('Keep in my worlds');
    await screen.page.goto(new URL(`/teacher#key=${colleague.key}`, screen.page.url()).href);
    await screen.press('Yes, add them to my link');
    await screen.sees(code);
    const elsewhere = await open(site, `/teacher#key=${colleague.key}`);
    await elsewhere.page.getByRole('link', { name: code }).click();
    await elsewhere.press(/^World/, 'Open Pond');
    await elsewhere.sees('Shrimp');
  },
);
