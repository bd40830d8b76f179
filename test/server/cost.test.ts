// A class cannot cost too much. Work is counted in steps, bytes and turns of the event loop, never in time.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { systemClock } from '../../server/clock.ts';
import { keys } from '../../shared/engine/storage/records.ts';
import { foodChain, plain } from '../../shared/library.ts';
import { serve } from '../support/server.ts';
import { expectAgreement, hostAt } from '../support/site.ts';
import { watched } from '../support/watched-model.ts';

const LASTING = { model: 'plain', preset: 'coexistence', seed: 1 };
const SMALL = { ...LASTING, params: { size: 12 } };
const UNHURRIED = { commandsPerSecond: 100_000 };

/** A server on which each step of the Plain is counted, and takes `stepMs` by the server's clock. */
async function counting(stepMs = 0, options = {}) {
  const work = { steps: 0, onStep() {} };
  const step = () => {
    work.steps++;
    work.onStep();
  };
  const clock = { ...systemClock, now: () => systemClock.now() + work.steps * stepMs };
  const site = await serve({ models: [foodChain, watched(plain, { step })], clock, ...options });
  const stepsIn = async (job) => {
    const before = work.steps;
    await job();
    return work.steps - before;
  };
  return { site, work, stepsIn };
}

async function fileSize(site) {
  await site.server.store.database.disk.emptyLog();
  return statSync(join(site.dataDir, 'wildlife.db')).size;
}

describe('an edit', () => {
  async function bytesOfPaint(site, host) {
    // A second host is sent the most.
    const viewer = await site.join(host.code, { hostKey: host.hostKey });
    await host.until(({ view }) => view.people.length === 2);
    await viewer.ok('pause');
    const tcp = viewer.socket.io.engine.transport.ws._socket;
    const before = tcp.bytesRead;
    await host.ok('paint', { squares: [1234], species: 'cricket' });
    await viewer.ok('pause');
    const bytes = tcp.bytesRead - before;
    await expectAgreement(site, [host, viewer]);
    return bytes;
  }

  test.each([
    ['at the head', 901],
    ['in the past', 502],
  ])('of one square, %s, is at most 600 bytes to each screen', async (_where, tick) => {
    const site = await serve();
    const host = await hostAt(site, { model: 'food-chain', preset: 'living', seed: 1 }, 901);
    await host.ok('rename', { name: 'x'.repeat(24) });
    for (let square = 0; square < 70; square++) await host.ok('paint', { squares: [square], species: null });
    await host.ok('seek', { tick });
    expect(await bytesOfPaint(site, host)).toBeLessThanOrEqual(600);
  });

  test('is not sent as a keyframe when its run is replayed either', async () => {
    const site = await serve();
    const host = await hostAt(site, SMALL, 3, [{ tick: 2, type: 'paint', squares: [5], species: 'fox' }]);
    await host.ok('seek', { tick: 1 });
    const events = [];
    host.socket.onAny((event) => events.push(event));
    await host.step(2);
    expect(events.filter((event) => /keyframe|patch|diff/.test(event))).toEqual(['patch', 'diff']);
    await expectAgreement(site, [host]);
  });
});

describe('runs share their past', () => {
  const paints = Array.from({ length: 8000 }, (_, at) => ({
    tick: at >> 2,
    type: 'paint',
    squares: [at],
    species: 'fox',
  }));

  test('thirty forks of a long, much painted run replay nothing, and take under 1 MB once opened', async () => {
    const { site, stepsIn } = await counting();
    const host = await hostAt(site, { ...LASTING, params: { size: 200 } }, 2050, paints);
    const before = await fileSize(site);
    const teams = [];
    const fork = async () => teams.push((await host.ok('fork')).code);
    expect(await stepsIn(() => Promise.all(Array.from({ length: 30 }, fork)))).toBe(0);
    for (const team of teams) expect(await site.get(`${team}/board.txt`)).toBe(host.board);
    expect((await fileSize(site)) - before).toBeLessThan(1_000_000);
  });

  test('150 steps back, each with a paint, take under 1 MB', async () => {
    const site = await serve();
    const host = await hostAt(site, { ...LASTING, params: { size: 100 } }, 3000);
    const before = await fileSize(site);
    for (let press = 0; press < 150; press++) {
      await host.ok('stepBack');
      await host.ok('paint', { squares: [press], species: 'fox' });
    }
    expect([host.frame.run.id, (await fileSize(site)) - before < 1_000_000]).toEqual([151, true]);
  });

  test('a team keeps its past when the run that it came from is deleted, and the rest of that is freed', async () => {
    let site = await serve();
    const host = await hostAt(site, { ...LASTING, params: { size: 200 } }, 8000, paints.slice(0, 900));
    await host.ok('seek', { tick: 210 });
    const { code: team } = await host.ok('fork');
    const seen = (from) =>
      Promise.all(['board.txt?tick=150', 'populations.csv', 'runs/1'].map((path) => from.get(`${team}/${path}`)));
    const [before, bytes] = [await seen(site), await fileSize(site)];
    await host.ok('reset');
    await host.ok('deleteRun', { run: 1 });
    expect(await fileSize(site)).toBeLessThan(bytes - 1_500_000);
    site = await site.restart();
    expect(await seen(site)).toEqual(before);
  });
});

describe('replaying', () => {
  test.each([
    [0, 99],
    [40, 6],
  ])('where a step takes %i ms, a seek takes at most %i steps', async (stepMs, most) => {
    const { site, stepsIn } = await counting(stepMs);
    const host = await hostAt(site, SMALL, 320);
    for (const tick of [1, 99, 100, 163, 299, 319])
      expect(await stepsIn(() => host.ok('seek', { tick }))).toBeLessThanOrEqual(most);
  });

  test('the CSV takes no step', async () => {
    const { site, stepsIn } = await counting();
    const host = await site.host(SMALL);
    await host.ok('onSettle', { choice: 'continue' });
    await host.skip(3050);
    await host.ok('seek', { tick: 7 });
    let csv = '';
    expect(await stepsIn(async () => (csv = await site.get(`${host.code}/populations.csv`)))).toBe(0);
    const world = plain.start(SMALL);
    const rows = Array.from({ length: 3051 }, (_, tick) => {
      const row = `${tick},${world.counts}\n`;
      world.step();
      return row;
    });
    expect(csv).toBe(`tick,badger,fox,rabbit,grass\n${rows.join('')}`);
  });

  test('a long run is charted at most 2,000 ticks in a turn', async () => {
    const site = await serve();
    const host = await hostAt(site, SMALL, 4550);
    const { code: team } = await host.ok('fork');
    const { store } = site.server.engine.env;
    const [read, pages] = [store.read.bind(store), []];
    const counts = keys.counts({ room: host.code, id: 1 });
    store.read = async (code, range, options) => {
      const page = await read(code, range, options);
      if (range.from.startsWith(counts)) pages.push(page.length);
      return page;
    };
    const member = await site.join(team);
    expect([pages.length, Math.max(...pages), member.frame.tick]).toEqual([3, 20, 4550]);
  });

  test('no long job keeps the event loop for more than a slice', async () => {
    const { site, work } = await counting(2);
    const host = await site.host(SMALL);
    let [turn, longest, running] = [0, 0, true];
    work.onStep = () => (longest = Math.max(longest, ++turn));
    const countTurns = () => {
      turn = 0;
      if (running) setImmediate(countTurns);
    };
    countTurns();
    await host.ok('onSettle', { choice: 'continue' });
    await host.skip(150);
    await host.ok('seek', { tick: 99 });
    await host.ok('paint', { squares: [0], species: 'fox' });
    await host.ok('reopenRun', { run: 1 });
    await site.get(`${host.code}/board.txt?tick=99`);
    await site.create(await site.get(`${host.code}/runs/1`));
    running = false;
    expect(work.steps).toBeGreaterThan(600);
    // A slice is 5 ms.
    expect(longest).toBeLessThanOrEqual(3);
  });
});

describe('moderation', () => {
  test('does not wait behind a slow board, and overrules what was being decided there', async () => {
    const { site, work } = await counting(2);
    const host = await hostAt(site, SMALL, 99);
    const [student, other] = [await site.join(host.code), await site.join(host.code)];
    const { code: team } = await student.ok('fork');
    const member = await site.member(team);
    await member.ok('speed', { ticksPerSecond: 1 / 60 });
    await member.ok('play');

    // The student's seek gets no further until the test lets it.
    const { slicer } = site.server.engine.env;
    const turn = slicer.turn.bind(slicer);
    let resume = null;
    work.onStep = () => {
      slicer.turn = () =>
        new Promise((go) => {
          resume = go;
        });
    };
    const seeking = student.connection.send({ type: 'seek', tick: 90 });
    await expect.poll(() => resume).not.toBeNull();
    const behindIt = host.connection.send({ type: 'speed', ticksPerSecond: 3 });

    await host.ok('lock', { locked: true });
    await host.ok('rename', { name: 'Polite', participant: student.view.you.id });
    await host.ok('remove', { participant: other.view.you.id });
    for (const command of [
      ['policy', { closed: true }],
      ['pauseTeams'],
      ['recall'],
      ['closeTeam', { team }],
      ['newHostKey'],
    ]) {
      await host.ok(...command);
    }
    await student.until(({ view }) => view.controls.locked);

    work.onStep = () => {};
    slicer.turn = turn;
    resume();
    expect([(await seeking).error.code, (await behindIt).ok, host.frame.tick]).toEqual(['locked', true, 99]);
  });
});

describe('a class at its limit on disk', () => {
  const limits = { ...UNHURRIED, bytesPerClass: 100_000 };

  test('stops and says so, refuses to grow, and goes on once the host has freed space', async () => {
    const site = await serve({ limits });
    const host = await site.host(LASTING);
    await host.skip(1_000_000);
    const message = 'This class has used all 0.1 MB of its space. The host can free some by deleting runs or teams';
    expect(host.view.status.notice).toMatchObject({ kind: 'limit', message });
    for (const command of [
      ['play'],
      ['step', { from: host.frame.tick }],
      ['fork'],
      ['paint', { squares: [0], species: null }],
    ]) {
      expect(await host.refused(...command)).toMatchObject({ code: 'limit', message: `${message}.` });
    }
    await host.ok('seek', { tick: 5 });
    await host.step();
    await (await site.host(LASTING)).step();

    await host.ok('reset');
    await host.ok('deleteRun', { run: 1 });
    expect([host.view.status.notice, host.view.space]).toEqual([
      null,
      { usedBytes: expect.any(Number), limitBytes: 100_000 },
    ]);
    expect(host.view.space.usedBytes).toBeLessThan(10_000);
    await host.step();
  });

  test('lets anyone free space if it has no host, and only then', async () => {
    const site = await serve({ limits });
    const visitor = await site.join('main');
    await visitor.step();
    await visitor.ok('model', { model: 'plain' });
    expect(await visitor.refused('deleteRun', { run: 1 })).toMatchObject({ code: 'host-only' });
    await visitor.ok('preset', { preset: 'coexistence' });
    await visitor.ok('onSettle', { choice: 'continue' });
    await visitor.skip(1_000_000);
    const { id } = visitor.frame.run;
    await visitor.ok('reset');
    await visitor.ok('deleteRun', { run: id });
    await visitor.step();
  });

  test('is not made from a run that would not fit', async () => {
    const site = await serve({ limits });
    const file = await site.get(`${(await site.create(LASTING)).code}/runs/1`);
    const response = await site.post({ ...file, ticks: 50_000 });
    expect([response.status, (await response.json()).error.message]).toEqual([
      413,
      expect.stringContaining('0.1 MB of space'),
    ]);
  });

  test('has a limit on its runs too', async () => {
    const host = await (await serve({ limits: { runsPerClass: 2 } })).host(SMALL);
    await host.step();
    await host.ok('reset');
    for (const type of ['reset', 'fork']) expect((await host.refused(type)).message).toContain('its limit of 2 runs');
    await host.ok('deleteRun', { run: 1 });
    await host.ok('fork');
  });

  test('does not count a deleted run that is kept as another’s past against any limit on runs', async () => {
    const host = await (await serve({ limits: { runsPerClass: 2, namedRunsPerRoom: 1 } })).host(SMALL);
    await host.step(2);
    await host.ok('linkRun', { run: 1 });
    await host.ok('stepBack');
    await host.ok('paint', { squares: [0], species: null });
    await host.ok('deleteRun', { run: 1 });
    await host.ok('nameRun', { run: 2, name: 'Kept' });
    await host.ok('reset');
  });

  test('still rebuilds its checkpoints, as after an upgrade', async () => {
    const roomy = await serve();
    const { code } = await hostAt(roomy, LASTING, 9050);
    await roomy.db.deleteFrom('records').where('key', 'like', 'c%o%/00%').execute();
    await roomy.close();
    const { site, stepsIn } = await counting(0, { limits, dataDir: roomy.dataDir });
    const host = await site.join(code);
    expect([host.view.status.notice.kind, await stepsIn(() => host.ok('stepBack'))]).toEqual(['limit', 49]);
  });
});

test('one person’s resets push out only their own runs', async () => {
  const site = await serve();
  const host = await site.host(SMALL);
  const student = await site.join(host.code);
  for (const [starts, steps] of [
    [host, host],
    [student, host],
    [host, student],
  ]) {
    await starts.ok('reset');
    await steps.until(({ frame }) => frame.epoch === starts.frame.epoch);
    await steps.step();
  }
  for (let press = 0; press < 205; press++) {
    await student.ok('reset');
    await student.step();
  }
  const ids = (await site.get(`${host.code}/runs`)).map(({ id }) => id);
  expect(ids).toEqual([...Array.from({ length: 201 }, (_, back) => 209 - back), 4, 3, 2]);
});

test.each([
  [
    'changes.0.squares.0',
    [{ tick: 0, type: 'paint', species: null, squares: new Array(300_000).fill(-1) }],
    'use 0 or more',
  ],
  ['changes.0', new Array(10_000).fill(0), 'expected an object'],
])('a run file with a great many mistakes is refused at the first, at %s', async (place, changes, mistake) => {
  const site = await serve();
  const response = await site.post({ ...(await site.get('main/runs/1')), changes });
  expect([response.status, (await response.json()).error.message]).toEqual([
    400,
    `The run file is not valid at "${place}": ${mistake}.`,
  ]);
});
