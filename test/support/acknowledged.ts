import { expect } from 'vitest';

/** Paints as fast as the server answers, until stopped, and remembers what was acknowledged. */
export function keepPainting(client) {
  const acknowledged = [];
  let stopped = false;
  const painting = (async () => {
    for (let stroke = 0; !stopped; stroke++) {
      await client.live();
      const squares = [stroke % 1000, 1000 + Math.floor(stroke / 1000)];
      const [answer] = await Promise.all([
        client.connection.send({ type: 'paint', squares, species: null }),
        new Promise((resume) => setTimeout(resume, 15)),
      ]);
      if (answer.ok) acknowledged.push(String(squares));
    }
  })();
  return {
    /** Resolves once this many more strokes have been acknowledged. */
    async more(count) {
      const target = acknowledged.length + count;
      await expect.poll(() => acknowledged.length, { interval: 5, timeout: 40_000 }).toBeGreaterThanOrEqual(target);
    },
    /** Stops, and checks that the room's first run holds every acknowledged stroke, once each and in order. */
    async expectAllKept(site) {
      stopped = true;
      await painting;
      const stored = (await site.get(`${client.code}/runs/1`)).changes.map(({ squares }) => String(squares));
      expect(stored.filter((stroke) => acknowledged.includes(stroke))).toEqual(acknowledged);
    },
  };
}
