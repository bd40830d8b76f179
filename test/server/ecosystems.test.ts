import { describe, expect, test } from 'vitest';
import { ecosystemFrom, writeGrid } from '../../shared/library.ts';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';
import { meadow } from '../support/webs.ts';

const countsOf = ({ frame }) =>
  Object.fromEntries(frame.model.species.map(({ id }, at) => [id, frame.world.counts[at]]));
const said = ({ view }) => view.feed.at(-1).text;

describe('a room with an ecosystem', () => {
  test('is made from a file, and steps as the library does, whether or not a screen is paced', async () => {
    const site = await serve();
    const host = await site.host(meadow());
    const unpaced = await site.join(host.code, { paced: false });
    await host.step(12);
    const world = ecosystemFrom(meadow()).start({ seed: host.frame.run.seed });
    for (let tick = 0; tick < 12; tick++) world.step();
    expect(host.board).toBe(writeGrid(world.grid()));
    await expectAgreement(site, [host, unpaced]);
    expect(await site.get(`${host.code}/populations.csv`)).toMatch(/^tick,grass,rabbit,fox\n0,\d+,60,8\n/);
  });

  test('replays traits, paint and disturbances through a rewind, a restart, a team and a file', async () => {
    const site = await serve();
    const host = await site.host(meadow());
    await host.ok('onSettle', { choice: 'continue' });
    await host.step(3);
    await host.ok('params', { values: { 'breed.rabbit': 12.5 } });
    await host.ok('paint', { squares: [0, 1, 2, 20], species: 'water' });
    await host.step(2);
    await host.ok('disturb', { kind: 'drought' });
    await host.ok('disturb', { kind: 'release', species: 'fox', amount: 3 });
    await host.skip(200);
    const end = host.frame.world.keyframe();
    await host.ok('seek', { tick: 2 });
    await host.step(4);
    await expectAgreement(site, [host]);
    await host.ok('seek', { tick: 205 });
    const team = await site.member((await host.ok('fork')).code);
    const file = await site.get(`${host.code}/runs/1`);
    const copy = await site.host(file);
    await copy.ok('seek', { tick: 205 });
    const back = await (await site.restart()).join(host.code);
    expect(file.version).toBe(2);
    for (const { frame } of [host, team, copy, back]) expect(frame.world.keyframe()).toEqual(end);
  });

  test('changes a trait now, and takes a new web as a new run that can be undone', async () => {
    const host = await (await serve()).host(meadow());
    await host.step(2);
    await host.ok('params', { values: { 'upkeep.fox': 1000 } });
    await host.step();
    expect([host.frame.run.id, countsOf(host).fox]).toEqual([1, 0]);
    const invaded = meadow({}, { id: 'snake', kind: 'animal', count: 0, eats: ['rabbit'] });
    await host.ok('loadBoard', { grid: JSON.stringify(invaded) });
    expect([host.frame.run.id, host.frame.tick, countsOf(host).snake]).toEqual([2, 0, 0]);
    await host.ok('disturb', { kind: 'release', species: 'snake' });
    expect([countsOf(host).snake, said(host)]).toEqual([20, 'released 20 snakes']);
    await host.ok('undo', { id: host.view.undo.id });
    expect(countsOf(host).snake).toBe(0);
  });

  test('comes back to its own web after a visit to another model', async () => {
    const host = await (await serve()).host(meadow());
    await host.ok('model', { model: 'plain' });
    await host.ok('model', { model: 'ecosystem' });
    expect(host.frame.model.name).toBe('Meadow');
  });

  test('refuses a faulty file in one line, and keeps its run', async () => {
    const site = await serve();
    const host = await site.host(meadow());
    const faulty = meadow({}, { id: 'owl', kind: 'animal', eats: ['rabit'] });
    const message = 'Species "owl": it eats "rabit", which is an unknown food. Did you mean "rabbit"?';
    expect(await host.refused('loadBoard', { grid: JSON.stringify(faulty) })).toMatchObject({ message });
    expect((await (await site.post(faulty)).json()).error.message).toBe(message);
    expect(host.frame.run.id).toBe(1);
  });

  test('takes no made-up names from a student while names are generated', async () => {
    const site = await serve();
    const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
    const student = await site.join(host.code);
    await host.ok('policy', { generatedNames: true });
    const web = host.frame.model.data.value;
    const adding = (id) => ({
      grid: JSON.stringify({
        ...web,
        species: [...web.species, { id, kind: 'animal', habitat: 'water', eats: ['otter'] }],
      }),
    });
    expect(await student.refused('loadBoard', adding('rude'))).toMatchObject({ code: 'locked' });
    await student.ok('loadBoard', adding('shark'));
  });

  test('does not lay a run with other species over its chart', async () => {
    const host = await (await serve()).host(meadow());
    await host.step();
    await host.ok('preset', { preset: 'kelp-forest' });
    expect(await host.refused('compareRun', { run: 1 })).toMatchObject({ code: 'bad-request' });
  });

  test('sends a tick of a thousand animals in under 1,200 bytes', async () => {
    const site = await serve();
    const host = await site.host({ model: 'ecosystem', seed: 1, params: { 'count.sheep': 950, 'count.wolf': 100 } });
    const sizes = [];
    host.socket.on('diff', (...args) => sizes.push(JSON.stringify(args).length));
    await host.step(5);
    expect(sizes).toHaveLength(5);
    expect(Math.max(...sizes)).toBeLessThan(1200);
  });

  test('mends a screen whose copy has gone its own way', async () => {
    const site = await serve();
    const host = await site.host(meadow());
    const student = await site.join(host.code);
    student.frame.world.disturb({ kind: 'remove', species: 2, amount: 3 });
    await host.step(2);
    await expectAgreement(site, [student, host]);
  });
});

describe('disturbances', () => {
  test.each([
    [{ model: 'plain', seed: 1 }, 'fox'],
    [{ model: 'food-chain', seed: 1 }, 'frog'],
    [meadow(), 'rabbit'],
  ])('each that model %# offers is made, told, marked and replayed', async (body, species) => {
    const site = await serve();
    const host = await site.host(body);
    const student = await site.join(host.code, { paced: false });
    const { plural } = host.frame.model.species.find(({ id }) => id === species);
    const at = () => countsOf(host)[species];
    const before = at();
    await host.ok('disturb', { kind: 'disease', species });
    expect(at()).toBe(Math.floor(before / 2));
    expect(said(host)).toBe(`started a disease, which killed ${before - at()} ${plural}`);
    await host.ok('disturb', { kind: 'remove', species });
    expect(at()).toBe(0);
    expect((await host.refused('disturb', { kind: 'remove', species })).message).toBe(
      `There are no ${plural} on the board.`,
    );
    await host.ok('disturb', { kind: 'release', species, amount: 7 });
    expect(at()).toBe(7);
    const total = () => host.frame.world.counts.reduce((sum, count) => sum + count);
    for (const kind of host.frame.model.disturbances.slice(3)) {
      const alive = total();
      await student.ok('disturb', { kind });
      await expect.poll(total).toBeLessThan(alive);
    }
    expect(host.frame.marks).toHaveLength(host.frame.model.disturbances.length);
    await host.step(2);
    await expectAgreement(site, [host, student]);
    const copy = await site.host(await site.get(`${host.code}/runs/1`));
    await copy.step(2);
    expect(copy.board).toBe(host.board);
  });

  test.each([
    [{ kind: 'drought' }, 'There can be no drought in the Food Chain.'],
    [{ kind: 'remove' }, 'Choose a species.'],
    [{ kind: 'disease', species: 'frog', amount: 101 }, 'The amount must be a whole number from 1 to 100.'],
    [{ kind: 'release', species: 'forg' }, expect.stringContaining('Did you mean "frog"?')],
  ])('%j is refused with its cause', async (fields, message) => {
    const host = await (await serve()).host({ model: 'food-chain' });
    expect(await host.refused('disturb', fields)).toMatchObject({ message });
  });

  test('one in the past starts a new run, and a team’s caption names it', async () => {
    const site = await serve();
    const host = await site.host(meadow());
    await host.step(4);
    await host.ok('seek', { tick: 2 });
    await host.ok('disturb', { kind: 'fire' });
    expect([host.frame.run.id, (await site.get(`${host.code}/runs`)).length]).toEqual([2, 2]);
    const { code } = await host.ok('fork');
    await (await site.member(code)).ok('disturb', { kind: 'remove', species: 'fox' });
    host.connection.want({ wall: true });
    await expect.poll(() => host.wall.get(code)?.change).toMatch(/foxes/);
  });
});
