// Marking, homework and writing a lesson, as a teacher and students do them.

import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, Screen, useBrowser } from '../support/browser.ts';
import { bearer } from '../support/classes.ts';
import { faultsAt } from '../support/layout.ts';
import { keyedLesson } from '../support/lessons.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

const SIZES = [
  [390, 720],
  [1280, 800],
  [1366, 650],
  [1920, 1080],
];

async function keyedClass(lesson = keyedLesson()) {
  const site = await serve({ widestCodes: true });
  const host = await site.host({ lesson });
  await host.ok('roster', { names: ['Ana Ruiz', 'Ben Ode', 'Cy Wu', 'Di Roy'] });
  const teacher = await open(site, `/r/${host.code}#host=${host.hostKey}`);
  const read = (path) => site.get(`${host.code}/${path}`, bearer(host.hostKey));
  return { site, host, teacher, read, path: `/r/${host.code}` };
}

async function expectTidy(screen, view) {
  await screen.expectAccessible(view);
  expect(await faultsAt(screen, SIZES, view)).toEqual([]);
  await screen.page.setViewportSize(CHROMEBOOK.viewport);
}

const box = (screen, name) => screen.page.getByRole('textbox', { name, exact: true });
const editTheLesson = async (teacher) => {
  if (!(await teacher.button('Edit the lesson').isVisible())) await teacher.unfold('The whole lesson');
  await teacher.press('Edit the lesson');
  await teacher.field('Instruction').waitFor();
};

browserTest('texts are marked with one key each, returned, and revised on a phone', async () => {
  const { site, host, teacher, path } = await keyedClass();
  const ana = await open(site, path, PHONE);
  await ana.signIn('Ana Ruiz');
  await ana.inTask('Grass');
  await ana.sees('You have one more try');
  await ana.sees('It has teeth.');
  await ana.press('Foxes', 'I think that…');
  await ana.page.keyboard.type('foxes eat');
  await ana.sees('Your teacher can see what you have so far');
  await ana.button('Send').last().click();
  await ana.sees('You can still change it');
  await (await site.student(host.code, 'Ben Ode')).ok('answer', { question: 3, value: '<b>No idea</b>' });
  await (await site.student(host.code, 'Cy Wu')).ok('answer', {
    question: 3,
    value: 'Half a',
    draft: true,
    shared: true,
  });

  await teacher.use('Marks');
  await teacher.sees('I think that foxes eat');
  await expectTidy(teacher, 'marking');
  await teacher.field('Comment').fill('Add evidence.');
  await teacher.press('Give 1 point');
  await teacher.sees('<b>No idea</b>');
  await teacher.press('Add evidence.');
  await teacher.page.keyboard.press('0');
  await teacher.sees('1 answer left to mark');
  await teacher.sees('Draft, never sent');
  await teacher.press('Gradebook');
  await expect
    .poll(() => teacher.page.locator('.gradebook tbody tr').allInnerTexts())
    .toEqual([
      expect.stringMatching(/^Ana Ruiz\s+Marked\s+3\s+6/),
      expect.stringMatching(/^Ben Ode\s+Marked\s+0\s+6/),
      expect.stringMatching(/^Cy Wu\s+Not answered/),
      expect.stringMatching(/^Di Roy\s+Absent/),
    ]);
  await expectTidy(teacher, 'the gradebook');
  expect(String(await teacher.download(/CSV/))).toContain('Ben Ode,,marked,0,6,0,unanswered,unanswered,0');

  await teacher.press('Return work', 'Yes, do it');
  await ana.press('See it');
  await ana.sees('Add evidence.');
  await ana.sees('3 of 6 points');
  await teacher.flip('Let students revise');
  await ana.page.locator('.tool textarea').fill('Foxes eat 9 rabbits');
  await ana.press('Send the change');
  await teacher.press('By student');
  await teacher.sees('2 answers left to mark');
  await teacher.field('Student').selectOption('1 to mark · Ana Ruiz');
  await teacher.sees('Changed after it was returned');
  await teacher.press('Read the work of Ana Ruiz');
  expect(await teacher.page.locator('dialog article').allInnerTexts()).toEqual([
    expect.stringMatching(/Foxes eat 9 rabbits[\s\S]*Add evidence/),
  ]);
});

browserTest('homework comes back: reports are dropped on the class, and each bad one is named', async () => {
  const { teacher, read } = await keyedClass();
  await editTheLesson(teacher);
  const copy = join(scratchFolder(), 'homework.html');
  const homework = await teacher.download('Download as homework');
  writeFileSync(copy, homework);
  expect(String(homework)).not.toContain('Secret');
  const url = pathToFileURL(copy).href;
  const student = await open({ url }, url);
  await student.signIn('cy wu');
  await student.press('Foxes');
  await student.sees('That is right');
  await student.press('Next');
  await student.sees('Mean grass?');
  for (let tick = 1; tick <= 9; tick++) {
    await student.press('Step');
    await student.reaches(tick);
  }
  await box(student, 'Mean grass?').fill('1');
  await student.press('Save');
  await student.page.locator('[data-sent=true]').waitFor();

  // A corrected copy of the file keeps the answers.
  writeFileSync(copy, String(homework).replace('Who eats rabbits?', 'What eats rabbits?'));
  await student.page.goto(url);
  await student.use('Answers');
  await student.sees('What eats rabbits?');
  const report = String(await student.download('Save my report'));

  const files = {
    'cy.html': report,
    'cy (1).html': report,
    'cut.html': report.slice(0, -200),
    'homework.html': String(homework),
    'photo.png': 'PNG',
  };
  await teacher.page.evaluate((given) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(given)) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, files);
  await teacher.sees('Handed in: 1. Not taken: 4.');
  expect(await teacher.page.locator('.marks-tool li').allInnerTexts()).toEqual(
    [
      /cy \(1\)[\s\S]*already here/,
      /cut[\s\S]*damaged/,
      /homework file itself/,
      /photo[\s\S]*not a report/,
      /Cy Wu: 2 answers/,
    ].map((text) => expect.stringMatching(text)),
  );
  await expectTidy(teacher, 'homework');
  const { marks } = (await read('work')).students.find(({ name }) => name === 'Cy Wu');
  expect([marks[1].points, marks[4].points, marks[4].expected > 1]).toEqual([2, 0, true]);
});

browserTest('a SCORM package reports its score and completion to an independent learning system', async () => {
  const lesson = keyedLesson();
  lesson.steps.length = 1;
  lesson.title = 'Foxes & <rabbits>';
  const { teacher } = await keyedClass(lesson);
  await editTheLesson(teacher);
  const files = unzipSync(await teacher.download(/SCORM/));
  const [title, launch] = await teacher.page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'text/xml');
    return [manifest.querySelector('title').textContent, manifest.querySelector('resource').getAttribute('href')];
  }, strFromU8(files['imsmanifest.xml']));
  expect(title).toBe(lesson.title);

  const pages = {
    [`/${launch}`]: files[launch],
    '/scorm12.js': readFileSync('node_modules/scorm-again/dist/scorm12.js'),
    '/': `<!doctype html><script src="scorm12.js"></script><script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ cmi: { core: { student_id: 'u7', student_name: 'Wu, Cy' } } });
      </script><iframe src="${launch}" width="1300" height="700"></iframe>`,
  };
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(pages[url.split('?')[0]]);
  });
  await new Promise((resume) => server.listen(0, '127.0.0.1', resume));
  onTestFinished(() => void server.close().closeAllConnections());
  const { page } = await open({ url: `http://127.0.0.1:${server.address().port}` }, '/');
  const student = new Screen(page.frames()[1]);
  const reported = () =>
    page.evaluate(() => [API.cmi.core.lesson_status, API.cmi.core.score.raw, API.LMSGetLastError()]);
  await student.sees('Cy Wu');
  await student.press('Foxes');
  await expect.poll(reported).toEqual(['incomplete', '66.67', '0']);
  await box(student, 'How many legs?').fill('4');
  await student.press('Save');
  await box(student, 'Why?').fill('Because');
  await student.button('Save').last().click();
  await expect.poll(reported).toEqual(['completed', '100', '0']);
});

browserTest(
  'a lesson is edited in mid-class, with a live view and Undo, and nothing that anyone typed is lost',
  async () => {
    const { site, teacher, path, read } = await keyedClass();
    const student = await open(site, path);
    await student.signIn('Ana Ruiz');
    await box(student, 'Why?').fill('Half writ');
    await editTheLesson(teacher);
    const text =
      '*Look* <img src=x onerror=alert(1)> ![far](https://example.org/a.png) [bad](javascript:alert(1)) [good](https://example.org)\n\n- one\n\n| a | b |\n|---|---|\n| 1 | 2 |';
    await teacher.field('Instruction').fill(text);
    await teacher.press('Picture');
    await teacher.page.getByLabel(/^What the picture shows/).fill('A screen');
    const choose = async (buffer) => {
      const [chooser] = await Promise.all([
        teacher.page.waitForEvent('filechooser'),
        teacher.press('Choose the picture'),
      ]);
      await chooser.setFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    };
    await choose(Buffer.from('not one'));
    await teacher.sees('not a picture that this browser can read');
    await choose(await student.page.screenshot());
    await teacher.page.locator('.step-preview img').waitFor();

    const question = (number) => teacher.page.getByRole('group', { name: new RegExp(`^Question ${number}$`, 'i') });
    await question(3).getByLabel('Question', { exact: true }).fill('But why?');
    await teacher.press('Move question 3 up');
    for (const kind of ['Text', 'Choice']) await question(1).getByRole('button', { name: kind, exact: true }).click();
    await teacher.press('Delete question 1', 'Undo');
    expect(await question(1).getByLabel('Option 2').inputValue()).toBe('Foxes');
    await teacher.field('Minutes').fill('5000');
    await teacher.sees('One of the fields has a mistake');
    await teacher.field('Minutes').fill('5');
    await teacher.press('Add a step');
    await teacher.sees('They may use: Play and pause.');
    await teacher.press('Undo', /^1\. Think/);
    await expectTidy(teacher, 'the editor');
    await teacher.press('Update the class');

    expect(await box(student, 'But why?').inputValue()).toBe('Half writ');
    await student.page.getByRole('img', { name: 'A screen' }).waitFor();
    const shown = await student.page
      .locator('.markdown')
      .evaluate((holder) =>
        [...holder.querySelectorAll('em, img, a, li, th, script')].map((one) => one.localName + (one.href ?? '')),
      );
    expect(shown).toEqual(['em', 'ahttps://example.org/', 'li', 'th', 'th', 'img']);
    await student.sees('<img src=x onerror=alert(1)>');
    expect([await student.button('Step').isDisabled(), (await read('work')).questions.length]).toEqual([true, 3]);

    await editTheLesson(teacher);
    await teacher.press(/^World/, 'Lessons');
    await expect.poll(() => teacher.button('Open Keyed').count()).toBe(1);
  },
);
