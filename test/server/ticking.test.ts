import { describe, expect, test } from 'vitest';
import { GRACE_MS } from '../../shared/engine/core/environment.ts';
import { TickTimer } from '../../shared/engine/scheduling/tick-timer.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { serve } from '../support/server.ts';

describe('the tick timer', () => {
  function ticking(intervalMs, work = () => 0) {
    const clock = new FakeClock();
    const beats = [];
    const ticker = new TickTimer(clock, async () => {
      beats.push(clock.time);
      return work(clock, beats.length);
    });
    ticker.set(intervalMs);
    return { clock, beats, ticker };
  }
  const spend = (ms) => (clock) => {
    clock.time += ms;
    return ms;
  };

  test('does not drift when each beat takes time', async () => {
    const { clock, beats } = ticking(100, spend(7));
    await clock.advance(10_000);
    expect(beats).toEqual(Array.from({ length: 100 }, (_, beat) => 100 * (beat + 1)));
  });

  test('never bursts to catch up', async () => {
    const { clock, beats } = ticking(100);
    await clock.advance(200);
    clock.time += 1080;
    await clock.advance(300);
    expect(beats).toEqual([100, 200, 1280, 1400, 1500]);
  });

  test('slows a room that takes more than its share, and recovers', async () => {
    const { clock, beats, ticker } = ticking(100, (time, beat) => spend(beat < 60 ? 80 : 1)(time));
    await clock.advance(8000);
    expect(ticker.slowed).toBe(true);
    expect(beats.at(-1) - beats.at(-2)).toBeCloseTo(200, -1);
    await clock.advance(8000);
    expect(ticker.slowed).toBe(false);
  });
});

async function playing(body, ...commands) {
  const clock = new FakeClock();
  const site = await serve({ clock });
  const client = await site.host(body);
  for (const command of [...commands, ['play']]) await client.ok(...command);
  return { clock, site, client, room: () => site.get(client.code) };
}

const LASTING = { model: 'plain', preset: 'coexistence', seed: 1 };
const SETTLES_AT_25 = { model: 'plain', seed: 7 };

test.each([
  [2, 10_000, 20],
  [30, 1000, 30],
  [1 / 60, 121_000, 3],
])('at %d ticks a second, %i ms make %i ticks', async (ticksPerSecond, ms, tick) => {
  const { clock, room } = await playing(LASTING, ['speed', { ticksPerSecond }]);
  await clock.advance(ms);
  expect(await room()).toMatchObject({ tick });
});

test('a slow room stores each tick as it comes', async () => {
  const { clock, site, client } = await playing(LASTING, ['speed', { ticksPerSecond: 1 / 60 }]);
  await clock.advance(600);
  expect(site.server.engine.loaded()[0].state.runs(client.code)).toMatchObject([{ head: 1 }]);
});

test('"run N ticks" stops after exactly that many', async () => {
  const { clock, client, room } = await playing(LASTING);
  await client.ok('runFor', { ticks: 7 });
  await clock.advance(10_000);
  expect(await room()).toMatchObject({ tick: 7, playing: false, goal: null });
});

test('an unwatched room ticks for a grace, leaves memory, and plays on when someone returns', async () => {
  const { clock, site, client, room } = await playing(LASTING);
  client.close();
  await expect.poll(async () => (await room()).viewers).toBe(0);
  await clock.advance(10 * GRACE_MS);
  expect(site.server.engine.loaded()).toEqual([]);
  const { tick, playing: intent } = await room();
  expect([tick <= (2 * GRACE_MS) / 1000, intent]).toEqual([true, true]);
  await clock.advance(2000);
  expect(await room()).toMatchObject({ tick });
  await site.join(client.code);
  await clock.advance(2000);
  expect(await room()).toMatchObject({ tick: tick + 4 });
});

describe('a run that settles', () => {
  test('pauses and says what happened, after a rewind too', async () => {
    const { clock, client, room } = await playing(SETTLES_AT_25);
    await clock.advance(20_000);
    const notice = { kind: 'settled', tick: 25, message: 'Only rabbits are left; the board repeats every 2 ticks' };
    expect(await room()).toMatchObject({ tick: 25, playing: false, notice });
    await client.ok('seek', { tick: 20 });
    expect(client.view.status.notice).toBeNull();
    await client.ok('play');
    await clock.advance(5000);
    expect(await room()).toMatchObject({ tick: 25, playing: false, notice });
    await client.ok('play');
    await clock.advance(2500);
    expect(await room()).toMatchObject({ tick: 30, playing: true, notice });
  });

  test('is armed again by any change', async () => {
    const { clock, client, room } = await playing(SETTLES_AT_25);
    await clock.advance(20_000);
    await client.ok('params', { values: { 'lifespan.fox': 1 } });
    await client.ok('play');
    await clock.advance(20_000);
    expect(await room()).toMatchObject({ tick: 27, playing: false, notice: { tick: 27 } });
  });

  test('can be left to go on', async () => {
    const { clock, room } = await playing(SETTLES_AT_25, ['onSettle', { choice: 'continue' }]);
    await clock.advance(20_000);
    expect(await room()).toMatchObject({ tick: 40, playing: true, notice: { tick: 25 } });
  });

  test('can start over with a new seed, and keeps the runs that it ended', async () => {
    const { clock, site, client, room } = await playing(SETTLES_AT_25, ['onSettle', { choice: 'restart' }]);
    await clock.advance(100_000);
    const { run, seed, playing: stillPlaying } = await room();
    expect([run > 3, seed !== 7, stillPlaying]).toEqual([true, true, true]);
    expect(await site.get(`${client.code}/runs`)).toHaveLength(run);
  });
});

test('a longer loop is announced without pausing', async () => {
  const { clock, room } = await playing(LASTING);
  await clock.advance(50_000);
  expect(await room()).toMatchObject({ tick: 100, playing: true, notice: { kind: 'loop' } });
});
