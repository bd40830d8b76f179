import { describe, expect, test } from 'vitest';
import { writeGrid } from '../../shared/grids/write.ts';
import { MODELS } from '../../shared/models/index.ts';
import { recordSample } from '../../shared/runs/chart.ts';
import { fromRunFile } from '../../shared/runs/file.ts';
import { Replay } from '../../shared/runs/replay.ts';
import { startChart } from '../support/charts.ts';
import { wildlife } from '../support/processes.ts';
import { randomEdit, seeded } from '../support/random-commands.ts';
import { serve } from '../support/server.ts';

const SMALL_CHAIN = {
  size: 14,
  'count.cricket': 40,
  'count.frog': 10,
  'count.bird': 4,
  'count.mouse': 4,
  'count.snake': 2,
};
const STARTS = {
  plain: { model: 'plain', preset: 'coexistence', params: { size: 14 } },
  'food-chain': { model: 'food-chain', preset: 'living', params: SMALL_CHAIN },
};

/** Every tick of a run, by the simplest means: one world stepped from tick 0. */
function straightReplay(file) {
  const { model, run, ticks } = fromRunFile(MODELS, file, 200);
  const replay = new Replay(model, run);
  const chart = startChart(replay.world.counts);
  const ticksSeen = [];
  for (; ; replay.step()) {
    recordSample(chart, replay.tick, replay.world);
    ticksSeen.push({ text: writeGrid(replay.world.grid()), keyframe: replay.world.keyframe(), params: replay.params });
    if (replay.tick === ticks) return { ticksSeen, chart };
  }
}

test.each([1, 2, 3, 4, 5, 6])(
  'after any steps, changes, seeks, forks and restarts, each tick equals a straight replay (seed %i)',
  async (seed) => {
    const random = seeded(seed);
    let site = await serve();
    const start = { ...STARTS[seed % 2 ? 'plain' : 'food-chain'], seed };
    let client = await site.host(start);
    const opening = await site.get(`${client.code}/runs/1`);
    // What the run should hold, kept here from the commands alone.
    const expected = { changes: [], ticks: 0 };
    const cutToPresent = () => {
      expected.ticks = client.frame.tick;
      expected.changes = expected.changes.filter(({ tick }) => tick <= expected.ticks);
    };
    const edit = async () => {
      const { type, ...fields } = randomEdit(random, client.frame);
      if (type === 'paint') fields.squares = [...new Set(fields.squares)];
      else if (
        type === 'params' &&
        Object.entries(fields.values).every(([key, value]) => client.frame.params[key] === value)
      )
        return;
      // A fire always has something to do, where another disturbance may be refused for finding nothing.
      if (type === 'disturb') Object.assign(fields, { kind: 'fire', species: null });
      cutToPresent();
      expected.changes.push({ tick: client.frame.tick, type, ...fields });
      await client.ok(type, fields);
    };
    const seek = () => client.ok('seek', { tick: random.below(client.frame.chart.head + 1) });
    const actions = [
      edit,
      edit,
      seek,
      () => client.step(1 + random.below(4)),
      () => client.ok('stepBack'),
      () => client.skip(1 + random.below(260)),
      () => client.skip(100 - (client.frame.tick % 100)),
      async () => {
        cutToPresent();
        const { code } = await client.ok('fork');
        client.close();
        client = await site.member(code);
      },
      async () => {
        client.close();
        site = await site.restart();
        client = await site.join(client.code, client);
      },
    ];

    for (let turn = 0; turn < 35; turn++) {
      await random.pick(actions)();
      const { frame } = client;
      expected.ticks = Math.max(expected.ticks, frame.tick);
      const file = await site.get(`${client.code}/runs/${frame.run.id}`);
      const version = expected.changes.some(({ type }) => type === 'disturb') ? 2 : 1;
      expect(file).toEqual({ ...opening, ...expected, version });
      const { ticksSeen, chart } = straightReplay(file);
      expect(Buffer.compare(frame.world.keyframe(), ticksSeen[frame.tick].keyframe)).toBe(0);
      expect(frame.params).toEqual(ticksSeen[frame.tick].params);
      expect(frame.chart).toMatchObject(
        frame.chart.span === chart.span ? chart : { head: chart.head, latest: chart.latest, turns: chart.turns },
      );
      for (const tick of [0, random.below(file.ticks + 1), file.ticks]) {
        expect(await site.get(`${client.code}/board.txt?tick=${tick}`)).toBe(ticksSeen[tick].text);
      }
    }
  },
);

async function withChanges() {
  const site = await serve();
  const host = await site.host({ ...STARTS['food-chain'], seed: 3 });
  await host.step(3);
  await host.ok('params', { values: { edges: 'walls' } });
  await host.step(2);
  await host.ok('paint', { squares: [0, 1, 2], species: 'snake' });
  await host.step(2);
  const ids = async () => (await site.get(`${host.code}/runs`)).map(({ id }) => id);
  return { site, host, ids };
}

test('playing on from the past replays the same future, recorded changes included', async () => {
  const { host } = await withChanges();
  const future = host.board;
  await host.ok('seek', { tick: 1 });
  expect(host.frame.params.edges).toBe('wrap');
  await host.step(6);
  expect([host.board, host.frame.run.id, host.frame.params.edges]).toEqual([future, 1, 'walls']);
  expect(host.frame.marks).toMatchObject([
    { tick: 3, text: 'Edges to walls' },
    { tick: 5, text: 'Painted 3 squares' },
  ]);
});

describe('the list of runs', () => {
  test('keeps the old run when the past is changed, and reopens it as it was', async () => {
    const { host, ids } = await withChanges();
    const original = host.board;
    await host.ok('seek', { tick: 4 });
    await host.ok('paint', { squares: [9], species: 'hunter' });
    expect(host.frame).toMatchObject({ run: { id: 2 }, tick: 4, chart: { head: 4 } });
    await host.ok('compareRun', { run: 1 });
    expect(host.view.overlay).toMatchObject({ label: 'Run 1', chart: { head: 7 } });
    await host.ok('reopenRun', { run: 1 });
    expect([host.board, await ids()]).toEqual([original, [2, 1]]);
  });

  test.each(['reopenRun', 'deleteRun'])('takes a run off the chart on %s', async (type) => {
    const { host } = await withChanges();
    await host.ok('reset');
    await host.ok('compareRun', { run: 1 });
    await host.ok(type, { run: 1 });
    expect(host.view.overlay).toBeNull();
  });

  test('does not keep a run that nobody advanced or changed', async () => {
    const { host, ids } = await withChanges();
    for (const type of ['reset', 'newBoard', 'reset']) await host.ok(type);
    expect(await ids()).toEqual([4, 1]);
  });

  test('keeps named and linked runs, and the newest 200 of the rest', async () => {
    const site = await serve();
    const host = await site.host(STARTS.plain);
    await host.ok('nameRun', { run: 1, name: 'The first' });
    await host.ok('reset');
    await host.ok('linkRun', { run: 2 });
    for (let press = 0; press < 210; press++) {
      await host.step();
      await host.ok('reset');
    }
    const ids = (await site.get(`${host.code}/runs`)).map(({ id }) => id);
    expect(ids).toEqual([...Array.from({ length: 201 }, (_, back) => 212 - back), 2, 1]);
  });

  test('lets only the host delete a run, and not the open one', async () => {
    const { site, host, ids } = await withChanges();
    await host.ok('reset');
    expect(await (await site.join(host.code)).refused('deleteRun', { run: 1 })).toMatchObject({ code: 'host-only' });
    expect(await host.refused('deleteRun', { run: 2 })).toMatchObject({ code: 'bad-request' });
    await host.ok('deleteRun', { run: 1 });
    expect(await ids()).toEqual([2]);
  });
});

test('a run’s file replays it exactly, in a new room and on the command line', async () => {
  const { site, host } = await withChanges();
  const file = await site.get(`${host.code}/runs/1`);
  const copy = await site.host(file);
  expect(copy.frame).toMatchObject({ tick: 0, chart: host.frame.chart });
  await copy.step(7);
  expect(copy.board).toBe(host.board);
  expect((await wildlife('run -', JSON.stringify(file))).stdout).toBe(host.board);
  expect((await wildlife('run - --format csv', JSON.stringify(file))).stdout).toBe(
    await site.get(`${host.code}/populations.csv`),
  );
});

test('a link gives the run as it was when it was made, even after more changes and in a closed room', async () => {
  const { site, host } = await withChanges();
  const file = await site.get(`${host.code}/runs/1`);
  const { path } = await host.ok('linkRun', { run: 1 });
  await host.ok('paint', { squares: [5], species: 'bird' });
  await host.step(2);
  await host.ok('policy', { closed: true });
  expect(await site.linked(path)).toEqual(file);
});
