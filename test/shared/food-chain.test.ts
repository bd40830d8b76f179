import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foodChain, readGrid, writeGrid } from '../../shared/library.ts';
import { resolveParams } from '../../shared/models/setup.ts';

// The rules are written out again here, apart from the code that they check.
const NAMES = ['cricket', 'frog', 'bird', 'mouse', 'snake', 'hunter'];
const DIET = {
  cricket: [],
  frog: ['cricket'],
  bird: ['cricket'],
  mouse: ['frog'],
  snake: ['mouse', 'frog'],
  hunter: ['bird', 'snake'],
};
const TURN = { hunter: 0, snake: 1, mouse: 2, frog: 3, bird: 3 };
const STRIDES = { cricket: [1], frog: [2], bird: [2, 3, 4], mouse: [1, 2], snake: [1], hunter: [1] };

function gaps(a, b, { size, edges }) {
  return ['row', 'col'].map((axis) => {
    const gap = Math.abs(a[axis] - b[axis]);
    return edges === 'wrap' ? Math.min(gap, size - gap) : gap;
  });
}

const distance = (a, b, params) => Math.max(...gaps(a, b, params));

function canTake(predator, prey, params) {
  const reach = params[`reach.${predator.species}`];
  if (!DIET[predator.species].includes(prey.species) || distance(predator, prey, params) > reach) return false;
  if (predator.species !== 'hunter') return true;
  return (
    gaps(predator, prey, params).includes(0) && (prey.species === 'bird' || distance(predator, prey, params) === 1)
  );
}

const anyParams = fc
  .record({
    size: fc.oneof(fc.integer({ min: 1, max: 2 }), fc.integer({ min: 3, max: 22 }), fc.integer({ min: 3, max: 22 })),
    edges: fc.constantFrom('wrap', 'walls'),
    fullness: fc.constantFrom(0.05, 0.2, 0.5, 1),
    mix: fc.array(fc.nat(5), { minLength: 7, maxLength: 13 }),
    living: fc.boolean(),
    traits: fc.record(
      Object.fromEntries(
        foodChain.parameters
          .filter(({ acts, type }) => acts === 'now' && type === 'number')
          .map(({ key }) => [key, key.startsWith('breed') ? fc.nat(100) : fc.oneof(fc.nat(3), fc.nat(40))]),
      ),
    ),
  })
  .map(({ size, edges, fullness, mix, living, traits }) => {
    const kinds = Array.from({ length: Math.ceil(size * size * fullness) }, (_, place) => mix[place % mix.length]);
    const counts = NAMES.map((name, species) => [`count.${name}`, kinds.filter((kind) => kind === species).length]);
    const chosen = Object.entries(traits).filter(([key]) => living || key.startsWith('reach'));
    return resolveParams(foodChain, { params: { size, edges, ...Object.fromEntries([...counts, ...chosen]) } });
  });

/** Calls `check` with what happened in each of a few ticks, for many seeded boards. */
function forEveryTick(seed, check) {
  fc.assert(
    fc.property(anyParams, fc.nat(), (params, worldSeed) => {
      const world = foodChain.create(params, worldSeed);
      for (let tick = 0; tick < 5; tick++) {
        const before = world.details().animals;
        world.step();
        const wrapped = (line) => ((line % params.size) + params.size) % params.size;
        const moved = world.motion().journeys.map(({ by }, place) => {
          const { row, col, ...animal } = before[place];
          return { ...animal, by, from: { row, col }, row: wrapped(row + by.rows), col: wrapped(col + by.cols) };
        });
        check({ params, world, before, moved, ...world.details() });
      }
    }),
    { seed, numRuns: 120 },
  );
}

const squares = (animals) => new Set(animals.map(({ row, col }) => `${row} ${col}`)).size;

describe('on any board', () => {
  test('no two animals share a square, after moving or at the end of the tick', () => {
    forEveryTick(1, ({ moved, animals }) => {
      expect(squares(moved)).toBe(moved.length);
      expect(squares(animals)).toBe(animals.length);
    });
  });

  test('each move is legal for its species, and never crosses a wall', () => {
    forEveryTick(2, ({ params, moved, animals }) => {
      const illegal = moved.filter(({ species, by: { rows, cols }, from, row, col }) => {
        const stride = Math.max(Math.abs(rows), Math.abs(cols));
        const diagonal = Math.abs(rows) === Math.abs(cols) && !['mouse', 'hunter'].includes(species);
        const crossed = row !== from.row + rows || col !== from.col + cols;
        if (stride === 0) return false;
        return (
          !STRIDES[species].includes(stride) ||
          !(diagonal || rows === 0 || cols === 0) ||
          (crossed && params.edges === 'walls')
        );
      });
      expect(illegal).toEqual([]);
      const landed = new Map(moved.map(({ id, row, col }) => [id, `${row} ${col}`]));
      expect(animals.filter(({ id, row, col }) => landed.has(id) && landed.get(id) !== `${row} ${col}`)).toEqual([]);
    });
  });

  test('a hunter that had a bird in sight stands still', () => {
    forEveryTick(3, ({ params, before, moved }) => {
      const birds = before.filter(({ species }) => species === 'bird');
      const aiming = moved.filter(
        (_, at) => before[at].species === 'hunter' && birds.some((bird) => canTake(before[at], bird, params)),
      );
      expect(aiming.filter(({ by }) => by.rows !== 0 || by.cols !== 0)).toEqual([]);
    });
  });

  test('each kill is of the nearest prey in reach, from the top of the chain down, once each', () => {
    forEveryTick(4, ({ params, moved, kills }) => {
      const alive = new Map(moved.map((animal) => [animal.id, animal]));
      let turn = 0;
      for (const kill of kills) {
        const [predator, prey] = [alive.get(kill.predator), alive.get(kill.prey)];
        const reachable = [...alive.values()].filter((other) => canTake(predator, other, params));
        expect(reachable.includes(prey)).toBe(true);
        expect(distance(predator, prey, params)).toBe(
          Math.min(...reachable.map((other) => distance(predator, other, params))),
        );
        expect([kill.row, kill.col]).toEqual([prey.row, prey.col]);
        expect(TURN[predator.species]).toBeGreaterThanOrEqual(turn);
        turn = TURN[predator.species];
        alive.delete(kill.prey);
      }
      expect(new Set(kills.map(({ predator }) => predator)).size).toBe(kills.length);
    });
  });

  test('right after eating, no predator that ate nothing has prey in reach', () => {
    forEveryTick(5, ({ params, moved, kills }) => {
      const survivors = moved.filter(({ id }) => !kills.some(({ prey }) => prey === id));
      const unfed = survivors.filter(({ id }) => !kills.some(({ predator }) => predator === id));
      expect(unfed.filter((predator) => survivors.some((prey) => canTake(predator, prey, params)))).toEqual([]);
    });
  });

  test('counts balance with kills, births and starvation', () => {
    forEveryTick(6, ({ world, before, animals, kills, births, starved }) => {
      const dead = new Set([...kills.map(({ prey }) => prey), ...starved]);
      expect(animals.map(({ id }) => id)).toEqual([
        ...before.map(({ id }) => id).filter((id) => !dead.has(id)),
        ...births,
      ]);
      const count = (list, name) => list.filter(({ species }) => species === name).length;
      const net = (index) =>
        foodChain.causes
          .filter(({ species }) => species === index)
          .reduce((sum, { kind, event }) => sum + world.tally.latest[event] * (kind === 'birth' ? 1 : -1), 0);
      expect(world.counts).toEqual(NAMES.map((name) => count(animals, name)));
      expect(world.counts).toEqual(NAMES.map((name, index) => count(before, name) + net(index)));
    });
  });

  test('a keyframe plus diffs equals the server, and a run resumed from a keyframe goes on identically', () => {
    fc.assert(
      fc.property(anyParams, fc.nat(), (params, seed) => {
        const world = foodChain.create(params, seed);
        const replica = foodChain.restore(world.keyframe(), params);
        for (let tick = 0; tick < 6; tick++) {
          const resumed = foodChain.restore(world.keyframe(), params);
          world.step();
          resumed.step();
          replica.applyDiff(world.diff());
          expect(Buffer.compare(replica.keyframe(), world.keyframe())).toBe(0);
          expect(Buffer.compare(resumed.keyframe(), world.keyframe())).toBe(0);
          expect(JSON.stringify(replica.motion())).toBe(JSON.stringify(world.motion()));
        }
      }),
      { seed: 7, numRuns: 120 },
    );
  });
});

/** A world with these animals alone, on a 9×9 board unless it says otherwise. */
function only(counts, params = {}, seed = 1) {
  const none = Object.fromEntries(NAMES.map((name) => [`count.${name}`, counts[name] ?? 0]));
  return foodChain.start({ seed, params: { size: 9, ...none, ...params } });
}

test.each([
  ['cricket', 1],
  ['frog', 0.5],
  ['bird', 1],
  ['mouse', 1],
  ['snake', 1],
  ['hunter', 0.25],
])('a lone %s moves in %d of its ticks', (name, share) => {
  const world = only({ [name]: 1 });
  let moves = 0;
  for (let tick = 0; tick < 2000; tick++) {
    world.step();
    const [{ by }] = world.motion().journeys;
    if (by.rows || by.cols) moves++;
  }
  expect(moves / 2000).toBeCloseTo(share, 1);
});

test('a snake mostly keeps its heading', () => {
  const world = only({ snake: 1 });
  const headings = Array.from({ length: 2000 }, () => {
    world.step();
    return world.motion().journeys[0].piece.heading;
  });
  expect(headings.filter((heading, at) => heading === headings[at - 1]).length / 2000).toBeCloseTo(0.8, 1);
});

test('an animal whose squares are nearly all taken finds the free one', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const world = foodChain.start({ seed, grid: readGrid('Cr Fr\nFr .'), params: { edges: 'walls', 'reach.frog': 0 } });
    world.step();
    expect(writeGrid(world.grid())).toBe('.  Fr\nFr Cr\n');
  }
});

test('a hunter’s shot and a meal are told apart for the page', () => {
  const world = foodChain.start({ grid: readGrid('Hu Bi\nFr Cr') });
  world.step();
  const fates = world.motion().journeys.map(({ fate, taken }) => [fate, taken?.shot]);
  expect(fates).toEqual([
    [undefined, undefined],
    ['Killed by a hunter', true],
    [undefined, undefined],
    ['Eaten by a frog', false],
  ]);
});

test('more animals than squares is refused with both numbers', () => {
  expect(() => only({ frog: 5 }, { size: 2 })).toThrow('5 animals do not fit on the 4 squares of a 2×2 board');
});

test('a run has settled when no predator that hunts has prey, or, with hunger on, when only hunters are left', () => {
  expect(only({ cricket: 3, frog: 1 }).ending()).toBeUndefined();
  expect(only({ cricket: 3, frog: 1 }, { 'reach.frog': 0 }).ending()).toMatchObject({ settled: true });
  expect(only({ cricket: 3, hunter: 1 }).ending().message).toMatch(/^Only crickets and hunters are left/);
  expect(only({ frog: 3, hunter: 1 }, { 'hunger.frog': 5 }).ending()).toBeUndefined();
  expect(only({ hunter: 1 }, { 'hunger.frog': 5 }).ending()).toMatchObject({ settled: true });
});

test('a board is written and read back', () => {
  const text = writeGrid(foodChain.start({ seed: 5 }).grid());
  expect(writeGrid(foodChain.start({ grid: readGrid(text) }).grid())).toBe(text);
  expect(writeGrid(readGrid('cr,.\r\nHU,bi'))).toBe('Cr . \nHu Bi\n');
});

// Saved runs replay from their seeds and stored checkpoints hold these bytes: a change here breaks what users have kept.
test('what a seed produces is pinned', () => {
  const far = { edges: 'walls', 'reach.frog': 6, 'reach.snake': 60 };
  const outcomes = [{ seed: 1 }, { seed: 2, params: far }, { seed: 3, preset: 'living' }].map((options) => {
    const world = foodChain.start(options);
    for (let tick = 0; tick < 60; tick++) world.step();
    return `${world.counts} ${createHash('sha256').update(world.keyframe()).digest('hex').slice(0, 16)}`;
  });
  expect(outcomes).toMatchInlineSnapshot(`
    [
      "48,8,10,7,3,3 a7517ce372880826",
      "140,0,7,0,5,3 cc43567cd97946ab",
      "610,168,35,132,44,2 dbf99efd9896fb1e",
    ]
  `);
});
