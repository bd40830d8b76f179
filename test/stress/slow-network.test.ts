import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { chartSince, joinCharts, recordSample } from '../../shared/runs/chart.ts';
import { startChart } from '../support/charts.ts';
import { serve } from '../support/server.ts';
import { useSimulatedTime } from '../support/simulated-time.ts';
import { expectAgreement, hostAt, Site } from '../support/site.ts';
import { slowLink } from '../support/slow-link.mjs';

const PLAIN = { model: 'plain', preset: 'coexistence', seed: 1 };
const LIVING = { model: 'food-chain', preset: 'living', seed: 1 };

/** A screen behind 64 kbit/s and 400 ms, and all that its socket hears. */
async function slowScreen(site, code, transport = 'websocket') {
  const link = await slowLink(site.port);
  onTestFinished(() => link.close());
  const screen = new Site(link.url).connect(code, { socket: { transports: [transport] } });
  const events = [];
  screen.socket.onAny((event) => events.push(event)).on('disconnect', () => events.push('disconnect'));
  await screen.live();
  return { link, screen, events };
}

test.each([
  ['the Plain', 'websocket', PLAIN],
  ['the Food Chain', 'websocket', LIVING],
  ['the Plain', 'polling', PLAIN],
])('a slow screen on %s, by %s, skips frames, stays connected and ends up right', async (_name, transport, body) => {
  useSimulatedTime();
  const site = await serve();
  const host = await hostAt(site, body, 350);
  const { link, screen, events } = await slowScreen(site, host.code, transport);
  await host.ok('speed', { ticksPerSecond: 30 });
  await host.ok('runFor', { ticks: 150 });
  await host.until(({ frame }) => frame.tick >= 420);
  await host.ok('paint', { squares: [0, 1], species: null });
  await host.until(({ frame }) => frame.tick === 500);
  await expectAgreement(site, [host, screen]);
  expect(link.mostInFlight).toBeLessThan(18_000);
  expect(events).not.toContain('disconnect');
});

test('on the largest board it outlasts a cluster’s pings, hears a lock first, and says that it is behind until it is not', async () => {
  useSimulatedTime();
  const site = await serve();
  Object.assign(site.server.io.engine.opts, { pingInterval: 2000, pingTimeout: 3500 });
  const host = await site.host(PLAIN);
  const { link, screen, events } = await slowScreen(site, host.code);
  await host.ok('model', { model: 'food-chain', preset: 'living' });
  await host.ok('params', { values: { size: 200, 'count.cricket': 12_000 } });
  await host.ok('reset');
  await screen.until(({ link: { behind } }) => behind);
  await host.ok('lock', { locked: true });
  await screen.until(({ view }) => view.controls.locked);
  expect(await screen.refused('play')).toMatchObject({ code: 'locked' });
  expect(screen.frame.world.size).toBe(50);
  await screen.until(({ frame, link: { behind } }) => frame.world.size === 200 && !behind);
  await expectAgreement(site, [host, screen]);
  expect(link.mostInFlight).toBeLessThan(18_000);
  expect(events).not.toContain('disconnect');
});

test('a screen that stops reading is sent a bounded amount, however much news there is, and then recovers', async () => {
  useSimulatedTime();
  const site = await serve();
  site.server.io.engine.opts.pingInterval = 1_000_000;
  const host = await site.host(PLAIN);
  const { screen } = await slowScreen(site, host.code);
  const { connection } = site.server.io.sockets.sockets.get(screen.socket.id).data;
  const { ws } = screen.socket.io.engine.transport;
  ws.pause();
  for (let round = 0; round < 200; round++) {
    await host.step();
    await host.ok('lock', { locked: round % 2 === 0 });
  }
  expect(connection.listening).toBe(false);
  expect(connection.pacer.queue.news.length).toBeLessThanOrEqual(65);
  ws.resume();
  await expectAgreement(site, [host, screen]);
});

test('a chart’s missing part completes any earlier copy of it', () => {
  const countsAt = (tick) => [(tick * 7919) % 101, tick % 50 < 45 ? tick : 0];
  fc.assert(
    fc.property(fc.nat(1700), fc.nat(1700), (held, missed) => {
      const chart = startChart(countsAt(0));
      const grow = (head) => {
        while (chart.head < head) recordSample(chart, chart.head + 1, { counts: countsAt(chart.head + 1) });
      };
      grow(held);
      const copy = structuredClone(chart);
      // An edit at the head can still change its counts.
      recordSample(chart, held, { counts: [0, 1] });
      grow(held + missed);
      expect(joinCharts(copy, chartSince(chart, held))).toEqual(chart);
    }),
    { seed: 1, numRuns: 300 },
  );
});
