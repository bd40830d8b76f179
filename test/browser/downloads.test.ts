import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { hostAt } from '../support/site.ts';
import { cellsOf } from '../support/xlsx.ts';

const open = useBrowser(NO_WEBGL);

browserTest('a long run downloads as a workbook, and the library is fetched only then', async () => {
  const site = await serve();
  const host = await hostAt(site, { model: 'plain', preset: 'coexistence', seed: 1, params: { size: 8 } }, 3000);
  const fetched = [];
  const screen = await open(site, `/r/${host.code}`, CHROMEBOOK, (page) =>
    page.on('request', (request) => fetched.push(request.url())),
  );
  await screen.use('Files');
  expect(fetched.filter((url) => /xlsx|recognise/.test(url))).toEqual([]);
  const [header, ...rows] = cellsOf(await screen.download('Populations (Excel)'));
  expect(header).toEqual(['tick', 'badger', 'fox', 'rabbit', 'grass']);
  expect(rows).toEqual((await site.get(`${host.code}/runs/1/counts`)).map((counts, tick) => [tick, ...counts]));
});

browserTest('the single file writes a workbook too', async () => {
  const url = pathToFileURL(resolve('dist/wildlife.html')).href;
  const screen = await open({ url }, url);
  await screen.press('Step');
  await screen.reaches(1);
  await screen.use('Files');
  expect(cellsOf(await screen.download('Populations (Excel)')).map(([tick]) => tick)).toEqual(['tick', 0, 1]);
});

browserTest('in Spain, a typed number and the CSV have decimal commas', async () => {
  const site = await serve();
  const host = await site.host();
  const spain = { ...CHROMEBOOK, locale: 'es-ES' };
  await host.ok('ask', { question: { kind: 'number', prompt: '¿Cuánto?' } });
  const student = await open(site, `/r/${host.code}`, spain);
  await student.signIn('Ana');
  await student.page.getByRole('textbox', { name: '¿Cuánto?' }).fill('1,125');
  await student.page.keyboard.press('Enter');
  await student.page.locator('[data-sent="true"]').waitFor();
  const teacher = await open(site, `/r/${host.code}?lang=en#host=${host.hostKey}`, spain);
  await teacher.sees('1 of 1 answered');
  await teacher.use('Answers');
  expect(String(await teacher.download('All answers (CSV)'))).toMatch(
    /^\ufeffquestion;name;.*;¿Cuánto\?;1,125;no\r\n$/s,
  );
  expect(cellsOf(await teacher.download('All answers (Excel)'))[1]).toContain(1.125);
});

browserTest('an experiment says how many values it ran, and which world its results are from', async () => {
  const site = await serve();
  const host = await site.host({ model: 'plain', params: { size: 8 } });
  const screen = await open(site, `/r/${host.code}`);
  await screen.use('Experiment');
  await screen.field('What to change').selectOption('lifespan.fox');
  for (const [label, text] of Object.entries({ From: '1', To: '4', Steps: '10', 'Runs of each': '2' }))
    await screen.field(label).fill(text);
  await screen.press('Run it');
  await screen.sees('The numbers');
  expect(await screen.field('Steps').inputValue()).toBe('4');
  expect(await screen.page.getByText(/These results are/).count()).toBe(0);
  await host.ok('model', { model: 'food-chain' });
  await screen.sees('The world or its settings have changed.');
  await screen.sees(/^The Plain: .* to 8$/);
});
