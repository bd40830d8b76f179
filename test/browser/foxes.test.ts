import { expect } from 'vitest';
import { plain } from '../../shared/library.ts';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, PROJECTOR, useBrowser } from '../support/browser.ts';
import { snap } from '../support/pictures.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

browserTest(
  'the lesson "Why did the foxes die?", from the night before to the last download',
  { timeout: 400_000 },
  async () => {
    // The night before: a room, a pasted board, and the laptop is shut.
    let site = await serve();
    const teacher = await open(site, '/', CHROMEBOOK);
    await teacher.press('New room');
    await teacher.button('Lock').waitFor();
    const code = await teacher.page.getByTestId('room-code').textContent();
    await teacher.use('Room');
    await teacher.type('Room name', 'Year 7');
    await teacher.sees('Year 7');
    await teacher.use('Load');
    await teacher.field('Or paste a board here').fill(plain.samples[1].text);
    await teacher.press('Load board');
    await teacher.sees('The board is loaded.');
    await teacher.page.goto('about:blank');
    site = await site.restart();

    // The room is as it was left. One student scans, and one types the code.
    await teacher.page.goto(site.url.replace('127.0.0.1', 'classroom.test'));
    await teacher.page.locator('.to-teacher-page a').click();
    await teacher.page.getByRole('link', { name: 'Year 7' }).click();
    await teacher.button('Lock').waitFor();
    expect(await site.get(code)).toMatchObject({ model: 'plain', tick: 0, params: { size: 6 } });
    const projector = await open(site, `/r/${code}/projector`, PROJECTOR);
    const phone = await open(site, `/r/${code}`, PHONE);
    const chromebook = await open(site, '/', CHROMEBOOK);
    await chromebook.press('Join');
    await chromebook.type('Room code', code.toLowerCase());
    await projector.sees('3 people here');
    const everyone = { teacher, projector, phone, chromebook };
    await snap('1-joining', everyone);

    // Locked. The teacher points, asks, steps, and shows the rule.
    await teacher.press('Lock');
    await phone.sees('The host has locked the controls.');
    await teacher.use('Ask');
    await teacher.field('Question').fill('What will this fox become?');
    await teacher.field('Option 1').fill('A fox');
    await teacher.field('Option 2').fill('A badger');
    await teacher.flip('A prediction');
    await teacher.press('Ask the class');
    await teacher.page.mouse.click(...(await teacher.centreOf(1, 4, 6)));
    await teacher.press('Show everyone');
    for (const screen of [projector, phone, chromebook]) await screen.page.getByTestId('pointer').waitFor();
    await projector.sees('What happens next is hidden until your prediction is tested.');
    await phone.signIn('Fox fan');
    await chromebook.signIn('Badger fan');
    for (const student of [phone, chromebook]) await student.press('A badger');
    await snap('2-asking', everyone);
    await teacher.inTask('Reveal', 'Put away');
    await teacher.use('Why?', 'Show everyone');
    await projector.sees('2 badgers outnumber 1 fox');
    await teacher.press('Step');
    await projector.sees('Last tick: 2 badgers outnumber 1 fox, so this fox loses its square to a badger.');

    // A random 50×50 Plain runs until it stops itself. The class rewinds and reads what killed the foxes.
    await teacher.use('Settings');
    await teacher.unfold('Board');
    await teacher.type('Board size', '50');
    await teacher.unfold('Shuffle number and running');
    await teacher.type('Shuffle number', '7');
    await teacher.reaches(0);
    await teacher.field('Speed').fill('9');
    await teacher.press('Play');
    await projector.sees('Only rabbits are left; the board repeats every 2 ticks');
    await projector.page.getByTestId('room-code').waitFor();
    await snap('3-settled', everyone);
    await teacher.goTo(5);
    await phone.reaches(5);
    await phone.use('Why?');
    await phone.page
      .getByRole('row', { name: /Starved: too few rabbits/ })
      .last()
      .scrollIntoViewIfNeeded();
    await snap('4-causes', { projector, phone });
    await phone.press('Close');
    const late = await open(site, `/r/${code}`, CHROMEBOOK);
    await late.reaches(5);
    expect(await late.field('Read the chart').getAttribute('max')).toBe('25');
    await late.page.close();

    // Teams fork at tick 5 and change one thing each. One Chromebook sleeps and wakes.
    await teacher.use('Teams');
    await teacher.flip('Let everyone start teams');
    for (const [student, setting, value] of [
      [phone, 'Fox lifespan', '9'],
      [chromebook, 'Rabbits needed to spread', '3'],
    ]) {
      await student.use('Teams', 'Start a team from tick 5');
      await student.button('Back to class').waitFor();
      await student.use('Settings');
      if (student === chromebook) await student.unfold('Filling empty squares');
      await student.type(setting, value);
      await student.press('Play');
    }
    for (const screen of [teacher, projector]) await screen.sees('Rabbits needed to spread to 3');
    await chromebook.page.context().setOffline(true);
    await chromebook.sees('Offline. Reconnecting');
    await snap('5-teams', everyone);
    await chromebook.page.context().setOffline(false);
    await chromebook.page.getByTestId('connection').getByText('Live').waitFor();

    // Every team is paused, and the best is laid over the class's chart. Was it luck?
    await expect.poll(async () => (await site.get(`${code}-2`)).tick).toBeGreaterThan(24);
    await teacher.press('Pause all teams', 'Compare Team 2');
    await projector.sees('Dashed: Team 2');
    const team = await site.get(`${code}-2`);
    expect(team.playing).toBe(false);
    await chromebook.reaches(team.tick);
    await chromebook.use('Luck?', 'Try it 100 more times');
    await chromebook.sees(/in your run, and in \d+ of 100 other runs/);
    await chromebook.sees(/survived \d+ of 100/);
    expect(
      String(await chromebook.download('Download the results (CSV)'))
        .trim()
        .split('\n'),
    ).toHaveLength(101);
    await snap('6-comparing', everyone);

    // The Food Chain, open to all. Someone presses Reset; everyone sees who, and the earlier run is reopened.
    await teacher.press('Call everyone back', 'Unlock', 'World: Plain', /^Food Chain: Living/);
    for (const student of [phone, chromebook]) await student.sees('Crickets');
    for (let press = 0; press < 3; press++) await chromebook.press('Step');
    await phone.reaches(3);
    const { run } = await site.get(code);
    const board = await site.get(`${code}/board.txt`);
    await phone.press('Reset');
    await projector.sees('Fox fan reset the run');
    await teacher.sees('Fox fan reset the run');
    await chromebook.use('Runs', `Open run ${run}`);
    await projector.reaches(3);
    await snap('7-food-chain', everyone);

    // The CSV, a picture, and a link that replays the run.
    await phone.use('Files');
    expect(String(await phone.download('Populations (CSV)'))).toMatch(
      /^\ufefftick,cricket,frog,bird,mouse,snake,hunter\r\n(\d+(,\d+){6}\r\n){4}$/,
    );
    expect((await phone.download('Picture (PNG)')).readUInt32BE(16)).toBe(2000);
    await phone.press('Link to this run', 'Copy');
    await phone.sees('Copied');
    await snap('8-downloads', { phone });
    await chromebook.page.goto(await phone.field('A link that replays this run').inputValue());
    await chromebook.reaches(3);
    const copy = await chromebook.page.getByTestId('room-code').textContent();
    expect([copy === code, await site.get(`${copy}/board.txt`)]).toEqual([false, board]);
  },
);
