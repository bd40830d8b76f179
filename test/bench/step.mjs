import assert from 'node:assert/strict';
import flocc from 'flocc';
import { plain } from '../../dist/shared/library.js';
import { figure, inTurns, timed } from './measure.mjs';

/** The first ticks of a random board, while every life form is still on it. */
const TICKS = 10;

// The classic rules on Flocc's Terrain, as fast as its interface allows: one grey value a square, and no allocation.
const [EMPTY, GRASS, BADGER, FOX, RABBIT] = [0, 1, 2, 12, 22];

function terrainOf({ size, codes }) {
  const terrain = new flocc.Terrain(size, size, { grayscale: true, async: false, scale: 1 });
  terrain.init((x, y) => codes[y * size + x]);
  terrain.addRule((x, y) => {
    let badgers = 0;
    let foxes = 0;
    let rabbits = 0;
    let grass = 0;
    for (let row = Math.max(0, y - 1); row <= Math.min(size - 1, y + 1); row++) {
      for (let col = Math.max(0, x - 1); col <= Math.min(size - 1, x + 1); col++) {
        const near = terrain.sample(col, row);
        if (near >= RABBIT) rabbits++;
        else if (near >= FOX) foxes++;
        else if (near >= BADGER) badgers++;
        else if (near === GRASS) grass++;
      }
    }
    const own = terrain.sample(x, y);
    if (own >= RABBIT) {
      if (own - RABBIT >= 3 || grass === 0) return EMPTY;
      if (badgers + foxes >= rabbits && foxes > badgers) return FOX;
      return badgers > rabbits ? BADGER : own + 1;
    }
    if (own >= FOX)
      return own - FOX >= 6 ? EMPTY : badgers > foxes ? BADGER : badgers + foxes > rabbits ? EMPTY : own + 1;
    if (own >= BADGER)
      return own - BADGER >= 4
        ? EMPTY
        : badgers === 1 && foxes >= 2
          ? FOX
          : badgers + foxes > rabbits
            ? EMPTY
            : own + 1;
    if (own === GRASS) return rabbits >= 3 * grass ? EMPTY : rabbits >= 3 ? RABBIT : GRASS;
    return rabbits >= 2 ? RABBIT : foxes >= 2 ? FOX : badgers >= 2 ? BADGER : grass >= 1 ? GRASS : EMPTY;
  });
  const environment = new flocc.Environment();
  environment.use(terrain);
  return {
    step: () => environment.tick(),
    codes: () => codes.map((_, square) => terrain.sample(square % size, Math.floor(square / size))),
  };
}

export default async function* () {
  for (const [size, boards, rounds] of [
    [50, 100, 11],
    [500, 1, 11],
  ]) {
    let sides = null;
    const run = (list) => {
      // Neither side is to pay for the other's garbage, or for that of setting up.
      global.gc();
      return timed(() => {
        for (const board of list) for (let tick = 0; tick < TICKS; tick++) board.step();
      });
    };
    const [ours, theirs] = await inTurns(
      rounds,
      (round) => {
        const worlds = Array.from({ length: boards }, (_, board) =>
          plain.start({ seed: round * boards + board, params: { size } }),
        );
        sides = { worlds, terrains: worlds.map((world) => terrainOf(world.grid())) };
        return run(worlds);
      },
      () => {
        const ms = run(sides.terrains);
        for (const [at, world] of sides.worlds.entries())
          assert.deepEqual(sides.terrains[at].codes(), world.grid().codes);
        return ms;
      },
    );
    const rate = (ms) => `${figure((boards * TICKS * size * size) / ms / 1000, 1)} million squares a second`;
    yield {
      what: `Plain step, ${size}×${size}`,
      ours: `${rate(ours)} (${figure(theirs / ours, 1)}×)`,
      beside: `Flocc: ${rate(theirs)}`,
      target: '50× faster',
      met: theirs / ours >= 50,
    };
  }
}
