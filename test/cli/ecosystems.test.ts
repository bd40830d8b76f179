import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ecosystemFrom } from '../../shared/library.ts';
import { wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { meadow, threeGenes } from '../support/webs.ts';

function holding(web, wrap = (text) => text) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'web.json'), wrap(JSON.stringify(web, null, 2)));
  return { cwd };
}

test('run takes an ecosystem file, however it was saved, and gives what the library gives', async () => {
  const world = ecosystemFrom(meadow()).start({ seed: 4 });
  for (let tick = 0; tick < 5; tick++) world.step();
  const folder = holding(meadow(), (text) => `\ufeff// Period 2\r\n${text.replaceAll('\n', '\r\n')}`);
  const { stdout } = await wildlife('run web.json --seed 4 --cycles 5 --format jsonl', '', folder);
  const last = JSON.parse(stdout.trim().split('\n').at(-1));
  expect(last).toMatchObject({
    tick: 5,
    counts: { grass: world.counts[0], rabbit: world.counts[1], fox: world.counts[2] },
  });
  expect(last.animals).toHaveLength(world.counts[1] + world.counts[2]);
  expect(Object.keys(last.animals[0])).toEqual(expect.arrayContaining(['id', 'species', 'row', 'col', 'energy']));
});

test('run takes a preset and a trait', async () => {
  const { stdout } = await wildlife(
    'run --model ecosystem --preset kelp-forest --set count.otter=0 --seed 1 --cycles 1 --format csv',
  );
  expect(stdout).toMatch(/^tick,kelp,urchin,otter\n0,\d+,\d+,0\n1,/);
});

test('sweep varies a file’s trait', async () => {
  const { stdout, stderr } = await wildlife(
    'sweep web.json --vary count.fox=0,8 --seeds 1..2 --cycles 5',
    '',
    holding(meadow()),
  );
  const [header, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(stderr).toBe('');
  expect(rows.map((row) => row[header.indexOf('count.fox')])).toEqual(['0', '0', '8', '8']);
});

test.each(['run web.json', 'sweep web.json --seeds 1 --cycles 1', 'balance web.json'])(
  '%s names the species of a faulty file',
  async (command) => {
    const faulty = meadow({}, { id: 'moss', kind: 'plant', eats: ['grass'] });
    const { status, stdout, stderr } = await wildlife(command, '', holding(faulty));
    expect([status > 0, stdout]).toEqual([true, '']);
    expect(stderr).toMatch(/^.*Species "moss": it is a plant, so it cannot eat.\n$/);
  },
);

test('balance prints a file with the same species and arrows, which lasts', async () => {
  const doomed = meadow({ size: 30 });
  doomed.species[2] = { id: 'fox', kind: 'animal', count: 90, eats: { rabbit: 90 }, breed: 30 };
  const { stdout, stderr } = await wildlife('balance web.json --seed 2', '', holding(doomed));
  const model = ecosystemFrom(JSON.parse(stdout));
  expect(stderr).toMatch(/\.fox: \d+ -> /);
  expect(model.data.value.species.map(({ id, eats = {} }) => [id, ...Object.keys(eats)])).toEqual([
    ['grass'],
    ['rabbit', 'grass'],
    ['fox', 'rabbit'],
  ]);
  const lasts = (seed) => {
    const world = model.start({ seed });
    for (let tick = 0; tick < 1000; tick++) world.step();
    return !world.counts.includes(0);
  };
  expect(Array.from({ length: 10 }, (_, at) => 7000 + at).filter(lasts).length).toBeGreaterThanOrEqual(8);
});

test('genes are columns of the CSV, which are empty once the species is gone, and fields of each animal in JSONL', async () => {
  const folder = holding(threeGenes());
  const csv = await wildlife('run web.json --seed 1 --cycles 40 --format csv --set regrow.grass=10000', '', folder);
  const [header, first, ...rows] = csv.stdout.trim().split('\n');
  expect(header).toBe(
    'tick,grass,mouse,hawk,mouse.coat,mouse.coat.light,mouse.coat.dark,mouse.legs,mouse.gut,mouse.gut.weak,mouse.gut.strong',
  );
  expect(first).toMatch(/^0(,[\d.]+){10}$/);
  expect(rows.at(-1)).toMatch(/^\d+,\d+,0,\d+,,,,,,,$/);
  const jsonl = await wildlife('run web.json --seed 1 --cycles 3 --format jsonl', '', folder);
  const mice = JSON.parse(jsonl.stdout.trim().split('\n').at(-1)).animals.filter(({ species }) => species === 'mouse');
  const copy = expect.stringMatching(/^(light|dark)$/);
  expect(mice[0].genes).toMatchObject({ coat: [copy, copy], legs: expect.any(Number) });
  expect([mice[0].parents, mice.at(-1).parents]).toEqual([undefined, [expect.any(Number), expect.any(Number)]]);
});
