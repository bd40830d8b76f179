import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Badger, Fox, Grass, Plain, plain, Rabbit, readGrid, writeGrid } from '../../shared/library.ts';
import { resolveParams } from '../../shared/models/setup.ts';

const gridOf = (rows) => readGrid(rows.replaceAll('/', '\n'), plain);
const textOf = (world) => writeGrid(world.grid());

function after(ticks, options) {
  const world = plain.start(options);
  for (let tick = 0; tick < ticks; tick++) world.step();
  return world;
}

const anyRules = fc.record(
  Object.fromEntries(
    plain.parameters.filter(({ acts }) => acts === 'now').map(({ key, min, max }) => [key, fc.integer({ min, max })]),
  ),
);
const anyGrid = fc
  .integer({ min: 1, max: 9 })
  .chain((size) => fc.array(fc.oneof(fc.nat(1), fc.nat(31)), { minLength: size * size, maxLength: size * size }))
  .map((codes) => ({ notation: plain.notation, size: Math.sqrt(codes.length), codes: Uint8Array.from(codes) }));

describe('the worked neighbourhoods', () => {
  test.each([
    ['a badger with enough rabbits lives on', 'R0 G R0/B0 B2 G/R1 F0 E', 4, 'B3', 3],
    ['a fox with too few rabbits starves', 'F5 E E/B3 F1 B0/R0 E R2', 4, 'E ', 2],
    ['a rabbit with no grass starves', 'F1 B0 R0/E R2 B0/E E R1', 4, 'E ', 1],
    ['grass with two rabbits stays', 'F0 E E/R0 G R0/B0 B2 G', 4, 'G ', 2],
    ['an empty square on the border, with two rabbits, gets a rabbit', 'F0 E E/R0 G R0/B0 B0 B0', 1, 'R0', 0],
  ])('%s', (_name, rows, square, becomes, rule) => {
    const grid = gridOf(rows);
    expect(String(Plain.from(grid).next().grid.flat()[square])).toBe(becomes);
    expect(plain.notation.spellings[after(1, { grid }).grid().codes[square]]).toBe(becomes);
    const { rules } = plain.start({ grid }).explain(square);
    expect(rules.findIndex(({ state }) => state === 'fired')).toBe(rule);
  });
});

describe('the sample runs', () => {
  test.each([
    ['3×3', 1, 'R1 R1 B1/G G G/G G G'],
    ['6×6', 8, 'R0 E R0 E B3 G/E E E R0 R1 R3/R0 R0 R0 E E R0/E E E E R0 G/R0 E E R0 G G/E R0 R0 F1 G G'],
    [
      '10×10',
      6,
      `B0 E B0 E E R0 E R0 R2 E/G E B0 R0 B4 R0 E R0 R3 R1/G G R2 R0 E R0 R0 E E E/G F5 R3 R0 E R0 R0 E E R0
       R2 E E E R0 R0 E E B1 G/R0 R0 R0 R0 R0 E B1 R0 G G/E E R0 E R0 E B1 R0 G G/B4 E R0 E R0 E E E R0 G
       G R2 R3 E R0 E R0 R3 R1 G/G R0 R1 E R0 E R0 R2 R0 G`,
    ],
  ])('%s after %i ticks', (name, ticks, expected) => {
    const grid = readGrid(plain.samples.find((sample) => sample.name === name).text);
    expect(textOf(after(ticks, { grid }))).toBe(writeGrid(gridOf(expected)));
  });
});

test('the table agrees with the classes on any board under any rules', () => {
  fc.assert(
    fc.property(anyGrid, anyRules, (grid, params) => {
      const world = plain.start({ grid, params });
      let objects = Plain.from(grid, params);
      for (let tick = 0; tick < 4; tick++) {
        world.step();
        objects = objects.next();
        expect(textOf(world)).toBe(String(objects));
        expect(world.counts).toEqual(
          [Badger, Fox, Rabbit, Grass].map(
            (Kind) => objects.grid.flat().filter((living) => living instanceof Kind).length,
          ),
        );
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('explanations foretell the step, diffs carry it, and the causes account for it', () => {
  fc.assert(
    fc.property(anyGrid, anyRules, (grid, rules) => {
      const params = resolveParams(plain, { grid, params: rules });
      const world = plain.create(params, 1, grid);
      const replica = plain.restore(world.keyframe(), params);
      const start = world.counts;
      for (let tick = 0; tick < 4; tick++) {
        const foretold = [...grid.codes].map((_, square) => world.explain(square).becomes);
        world.step();
        replica.applyDiff(world.diff());
        expect(foretold).toEqual(foretold.map((_, square) => world.pieceAt(square) ?? null));
        expect(replica.keyframe()).toEqual(world.keyframe());
      }
      const net = (index) =>
        plain.causes
          .filter(({ species }) => species === index)
          .reduce((sum, { kind, event }) => sum + world.tally.total[event] * (kind === 'birth' ? 1 : -1), 0);
      expect(world.counts).toEqual(start.map((count, species) => count + net(species)));
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('an explanation gives the deciding rule with its numbers', () => {
  expect(plain.start({ grid: gridOf('F5 E E/B3 F1 B0/R0 E R2') }).explain(4)).toMatchObject({
    title: 'Fox, age 1',
    summary: '2 badgers + 2 foxes outnumber 2 rabbits, so this fox starves.',
    rules: [{ state: 'passed' }, { state: 'passed' }, { state: 'fired' }, { state: 'unreached' }],
  });
});

test('an animal past its lifespan dies', () => {
  expect(textOf(after(1, { grid: gridOf('R9 G/G G') }))).toBe('E  G \nG  G \n');
});

test.each([
  ['a still board', { grid: gridOf('G G/G G') }, 1, true, 'Only grass is left; the board has stopped changing'],
  ['a dead board', { grid: gridOf('F0') }, 2, true, 'Nothing is left alive; the board has stopped changing'],
  ['the classic rules', { seed: 7 }, 25, true, 'Only rabbits are left; the board repeats every 2 ticks'],
  [
    'coexistence',
    { seed: 1, preset: 'coexistence' },
    42,
    false,
    'Every species is still alive; the board repeats every 10 ticks',
  ],
])('the ending of %s is noticed', (_name, options, tick, settled, message) => {
  expect(after(tick - 1, options).ending()).toBeUndefined();
  expect(after(tick, options).ending()).toEqual({ settled, message });
});

test('under coexistence all four life forms last 1,000 ticks', () => {
  for (let seed = 1; seed <= 20; seed++) expect(after(1000, { seed, preset: 'coexistence' }).counts).not.toContain(0);
});

test('starting weights decide the mix', () => {
  const [badgers, , rabbits] = plain.start({ params: { size: 200, 'weight.rabbit': 40 } }).counts;
  expect(rabbits / badgers).toBeCloseTo(4, 0);
});

// Saved runs replay from their seeds and stored checkpoints hold these bytes: a change here breaks what users have kept.
test('what a seed produces is pinned', () => {
  const outcomes = [0, 1, 2 ** 32 - 1].map((seed) => {
    const world = after(10, { seed });
    return `${world.counts} ${createHash('sha256').update(world.keyframe()).digest('hex').slice(0, 16)}`;
  });
  expect(outcomes).toMatchInlineSnapshot(`
    [
      "28,178,1097,116 6a71e2050e09bcf3",
      "25,148,1157,135 3bc5d6350b9642c2",
      "17,144,1181,66 c3c0a6e109b5580e",
    ]
  `);
});
