// Changing the class takes a press on something that says so, counts once, and can be undone.
import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, recordCommands, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

async function lesson(device = CHROMEBOOK, body = { model: 'plain', preset: 'coexistence', seed: 1 }) {
  const site = await serve();
  const host = await site.host(body);
  const path = `/r/${host.code}`;
  const screen = await open(site, path, device);
  await screen.reaches(0);
  return { site, host, screen, path, asHost: `${path}#host=${host.hostKey}` };
}

browserTest(
  'a move in time, a new board and paint are undone by their sender or the host, also after a reload',
  async () => {
    const { site, host, screen, asHost } = await lesson();
    await host.skip(30);
    const board = await site.get(`${host.code}/board.txt`);
    const restored = () => expect.poll(() => site.get(`${host.code}/board.txt`)).toBe(board);
    await screen.reaches(30);
    expect(await screen.button(/^Undo/).count()).toBe(0);
    await screen.goTo(4);
    await screen.reaches(4);
    await screen.page.locator('.banner:focus').waitFor();
    await screen.press('Undo: back to tick 30');
    await restored();

    await screen.press('New board');
    await screen.reaches(0);
    await screen.page.reload();
    await screen.press('Undo: back to run 1');
    await restored();

    await screen.use('Paint', 'Erase');
    await screen.page.mouse.move(...(await screen.centreOf(3, 3, 50)));
    await screen.page.mouse.down();
    await screen.page.mouse.move(...(await screen.centreOf(3, 30, 50)));
    await screen.page.mouse.up();
    await expect.poll(() => site.get(`${host.code}/board.txt`)).not.toBe(board);
    await (await open(site, asHost)).press('Undo paint');
    await restored();
  },
);

browserTest(
  'a double click counts once, Step counts each time, and Space plays whatever was clicked last',
  async () => {
    const { site, screen } = await lesson();
    const commands = recordCommands(site);
    await screen.button('Reset').dblclick();
    await screen.sees('reset the run');
    for (let repeat = 0; repeat < 5; repeat++) await screen.page.keyboard.down('Enter');
    await screen.page.keyboard.up('Enter');
    await expect.poll(() => commands.length).toBe(2);
    await screen.page.keyboard.press('Space');
    await screen.sees('Playing');
    await screen.page.keyboard.press('Space');
    await screen.sees('Paused');
    await screen.button('Step').dblclick();
    await screen.use('Settings');
    await screen.unfold('Shuffle number and running');
    await screen.button('Skip').dblclick();
    await screen.sees('A loop was found');
    expect(commands.splice(0).map(({ type }) => type)).toEqual([
      'reset',
      'reset',
      'play',
      'pause',
      'step',
      'step',
      'runFor',
    ]);

    const home = await open(site, '/');
    await home.button('New room').dblclick();
    await home.button('Lock').waitFor();
    expect(commands).toHaveLength(1);
  },
);

browserTest('a finger sets a slider by a tap or a sideways drag, once, as it lets go', async () => {
  const { site, host, screen } = await lesson(PHONE);
  const commands = recordCommands(site);
  const middle = await screen.middleOf('.slider');
  await screen.swipe(middle, [120, 4]);
  await expect.poll(() => host.view.controls.speed).toBe(30);
  // The browser takes a touch just after a swipe as stopping it, and that is no tap.
  const tap = () => screen.page.touchscreen.tap(middle[0] + 4, middle[1]);
  await expect.poll(() => tap().then(() => host.view.controls.speed), { interval: 600 }).toBe(2);
  expect(commands).toHaveLength(2);
});

browserTest('an onlooker must join a team to steer it; its members see that, and can close it', async () => {
  const { site, host, screen: ada, path } = await lesson();
  await ada.use('Teams', 'Start a team from tick 0');
  await ada.button('Back to class').waitFor();
  const [ben, cy] = [await open(site, path, PHONE), await open(site, path, PHONE)];
  await ben.use('Teams', 'Look at Team 1');
  await ben.sees('You are only looking');
  expect(await ben.button(/^(Reset|Change)$/).count()).toBe(0);
  await ben.press('Join team', 'Step');
  await ada.sees('joined the team.');
  await ada.reaches(1);
  await ada.use('Teams');
  await ada.flip('Team 1 is closed to others');
  await cy.use('Teams', 'Look at Team 1');
  await cy.sees('This team is closed to others');
  expect(await cy.button('Join team').count()).toBe(0);

  await ada.page.locator('summary').click();
  await ada.press(/^Take .* out of Team 1/);
  await ben.sees('This team is closed to others');

  await host.ok('recall');
  await ben.sees('The host called everyone back to the class.');
  await ben.page.goBack();
  expect(new URL(ben.page.url()).pathname).toBe(path);
});

browserTest('a control shows what the server has, and a tool opened offline opens once back', async () => {
  let { site, host, asHost } = await lesson(CHROMEBOOK, { model: 'food-chain', seed: 1 });
  const screen = await open(site, asHost);
  await screen.reaches(0);
  await site.close();
  await screen.press('Evidence');
  await screen.sees('This will open as soon as you are back online.');
  site = await site.restart();
  await screen.sees('Drag across the graph');

  await screen.use('Settings');
  await screen.unfold('Board');
  await screen.type('Board size', '20');
  await screen.sees('their numbers were scaled down');
  await screen.press('Apply and start again');
  await expect.poll(async () => (await site.get(host.code)).params.size).toBe(20);
  await screen.field('Board size').fill('30');
  await screen.unfold('Shuffle number and running');
  await screen.sees('What you typed was not set');
  expect(await screen.field('Board size').inputValue()).toBe('20');
  await screen.type('Shuffle number', 'soon');
  await screen.sees('Use a whole number');
  await screen.press('New board');
  await screen.sees('started a new board');
  await expect
    .poll(async () => Number(await screen.field('Shuffle number').inputValue()) - (await site.get(host.code)).seed)
    .toBe(0);
  expect(await screen.page.locator('.fault').count()).toBe(0);

  await screen.use('Room');
  await site.close();
  await screen.sees('Offline. Reconnecting');
  const closed = screen.page.getByRole('switch', { name: 'Closed to newcomers' });
  await closed.click({ force: true });
  expect([await closed.isDisabled(), await closed.isChecked()]).toEqual([true, false]);
  await site.restart();
});

browserTest(
  'the host renames someone who has left, keeps the focus after Cancel, and is told on ceasing to be host',
  async () => {
    const { site, host, screen: student, asHost } = await lesson();
    await host.ok('lock', { locked: true });
    await student.use('People');
    await student.type('Your name', 'Rude');
    await host.until(({ view }) => view.people.some(({ name }) => name === 'Rude'));
    await student.page.close();
    const screen = await open(site, asHost);
    await screen.use('People');
    await screen.sees('Not here now');
    await screen.press('Rename Rude');
    await screen.page.keyboard.type('Ben\n');
    await screen.press('Remove Ben', 'Cancel');
    expect(await screen.page.locator(':focus').getAttribute('aria-label')).toBe('Remove Ben');
    await host.ok('newHostKey');
    await screen.sees('You are no longer the host');
  },
);

browserTest(
  'the projector’s code shrinks once people join, and goes when the room closes; its wall says Offline',
  async () => {
    const site = await serve();
    const host = await site.host();
    const projector = await open(site, `/r/${host.code}/projector`, PROJECTOR);
    const codeHeight = async () => (await projector.page.locator('.qr').boundingBox()).height;
    const large = await codeHeight();
    const student = await open(site, '/', PHONE);
    await student.press('Join');
    await student.type('Room code', `http://classroom.test/r/${host.code}/`);
    await expect.poll(codeHeight).toBeLessThan(large * 0.6);
    await host.ok('policy', { closed: true });
    await projector.page.locator('.qr').waitFor({ state: 'detached' });
    await host.ok('fork');
    await student.use('Teams', 'Look at Team 1');
    await student.sees('You are only looking');
    await host.ok('step', { from: 0 });
    await projector.reaches(1);
    expect(await projector.page.locator('.wall').count()).toBe(0);
    await student.press('Join team');
    await host.ok('project', { shows: 'team-boards' });
    await host.ok('policy', { teamsLocked: true });
    await projector.page.getByRole('img', { name: 'Locked' }).waitFor();
    await site.close();
    await projector.sees('Offline. Reconnecting');
    await site.restart();
  },
);
