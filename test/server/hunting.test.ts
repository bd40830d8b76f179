import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FakeClock } from '../support/fake-clock.ts';
import { wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';

const MICE = { model: 'ecosystem', preset: 'pocket-mice', seed: 1 };
const HUNT = { species: ['mouse'], ticks: 40, hunt: true };

const sum = (values) => values.reduce((a, b) => a + b, 0);
const idsOf = ({ frame }, species) =>
  frame.world
    .details()
    .animals.flatMap((animal) => (animal.species === species && animal.energy > 12 ? animal.id : []));
const strike = (hunter, animal) => ({ animal, tick: hunter.frame.tick });

/** A locked class whose hunt is playing at two ticks a second. */
async function hunting() {
  const clock = new FakeClock();
  const site = await serve({ clock });
  const host = await site.host(MICE);
  const [ada, ben] = [await site.join(host.code), await site.join(host.code)];
  await host.ok('lock', { locked: true });
  await host.ok('speed', { ticksPerSecond: 2 });
  await host.ok('round', HUNT);
  const playTo = async (tick) => {
    while (host.frame.tick < tick) {
      await clock.advance(250);
      await host.ok('point', { square: 0 });
    }
    await Promise.all([ada, ben].map((one) => one.until(({ frame }) => frame.tick === host.frame.tick)));
  };
  return { site, host, ada, ben, playTo };
}

test('a catch is checked: the hunt must be playing, the prey alive and open, and the hunter not still eating', async () => {
  const { host, ada, ben, playTo } = await hunting();
  const keyOf = async (hunter, animal) => (await hunter.refused('hunt', strike(hunter, animal))).key;
  expect(await keyOf(ada, 1)).toBe('hunt.notOn');
  expect(await ada.refused('adopt', { species: 'mouse' })).toMatchObject({ key: 'hunt.noSteering' });
  await host.ok('play');
  await playTo(8);
  const [first, second] = idsOf(ada, 'mouse');
  expect([await keyOf(ada, idsOf(ada, 'hawk')[0]), await keyOf(ada, 999_999)]).toEqual(['hunt.gone', 'hunt.gone']);
  await ada.ok('hunt', strike(ada, first));
  expect([await keyOf(ben, first), await keyOf(ada, second)]).toEqual(['hunt.gone', 'hunt.stillEating']);
  await playTo(9);
  expect([ben.frame.world.locate(first), sum(ben.frame.world.trait(0).caught)]).toEqual([undefined, 1]);
  expect(await keyOf(ada, idsOf(ada, 'mouse')[0])).toBe('hunt.stillEating');
  await playTo(13);
  await ada.ok('hunt', strike(ada, idsOf(ada, 'mouse')[0]));
  await host.ok('pause');
  expect(await keyOf(ben, idsOf(ben, 'mouse')[1])).toBe('hunt.notOn');
});

test('a screen on a slow link catches what it shows, unless it is over five seconds behind', async () => {
  const { host, ada, playTo } = await hunting();
  await host.ok('play');
  await playTo(14);
  const [animal] = idsOf(ada, 'mouse');
  const { tick } = host.frame;
  expect(await ada.refused('hunt', { animal, tick: tick - 11 })).toMatchObject({ key: 'hunt.tooLate' });
  await ada.ok('hunt', { animal, tick: tick - 10 });
});

test('a hunt counts the caught and the missed, and replays exactly after a rewind, a restart and a download', async () => {
  const { site, host, ada, ben, playTo } = await hunting();
  await host.ok('play');
  for (let tick = 6; tick <= 30; tick += 6) {
    await playTo(tick);
    for (const [at, hunter] of [ada, ben].entries())
      await hunter.ok('hunt', strike(hunter, idsOf(hunter, 'mouse')[at]));
  }
  await playTo(40);
  const report = host.frame.world.trait(0);
  const meals = host.frame.world.players.lives.map((life) => life.meals);
  expect([meals, sum(report.caught), report.missed]).toEqual([[5, 5], 10, report.bars]);
  const { animals } = host.frame.world.details();
  await host.ok('seek', { tick: 10 });
  await host.ok('seek', { tick: 40 });
  expect(host.frame.world.trait(0)).toEqual(report);
  await expectAgreement(site, [host, ada, ben]);

  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'run.json'), JSON.stringify(await site.get(`${host.code}/runs/1`)));
  const { stdout } = await wildlife('run run.json --format jsonl', '', { cwd });
  expect(JSON.parse(stdout.trim().split('\n').at(-1)).animals).toEqual(animals);
  expect((await (await site.restart()).join(host.code)).frame.world.trait(0)).toEqual(report);
});

test('only a species with genes can be hunted', async () => {
  const host = await (await serve()).host(MICE);
  expect(await host.refused('round', { ...HUNT, species: ['hawk'] })).toMatchObject({ key: 'hunt.needsGenes' });
});

test('a catch just before Pause is made at once, and someone who joins then stays in step', async () => {
  const { site, host, ada, ben, playTo } = await hunting();
  await host.ok('play');
  await playTo(6);
  await ada.ok('hunt', { animal: idsOf(ada, 'mouse')[0] });
  await host.ok('pause');
  const late = await site.join(host.code);
  await host.step(2);
  await expectAgreement(site, [host, ada, ben, late]);
  expect(late.frame.world.tally.total).toEqual(host.frame.world.tally.total);
  expect(sum(late.frame.world.trait(0).caught)).toBe(1);
});
