// No setting, file, lesson step or stored room can make a tick that holds up the server.
import { describe, expect, test } from 'vitest';
import { systemClock } from '../../server/clock.ts';
import { foodChain, plain } from '../../shared/library.ts';
import { serve } from '../support/server.ts';
import { expectAgreement, hostAt } from '../support/site.ts';
import { watched } from '../support/watched-model.ts';
import { meadow } from '../support/webs.ts';

const TOO_MUCH = 'This board has too much to work out in one tick';
const CROWDED = { size: 200, water: 99.99, 'count.sheep': 80_000, 'count.wolf': 80_000 };
/** Rabbits that cost nothing to keep, and double in every tick. */
const SWARM = meadow({
  size: 30,
  species: [
    { id: 'grass', kind: 'plant' },
    { id: 'rabbit', kind: 'animal', count: 20, eats: { grass: 50 }, breed: 100, upkeep: 0.01 },
  ],
});
const LOW_LIMIT = { commandsPerSecond: 100_000, workPerTick: 100_000 };

const lessonOf = (...worlds) => ({
  format: 'wildlife-lesson',
  version: 1,
  title: 'Slow',
  steps: worlds.map((world, at) => ({ title: `Step ${at + 1}`, instruction: 'Look.', world })),
});

async function refusalOf(site, body) {
  const response = await site.post(body);
  return [response.status, (await response.json()).error.message];
}

describe('a board that is past the limit on work', () => {
  test('cannot be set up by settings, by a request or by a file', async () => {
    const site = await serve();
    const visitor = await site.join('main');
    await visitor.ok('model', { model: 'ecosystem', preset: 'wolves-and-sheep' });
    await visitor.ok('params', { values: { size: 200 } });
    expect(await visitor.refused('params', { values: { 'count.sheep': 80_000 } })).toMatchObject({
      code: 'limit',
      message: `${TOO_MUCH}: 80,000 sheep. Use fewer sheep.`,
    });
    expect(await refusalOf(site, { model: 'ecosystem', params: CROWDED })).toEqual([
      409,
      expect.stringContaining(TOO_MUCH),
    ]);
    const file = meadow({ size: 200 }, { id: 'mouse', kind: 'animal', count: 100_000, eats: ['grass'] });
    expect(await refusalOf(site, file)).toEqual([409, expect.stringContaining('100,000 mice')]);
    expect((await visitor.refused('loadBoard', { grid: JSON.stringify(file) })).message).toContain('100,000 mice');
  });

  test('cannot be made by a live setting or a release, which leave the room playing', async () => {
    const host = await (await serve({ limits: LOW_LIMIT })).host(meadow());
    await host.ok('play');
    const values = { 'sight.rabbit': 10, 'speed.rabbit': 10 };
    expect((await host.refused('params', { values })).message).toContain('Lower the rabbit sight');
    expect((await host.refused('disturb', { kind: 'release', species: 'fox', amount: 1000 })).message).toContain(
      'Use fewer foxes',
    );
    expect(host.view.controls.playing).toBe(true);
  });

  test('pauses when it grows there, says what to reduce, and goes on once that is done', async () => {
    const host = await (await serve({ limits: LOW_LIMIT })).host(SWARM);
    await host.ok('onSettle', { choice: 'restart' });
    await host.skip(1000);
    expect([host.frame.tick, host.view.status.notice]).toEqual([
      5,
      expect.objectContaining({
        kind: 'limit',
        message: `${TOO_MUCH}: 640 rabbits. Use fewer rabbits. Disturb can remove some, and Reset starts again`,
      }),
    ]);
    for (const command of [['play'], ['step', { from: 5 }]])
      expect((await host.refused(...command)).code).toBe('limit');
    await host.ok('disturb', { kind: 'remove', species: 'rabbit', amount: 10 });
    await host.ok('disturb', { kind: 'disease', species: 'rabbit', amount: 90 });
    expect(host.view.status.notice).toBeNull();
    await host.step();
  });

  test('opens paused and whole, if it was stored while it played', async () => {
    const roomy = await serve();
    const first = await roomy.host(SWARM);
    await first.step(7);
    await first.ok('speed', { ticksPerSecond: 1 / 60 });
    await first.ok('play');
    await first.until(({ frame }) => frame.tick === 8);
    const read = (site) =>
      Promise.all(['board.txt', 'populations.csv', 'runs/1'].map((path) => site.get(`${first.code}/${path}`)));
    const before = await read(roomy);
    first.close();
    await roomy.close();

    const site = await serve({ limits: LOW_LIMIT, dataDir: roomy.dataDir });
    const host = await site.join(first.code, { hostKey: first.hostKey });
    expect([host.view.controls.playing, host.view.status.notice.kind]).toEqual([false, 'limit']);
    expect(await read(site)).toEqual(before);
    await host.ok('seek', { tick: 7 });
    expect((await site.create(before[2])).code).toBeDefined();
  });
});

test('a replay takes a long tick in parts, so that other rooms get their turns', async () => {
  let parts = 0;
  const partsInEachTurn = [];
  const inParts = (world) => {
    const whole = world.stepInParts.bind(world);
    world.stepInParts = function* (...args) {
      for (const _ of whole(...args)) yield parts++;
    };
    return world;
  };
  const models = [{ ...foodChain, create: (...args) => inParts(foodChain.create(...args)) }];
  const clock = {
    ...systemClock,
    now: () => parts,
    nextTurn() {
      partsInEachTurn.push(parts);
      return systemClock.nextTurn();
    },
  };
  const site = await serve({ models, clock });
  const file = await site.get('main/runs/1');
  await site.create({ ...file, params: { ...file.params, size: 200, 'count.cricket': 30_000 }, ticks: 1 });
  expect(parts).toBeGreaterThan(200);
  expect(
    Math.max(...partsInEachTurn.map((count, turn) => count - (partsInEachTurn[turn - 1] ?? 0))),
  ).toBeLessThanOrEqual(5);
});

test('a tick with more recorded changes than can be made in one go is reached by a seek, in play and by Step', async () => {
  const site = await serve({ limits: LOW_LIMIT });
  const fires = new Array(30).fill({ tick: 2, type: 'disturb', kind: 'fire', species: null, amount: 1 });
  const host = await hostAt(site, meadow(), 4, fires);
  const end = host.board;
  for (const goOn of [() => host.step(4), () => host.skip(4)]) {
    await host.ok('seek', { tick: 0 });
    const patches = [];
    host.socket.on('patch', (patch) => patches.push(patch));
    await goOn();
    await expectAgreement(site, [host]);
    expect([host.frame.tick, host.board, patches]).toEqual([4, end, []]);
  }
});

describe('a lesson', () => {
  const CALM = { model: 'plain', preset: 'coexistence', params: { size: 10 } };

  test.each([1, 2])(
    'is refused if the world of its step %i is past the limit, at its start or on the way',
    async (step) => {
      const site = await serve({ limits: LOW_LIMIT });
      const host = await site.host(CALM);
      const grown = { ...(await site.get(`${(await site.create(SWARM)).code}/runs/1`)), ticks: 50 };
      for (const world of [{ model: 'ecosystem', params: CROWDED }, grown]) {
        const lesson = step === 1 ? lessonOf(world, CALM) : lessonOf(CALM, world);
        const sentence = expect.stringContaining(`Step ${step} cannot be set up. ${TOO_MUCH}`);
        expect(await refusalOf(site, lesson)).toEqual([413, sentence]);
        expect((await host.refused('setLesson', { lesson })).message).toEqual(sentence);
      }
    },
  );

  /** A server by whose clock each step of the Plain takes `stepMs`. */
  async function slowServer(stepMs) {
    const work = { steps: 0 };
    const clock = { ...systemClock, now: () => systemClock.now() + work.steps * stepMs };
    return serve({ models: [foodChain, watched(plain, { step: () => work.steps++ })], clock });
  }

  test.each([1, 2])('is refused if the world of its step %i is too slow to reach', async (step) => {
    const worlds = [{ ...CALM, ticks: 10_000 }, CALM];
    expect(await refusalOf(await slowServer(100), lessonOf(...(step === 1 ? worlds : worlds.reverse())))).toEqual([
      413,
      expect.stringContaining(`Step ${step} cannot be set up. That run takes over 30 seconds`),
    ]);
  });

  test('can have a slow step cancelled by its host alone, which leaves the class where it was', async () => {
    const site = await slowServer(2.5);
    const host = await site.host(lessonOf(CALM, { ...CALM, ticks: 9000 }));
    const student = await site.join(host.code);
    const { slicer } = site.server.engine.env;
    const turn = slicer.turn.bind(slicer);
    let release = null;
    const held = new Promise((resume) => {
      release = resume;
    });
    // The step gets no further once it has been announced, until it has been cancelled.
    slicer.turn = async () => (student.view.status.preparing ? held : turn());
    const next = host.connection.send({ type: 'lessonStep', step: 1 });
    await student.until(({ view }) => view.status.preparing);
    expect((await student.refused('cancelStep')).code).toBe('host-only');
    await host.ok('cancelStep');
    slicer.turn = turn;
    release();
    expect((await next).error.message).toBe('The step was cancelled. The board is as it was.');
    await student.until(({ view }) => !view.status.preparing);
    expect([student.view.lesson.step, student.frame.run.id]).toEqual([0, 1]);
    await host.ok('lessonStep', { step: 1 });
    expect(host.frame.tick).toBe(9000);
  });
});
