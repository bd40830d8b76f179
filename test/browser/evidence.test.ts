import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, recordCommands, useBrowser } from '../support/browser.ts';
import { wildlife } from '../support/processes.ts';
import { serve } from '../support/server.ts';
import { hostAt } from '../support/site.ts';

const open = useBrowser(NO_WEBGL);

const PLAIN = { model: 'plain', preset: 'coexistence', seed: 1, params: { size: 20 } };

browserTest.for([
  ['mouse', CHROMEBOOK],
  ['touch', PHONE],
])('by %s, a locked student measures a long run exactly, and tells nobody', async ([how, device]) => {
  const site = await serve();
  const host = await hostAt(site, PLAIN, 900);
  await host.ok('seek', { tick: 100 });
  await host.ok('params', { values: { 'lifespan.fox': 9 } });
  await host.ok('reopenRun', { run: 1 });
  await host.ok('lock', { locked: true });
  const commands = recordCommands(site);
  const screen = await open(site, `/r/${host.code}`, device);
  await screen.use('Graph');
  await expect
    .poll(() => screen.page.locator('.figure polyline').first().getAttribute('points'))
    .toMatch(/^(\S+ ){200}/);
  const [x, y] = await screen.middleOf('.fitted');
  if (how === 'touch') await screen.swipe([x - 40, y], [100, 0]);
  else
    await screen.page.locator('.fitted').dragTo(screen.page.locator('.fitted'), { targetPosition: { x: 560, y: 80 } });
  const [from, to] = await Promise.all(
    ['from', 'to'].map(async (end) => Number(await screen.field(`Range: ${end} tick`).inputValue())),
  );
  const foxes = (await site.get(`${host.code}/runs/1/counts?from=${from}&to=${to}`)).map((counts) => counts[1]);
  const mean = Number((foxes.reduce((sum, count) => sum + count) / foxes.length).toFixed(1));
  const cells = await screen.page
    .getByRole('row', { name: /^Foxes/ })
    .getByRole('cell')
    .allTextContents();
  expect([to - from > 100, ...cells.slice(0, 3).map(Number)]).toEqual([
    true,
    mean,
    Math.min(...foxes),
    Math.max(...foxes),
  ]);

  await screen.press('Zoom to it', 'Whole run', 'Before and after', 'Logarithmic', 'Separate');
  await screen.page.getByRole('row', { name: /^Foxes After/ }).waitFor();
  await screen.unfold('Show other runs too');
  await screen.press(/^Run 2/);
  await screen.sees('Run 2: fox lifespan to 9 at tick 100');
  await screen.expectAccessible('the graph');
  await screen.press('Predator and prey');
  expect([await screen.page.locator('.figure .dot').count(), commands]).toEqual([1, []]);
});

browserTest(
  'a snapshot downloads, is attached to an answer, is in the report, and its link opens that moment',
  async () => {
    const site = await serve();
    const host = await hostAt(site, PLAIN, 30);
    await host.ok('seek', { tick: 12 });
    const screen = await open(site, `/r/${host.code}`);
    await screen.use('Graph', 'Measure');
    await screen.page.evaluate(() =>
      addEventListener('copy', ({ target }) => Object.assign(window, { copied: target.value })),
    );
    await screen.press('Copy the data');
    expect(await screen.page.evaluate(() => window.copied)).toBe(
      (await site.get(`${host.code}/populations.csv`)).trim().replaceAll(',', '\t'),
    );
    await screen.press('Snapshot');
    await screen.field('Caption').fill('Foxes <hold> on');
    expect((await screen.download('Download the picture')).readUInt32BE(16)).toBe(1800);
    await screen.page.keyboard.press('Escape');
    await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
    await screen.signIn('Ana');
    await screen.page.getByRole('textbox', { name: 'Why?' }).fill('See the graph');
    await screen.field('Attach a snapshot').selectOption('Foxes <hold> on');
    await screen.press('Send');
    const link = await screen.page.getByRole('link', { name: 'Open that moment in a new room' }).getAttribute('href');
    await screen.use('Answers');
    expect(String(await screen.download('Save my report'))).toMatch(
      /Foxes &lt;hold&gt; on.*<polyline.*data:image\/jpeg.*Foxes, ticks 0 to 30: mean/s,
    );
    await screen.page.goto(link);
    await screen.reaches(12);
  },
);

browserTest(
  'an experiment gives a sweep’s rows and a sentence, replays a run, and fills the class’s plot',
  async () => {
    const site = await serve();
    const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
    const projector = await open(site, `/r/${host.code}/projector`, PROJECTOR);
    const screen = await open(site, `/r/${(await host.ok('fork')).code}`, PHONE);
    await screen.press('Join team');
    await screen.use('Experiment');
    const fill = async (blanks) => {
      for (const [label, text] of Object.entries(blanks)) await screen.field(label).fill(text);
      await screen.press('Run it');
    };
    await fill({ Steps: 'many' });
    await screen.sees(/^Steps: .*from 2 to 10/);
    await fill({ Steps: '10', 'Runs of each': '100', 'Ticks in a run': '100000' });
    await screen.sees('That is too large for this device');
    await fill({ From: '0', To: '90', Steps: '2', 'Runs of each': '8', 'Ticks in a run': '80' });
    await screen.sees(/^Starting with more otters meant more kelp\. This is unlikely to be chance/);
    await screen.expectAccessible('an experiment');
    await screen.unfold('The numbers');
    const { stdout } = await wildlife(
      'sweep --model ecosystem --preset kelp-forest --vary count.otter=0,90 --seeds 1001..1008 --cycles 80 --means',
    );
    expect(String(await screen.download('Download the results (CSV)'))).toBe(
      `\ufeff${stdout.replaceAll('\n', '\r\n')}`,
    );
    await screen.page.locator('.figure .dot').last().tap({ force: true });
    await screen.sees(/^Otter count at the start 90, shuffle number 100\d/);
    await screen.sees(/^Tick [1-9]\d*, on this screen only/);
    await screen.page.keyboard.press('Escape');
    await screen.press('Send to the class’s plot');
    await host.until(({ view }) => view.exhibits.pool > 0);
    await host.ok('project', { shows: 'plot' });
    await projector.sees('Kelp forest: its usual settings (16 runs)');
    await screen.press('Send to the class’s plot');
    await screen.sees('The class’s plot has these runs already.');
    expect([await projector.page.locator('.exhibit .dot').count(), host.frame.tick]).toEqual([16, 0]);
  },
);
