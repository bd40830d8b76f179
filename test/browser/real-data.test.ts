import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, recordCommands, useBrowser } from '../support/browser.ts';
import { faultsAt } from '../support/layout.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

const SIZES = [
  [390, 720],
  [1280, 800],
  [1920, 1080],
  [1366, 650],
];

const COUNTS = `Counts from the air;;
Year;Wolves;Moose
${Array.from({ length: 21 }, (_, at) => `${1960 + at};${at === 3 ? 'NA yet' : 20 + (at % 5)};1.${100 + 10 * (at % 5)}`).join('\n')}`;

async function watching(preset, ticks, device = CHROMEBOOK) {
  const site = await serve({ widestCodes: true });
  const host = await site.host({ model: 'ecosystem', preset, seed: 1 });
  await host.skip(ticks);
  const screen = await open(site, `/r/${host.code}`, device);
  await screen.reaches(ticks);
  return { site, host, screen };
}

async function expectTidy(screen, view) {
  await screen.expectAccessible(view);
  expect(await faultsAt(screen, SIZES, view)).toEqual([]);
}

browserTest('a pasted table is asked about, shown, drawn beside the run and measured, and tells nobody', async () => {
  const { site, screen } = await watching('wolves-and-sheep', 450);
  const commands = recordCommands(site);
  await screen.transfer('paste', COUNTS);
  await screen.sees('“1.100”, which can be read in two ways');
  await screen.press('With a comma: 2,5');
  await screen.sees('21 rows and 3 columns were read');
  await expectTidy(screen, 'picking columns');
  await screen.press('Use these data');
  await screen.sees(/The gap between your run .* is [\d.]+%/);
  expect(await screen.page.locator('.figure .dot').count()).toBe(41);
  expect(await screen.page.locator('.figure text').allTextContents()).toContain('1970');
  const moose = screen.page.getByRole('table', { name: 'Cycles' }).getByRole('row', { name: /^Moose/ });
  expect(await moose.locator('td').first().textContent()).toBe('5');
  await expectTidy(screen, 'real data');
  expect(commands).toEqual([]);

  await screen.page.reload();
  await screen.use('Graph', 'Real data');
  await screen.field('Ticks for each year').fill('30');
  await screen.sees('once it has reached tick 600');
});

browserTest('in the lynx lesson, a student reads the data and searches for the setting that fits best', async () => {
  const site = await serve({ widestCodes: true });
  const host = await site.host({ lesson: 'lynx' });
  const student = await open(site, `/r/${host.code}`, CHROMEBOOK);
  await student.signIn('Ana');
  await student.press('10.4', 'Send');
  await student.sees('That is right');
  await host.ok('lessonStep', { step: 2 });
  await student.press('Run it');
  await student.sees(/closest to the real data with the .* at (45|55)\./);
  await host.ok('lessonStep', { step: 3 });
  await student.sees(/The gap between your run/);
  await student.sees('These are furs that trappers sold');
  await student.page.getByRole('textbox', { name: 'Claim' }).fill('It is close.');
  await student.press('Use in answer', 'Send');
  await student.page
    .getByRole('img', { name: /Lynx and hares/ })
    .first()
    .waitFor();
});

browserTest('on a phone, a dropped column of measurements lies beside the trait', async () => {
  const { screen } = await watching('finches', 5, PHONE);
  await screen.transfer(
    'drop',
    'band,species,depth\r1,fortis,8.5\r2,fortis,9.5\r3,scandens,7\r4,scandens,8\r5,fortis,9',
  );
  await screen.field('Rows to use').selectOption('species: fortis');
  await screen.press('Use these data', 'See it beside the trait');
  await screen.page.getByTestId('histogram').waitFor();
  await screen.sees('The mean of these 3 is 9. They run from 8.5 to 9.5.');
  await screen.expectAccessible('real measurements');
});

browserTest('from the Food Chain, a teacher makes their own woods, which stay in their gallery', async () => {
  const site = await serve({ widestCodes: true });
  const host = await site.host({ model: 'food-chain', seed: 1 });
  const teacher = await open(site, `/r/${host.code}#host=${host.hostKey}`, CHROMEBOOK);
  const details = teacher.page.locator('.species-details');
  const add = async (name, ...foods) => {
    await teacher.press('Add a species');
    await teacher.page.locator('.palette').getByRole('button', { name, exact: true }).click();
    for (const food of foods) await details.getByRole('button', { name: food, exact: true }).click();
  };
  await teacher.page.locator('.world-button').click();
  await teacher.press('Make your own');
  await teacher.type('What is your place called?', 'Miller’s Woods');
  await teacher.sees('This place is empty');
  await add('Oak');
  await add('Deer', 'Oaks');
  await teacher.sees(/It does not breed with .* within three squares/);
  await add('Moth', 'Oaks');
  await teacher.flip('An invader: it waits until you release it');
  await add('Fish');
  await add('Wolf', 'Deer', 'Fish');
  await teacher.sees('The wolves can never eat the fish');
  await teacher.field('Name').fill('Deer');
  await teacher.sees('Two species are called');
  await teacher.field('Name').fill('wolf');
  await teacher.press(/^Fish:/, 'Take it out of the web', /^Deer:/);
  await teacher.unfold('Traits');
  await details.getByRole('textbox', { name: 'Deer count at the start', exact: true }).fill('77');
  await teacher.page.keyboard.press('Tab');
  await teacher.page.keyboard.press('Tab');
  await teacher.expectAccessible('a new web');
  await teacher.press('Start this web');
  await expect.poll(() => host.frame.model.name).toBe('Miller’s Woods');
  const { water, species } = host.frame.model.data.value;
  expect([water, species[1].count, species[2]]).toEqual([
    0,
    77,
    expect.objectContaining({ count: 0, dens: 0, crowding: 0 }),
  ]);
  await teacher.page.locator('.world-button').click();
  await teacher.button('Open Miller’s Woods').waitFor();
});

browserTest('a species that is renamed during Balance keeps its result, and a download keeps its river', async () => {
  const { host, screen } = await watching('yellowstone', 1);
  const terrain = String(host.frame.world.ground().terrain);
  await screen.use('Web');
  await screen.unfold('This world as a file');
  const file = JSON.parse(String(await screen.download(/^Download/)));
  await screen.press('Balance it', /^Wolves:/);
  await screen.field('Name').fill('coyote');
  await screen.sees(/coyote/);
  await screen.page
    .locator('.proposal')
    .getByText(/coyote/i)
    .first()
    .waitFor();
  await host.ok('loadBoard', { grid: JSON.stringify(file) });
  await host.ok('newBoard');
  expect(String(host.frame.world.ground().terrain)).toBe(terrain);
});

browserTest('a table that is dropped on the lesson editor goes into the step, which opens on it', async () => {
  const { site, host } = await watching('wolves-and-sheep', 1);
  const teacher = await open(site, `/r/${host.code}#host=${host.hostKey}`, CHROMEBOOK);
  await teacher.use('Ask', 'Choose or write a lesson', 'Write one from what is on screen');
  await teacher.field('Title of the step').fill('Look');
  await teacher.field('Instruction').fill('Read the dots.');
  await teacher.page
    .locator('.lesson-editor details')
    .evaluateAll((all) => all.map((one) => one.toggleAttribute('open', true)));
  await teacher.flip('Show real data in this step');
  await teacher.field('Or paste a table, or cells from a spreadsheet').waitFor();
  await teacher.transfer('drop', 'year,wolves\n1960,22\n1961,20\n1962,25');
  await teacher.press('Use these data');
  const lesson = JSON.parse(String(await teacher.download('Download')));
  expect(lesson.steps[0]).toMatchObject({
    tool: 'graph',
    data: { series: [{ values: [22, 20, 25], beside: 'wolf' }] },
  });
  const student = await open(site, `/r/${(await site.host(lesson)).code}`, CHROMEBOOK);
  await student.sees('The dots are the real data');
});
