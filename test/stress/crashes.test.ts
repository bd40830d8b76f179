import { expect, test } from 'vitest';
import { keepPainting } from '../support/acknowledged.ts';
import { serveApart } from '../support/processes.ts';
import { seeded } from '../support/random-commands.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectAgreement } from '../support/site.ts';

test('after kill -9 at random moments, rooms return with all that was acknowledged, and clients rejoin', async () => {
  const random = seeded(1);
  const dataDir = scratchFolder();
  let site = await serveApart(['--port', '0', '--data-dir', dataDir]);
  const [busy, untouched] = [
    await site.host({ model: 'food-chain', seed: 1 }),
    await site.host({ model: 'food-chain', seed: 2 }),
  ];
  for (const host of [busy, untouched]) {
    for (const command of [['onSettle', { choice: 'continue' }], ['speed', { ticksPerSecond: 30 }], ['play']])
      await host.ok(...command);
  }
  const { feed } = untouched.view;
  const painting = keepPainting(busy);

  for (let kill = 0; kill < 6; kill++) {
    await painting.more(1 + random.below(60));
    await site.kill('SIGKILL');
    await untouched.until(({ link }) => link.state === 'offline');
    const seen = untouched.frame;
    site = await serveApart(['--port', String(site.port), '--data-dir', dataDir]);
    await untouched.live();
    const { frame, view } = untouched;
    expect(frame.tick).toBeGreaterThanOrEqual(seen.tick - 30);
    const settledPoints = Math.max(0, seen.chart.low[0].length - 31);
    if (frame.chart.span === seen.chart.span)
      expect(frame.chart.low[0].slice(0, settledPoints)).toEqual(seen.chart.low[0].slice(0, settledPoints));
    expect(view).toMatchObject({ controls: { playing: true }, you: { host: true }, feed });
  }

  await painting.expectAllKept(site);
  for (const host of [busy, untouched]) {
    await host.ok('pause');
    await expectAgreement(site, [host]);
  }
});
