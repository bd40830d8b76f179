import { expect } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, PHONE, recordCommands, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { meadow } from '../support/webs.ts';

const open = useBrowser(NO_WEBGL);

async function editing(web = meadow(), device = CHROMEBOOK) {
  const site = await serve();
  const host = await site.host(web);
  const screen = await open(site, `/r/${host.code}`, device);
  await screen.use('Web');
  const node = (plural) => screen.button(new RegExp(`^${plural}:`));
  const circleOf = (plural) => screen.middleOf(node(plural).locator('circle'));
  const eatsOf = (id) => Object.keys(host.frame.model.data.value.species.find((one) => one.id === id)?.eats ?? {});
  return { site, host, screen, node, circleOf, eatsOf };
}

const ARROWS = {
  async mouse({ screen: { page }, circleOf }) {
    await page.mouse.move(...(await circleOf('Rabbits')));
    await page.mouse.down();
    await page.mouse.move(...(await circleOf('Dire wolves')), { steps: 4 });
    await page.mouse.up();
  },
  async touch({ screen, circleOf }) {
    await circleOf('Dire wolves');
    const [from, to] = [await circleOf('Rabbits'), await circleOf('Dire wolves')];
    await screen.swipe(from, [to[0] - from[0], to[1] - from[1]]);
  },
  async keyboard({ screen, node }) {
    for (const control of [node('Foxes'), node('Dire wolves'), screen.button('Rabbits')]) {
      await control.focus();
      await screen.page.keyboard.press('Enter');
    }
  },
};

browserTest.for(Object.keys(ARROWS))('a student adds a species, names it and feeds it by %s', async (how) => {
  const editor = await editing(meadow(), how === 'touch' ? PHONE : CHROMEBOOK);
  const { site, host, screen, eatsOf } = editor;
  const commands = recordCommands(site);
  await screen.press('Add a species', 'Wolf');
  await screen.type('Name', 'dire wolf');
  await screen.sees('Draw an arrow from a food to the dire wolves');
  await ARROWS[how](editor);
  await screen.sees('Only you see these changes.');
  await screen.page.reload();
  await screen.use('Web');
  expect(commands).toEqual([]);
  await screen.button('Start this web').dblclick();
  await expect.poll(() => eatsOf('dire-wolf')).toEqual(['rabbit']);
  await screen.press('Step');
  await screen.reaches(1);
  expect(commands.map(({ type }) => type)).toEqual(['loadBoard', 'step']);
  expect(host.frame.world.counts[3]).toBeGreaterThan(0);
});

browserTest('a trait acts now, in the same run', async () => {
  const { host, screen, node } = await editing();
  await host.step(2);
  await node('Foxes').click();
  await screen.unfold('Traits');
  await screen.type('Fox energy used', '0,5');
  await expect.poll(() => [host.frame.params['upkeep.fox'], host.frame.run.id, host.frame.tick]).toEqual([0.5, 1, 2]);
});

browserTest(
  'Balance shows what it would change, can be cancelled, and changes nothing until it is started',
  async () => {
    const doomed = meadow({ size: 30 });
    doomed.species[2] = { id: 'fox', kind: 'animal', count: 90, eats: { rabbit: 90 }, breed: 30 };
    const { host, screen } = await editing(doomed);
    await screen.press('Balance it');
    await screen.page.getByRole('progressbar', { name: 'Balancing' }).waitFor();
    await screen.press('Cancel', 'Balance it');
    await screen.page.getByRole('list', { name: 'What would change' }).waitFor({ timeout: 100_000 });
    const before = host.frame.params;
    expect(host.frame.run.id).toBe(1);
    await screen.press('Start it with these');
    await host.until(({ frame }) => frame.run.id === 2);
    expect(host.frame.params).not.toEqual(before);
  },
);

browserTest('a world downloads with its painted water, and opens in a room of another model', async () => {
  const { site, host, screen } = await editing(meadow({ name: '<b>Bog</b>' }));
  await host.ok('paint', { squares: [0, 1], species: 'water' });
  await screen.sees('painted water');
  await screen.unfold('This world as a file');
  const file = String(await screen.download('Download the world'));
  expect(JSON.parse(file).map[0]).toMatch(/^~~\.{18}$/);
  const other = await site.host({ model: 'plain' });
  const second = await open(site, `/r/${other.code}`);
  await second.reaches(0);
  await second.transfer('drop', file);
  await second.press(/^(Load|Open) .*everyone/);
  await second.sees('<b>Bog</b>');
  expect(other.frame.world.explain(0).title).toMatch(/water/);
});

browserTest('one press disturbs, and the energy, the animal and its death can be read while locked', async () => {
  const { host, screen } = await editing();
  await screen.use('Disturb', 'Drought');
  await screen.sees('Drought: no plant will grow for 30 more ticks.');
  await host.ok('lock', { locked: true });
  await host.step(3);
  await screen.use('Energy');
  const { takenIn } = host.frame.world.energy()[1].lately;
  await screen.sees(`${Math.round(10 * takenIn) / 10} eaten`);
  const { square } = host.frame.world.crowd().find(({ piece }) => piece.species === 2);
  await screen.use('Why?');
  await screen.page.mouse.click(...(await screen.centreOf(Math.floor(square / 20), square % 20, 20)));
  for (const text of [/^Fox no\./, 'Energy', 'Age', 'Meals']) await screen.sees(text);
  await host.ok('params', { values: { 'upkeep.fox': 1000 } });
  await host.step();
  await screen.sees(/Starved/i);
});

browserTest('Luck? runs an ecosystem', async () => {
  const { host, screen } = await editing();
  await host.step(5);
  await screen.use('Luck?');
  await screen.field('ticks each').fill('5');
  await screen.press('Try it 100 more times');
  await screen.sees('survived');
});
