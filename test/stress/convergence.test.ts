import { expect, test } from 'vitest';
import { randomCommand, seeded } from '../support/random-commands.ts';
import { serve } from '../support/server.ts';
import { useSimulatedTime } from '../support/simulated-time.ts';
import { expectAgreement } from '../support/site.ts';

async function riot(seed, people, presses) {
  // A client that has dropped waits before it connects again.
  useSimulatedTime();
  const site = await serve();
  const host = await site.host({ model: seed % 2 ? 'plain' : 'food-chain', seed });
  const transports = (place) => (place % 3 === 0 ? ['polling'] : ['websocket']);
  const others = Array.from({ length: people - 1 }, (_, place) =>
    site.join(host.code, { socket: { transports: transports(place) } }),
  );
  const clients = [host, ...(await Promise.all(others))];
  const outcomes = new Set();

  await Promise.all(
    clients.map(async (client, place) => {
      const random = seeded(seed * 100 + place);
      for (let press = 0; press < presses; press++) {
        await client.live();
        const answer = client.connection.send(randomCommand(random, client.frame));
        if (random.percent(3)) client.socket.io.engine.close();
        if (random.percent(8)) client.connection.want({ visible: random.percent(70) });
        outcomes.add((await answer).error?.code ?? 'ok');
      }
      client.connection.want({ visible: true });
    }),
  );
  // A command that was cut off may still be in the room's queue; everyone's next answer comes after it.
  for (const client of clients)
    await expect.poll(async () => (await client.connection.send({ type: 'pause' })).ok).toBe(true);

  await expectAgreement(site, clients);
  expect(outcomes).toContain('ok');
  expect(outcomes).not.toContain('internal');
  expect(site.logs).toEqual([]);
}

test.each([1, 2, 3, 4, 5, 6])('clients that act, hide, drop and rejoin all end equal to the server (seed %i)', (seed) =>
  riot(seed, 5, 80),
);

test('thirty people hammer the controls at once and all end in agreement', () => riot(7, 30, 20));
