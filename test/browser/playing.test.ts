import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, recordCommands, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

browserTest('a locked class plays a round by thumb, tap and keys, and hands in a life story', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest', seed: 1 });
  const { code } = host;
  await host.ok('lock', { locked: true });
  const teacher = await open(site, `/r/${code}#host=${host.hostKey}`, CHROMEBOOK);
  const phone = await open(site, `/r/${code}`, PHONE);
  const projector = await open(site, `/r/${code}/projector`, PROJECTOR);
  await teacher.use('Be one', 'Open the roles');
  await phone.press('Otter');
  await phone.sees('Your otter');
  await projector.sees('1 otter');
  const [{ who, animal }] = host.frame.world.players.lives;
  const name = projector.page.locator('.players text');
  await expect.poll(() => name.count()).toBe(1);
  expect(host.view.people.find(({ id }) => id === who).name).toContain((await name.textContent()).replace('…', ''));
  await teacher.flip('Show the players’ names');
  await name.waitFor({ state: 'detached' });
  await phone.expectAccessible('an animal');

  const commands = recordCommands(site);
  const steers = async (act, way) => {
    await act();
    await expect.poll(() => commands.at(-1)).toEqual({ type: 'steer', ...way });
    await phone.page.locator('.players .way').waitFor();
    await host.step();
    await phone.reaches(host.frame.tick);
  };
  await steers(async () => phone.touch([await phone.middleOf(phone.button('Go left'))]), { rows: 0, cols: -1 });
  await steers(() => phone.page.keyboard.press('ArrowUp'), { rows: -1, cols: 0 });
  await phone.page.reload();
  await phone.sees('Your otter');
  const [x, y] = await phone.middleOf('.players .own .ring');
  const [, middle] = await phone.middleOf('.board');
  const rows = y > middle ? -1 : 1;
  await steers(() => phone.page.touchscreen.tap(x, y + rows * 110), { rows, cols: 0 });

  await host.ok('paint', { squares: [host.frame.world.locate(animal)], species: null });
  await phone.sees('Removed by someone, after 3 ticks');
  await phone.press('Urchin');
  await phone.sees('Your urchin');
  await host.step();
  await phone.page.keyboard.down('ArrowUp');
  await host.ok('stepBack');
  await phone.sees('This is a replay');
  await phone.page.keyboard.up('ArrowUp');
  expect(await phone.page.locator('.toasts').textContent()).toBe('');
  await host.step();
  await teacher.press('End the round', 'Yes, do it');
  await projector.sees('0 of 1 player survived from start to end');
  await projector.sees(/Otters: mean \d+ with players, \d+ without/);
  await phone.sees('1. Otter, from tick 0: removed by someone after 3 ticks');

  await host.ok('ask', { question: { kind: 'text', prompt: 'What happened?' } });
  await phone.signIn('Ana');
  await phone.field('Attach a snapshot').selectOption({ index: 1 });
  await phone.page.getByRole('textbox', { name: 'What happened?' }).fill('I was painted out.');
  await phone.press('Send');
  await phone.page.getByTestId('answer').getByRole('img', { name: 'My life story' }).waitFor();
  await host.ok('seek', { tick: 1 });
  await phone.use('Be one');
  await phone.sees('This is a replay');
  expect(await phone.button(/Play on|Go left/).count()).toBe(0);
});

browserTest('a press in the instant that the pad appears stays shown', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest', seed: 1 });
  const phone = await open(site, `/r/${host.code}`, PHONE);
  await phone.page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const up = document.querySelector('[aria-label="Go up"]');
      up?.click();
      if (up) watcher.disconnect();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await host.ok('round', { species: ['otter'], ticks: 10, dealt: true });
  // The zoom buttons go when the board begins to follow the animal.
  await phone.page.locator('.zoom[hidden]').waitFor({ state: 'attached' });
  await phone.page.locator('.players .own').waitFor();
  expect(await phone.button('Go up').getAttribute('aria-pressed')).toBe('true');
});
