import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';

// The built model, loaded by Node itself, is several times faster than anything loaded by the test runner.
const require = createRequire(import.meta.url);
const { balanceInThreads: balance } = require('../../dist/server/cli/balance-pool.js');
const { ecosystemFrom } = require('../../dist/shared/models/ecosystem/index.js');
const { readEcosystem } = require('../../dist/shared/models/ecosystem/read.js');
const { changesBetween } = require('../../dist/shared/models/ecosystem/report.js');
const { withSensibleTraits } = require('../../dist/shared/models/ecosystem/suggest.js');
const { judge } = require('../bench/balance.mjs');

const webOf = (species, size = 20) => readEcosystem({ format: 'wildlife-ecosystem', size, species });
const grass = { id: 'grass', kind: 'plant' };
const animal = (id, eats, traits = {}) => ({ id, kind: 'animal', eats, ...traits });
const shapeOf = ({ species, ...board }) => [
  board,
  species.map(({ id, habitat, eats = {} }) => [id, habitat, Object.keys(eats)]),
];

describe('balance', () => {
  test.each([
    ['a greedy hunter', [grass, animal('sheep', ['grass']), animal('wolf', { sheep: 60 }, { breed: 20 })]],
    ['a weaker rival', [grass, animal('sheep', { grass: 12 }), animal('deer', { grass: 5 })]],
  ])('mends a web with %s, and keeps its shape', async (_, species) => {
    const web = webOf(species);
    expect(judge(web).lived).toBeLessThan(5);
    const result = await balance(web, 1);
    expect(shapeOf(result.web)).toEqual(shapeOf(web));
    expect(readEcosystem(result.web)).toEqual(result.web);
    const { lived, swing } = judge(result.web);
    expect(lived).toBeGreaterThanOrEqual(8);
    expect(swing).toBeGreaterThanOrEqual(0.2);
  });

  const lush = { ...grass, regrow: 6 };
  const sheep = (traits) =>
    animal('sheep', { grass: 5 }, { count: 40, lifespan: 40, full: 15, crowding: 4, breed: 10, ...traits });
  const barren = webOf([lush, sheep({ breed: 0 }), animal('wolf', ['sheep'], { count: 0 })]);

  test('changes only what is wrong, and leaves an invader waiting', async () => {
    expect(changesBetween(barren, (await balance(barren, 1)).web).map(({ key }) => key)).toEqual(['breed.sheep']);
  });

  const pictured = (text) =>
    readEcosystem({
      format: 'wildlife-ecosystem',
      version: 2,
      species: text.split(' ').map((word) => {
        const [id, foods] = word.split(':');
        return foods ? animal(id, foods.split(','), id === 'moth' ? { count: 0 } : {}) : { id, kind: 'plant' };
      }),
    });
  const woods = pictured(
    'oak berry deer:oak,berry mouse:oak,berry squirrel:oak owl:mouse,squirrel wolf:deer,mouse moth:oak',
  );

  test.each([
    ['an oak wood', woods],
    [
      'a meadow with an omnivore',
      pictured('clover berry rabbit:clover vole:clover,berry thrush:berry fox:rabbit,vole,berry owl:vole,thrush'),
    ],
  ])('makes %s green, with less energy on each level than on the one below', async (_, web) => {
    const { lived, cover, pyramid } = judge((await balance(web, 1)).web);
    expect([lived >= 8, cover > 0.4, pyramid < 1]).toEqual([true, true, true]);
  });

  test('makes a deer a larger meal than a mouse, and leaves an invader free to invade', async () => {
    const { web } = await balance(woods, 1);
    const [wolf, moth] = web.species.slice(-2);
    expect(wolf.eats.deer).toBeGreaterThan(2 * wolf.eats.mouse);
    expect(moth).toMatchObject({ count: 0, dens: 0, crowding: 0 });
    const world = ecosystemFrom(web).start({ seed: 1 });
    for (let tick = 0; tick < 300; tick++) {
      if (tick === 100) world.disturb({ kind: 'release', species: 7, amount: 10 });
      world.step();
    }
    expect(world.counts[7]).toBeGreaterThan(300);
  });

  test('gives the same answer on any number of cores', async () => {
    expect(await balance(woods, 2, 1)).toEqual(await balance(woods, 2, 5));
  });

  test('leaves alone a web that lasts, but not one that is flat', async () => {
    const lasting = webOf([lush, sheep()]);
    expect(await balance(lasting, 1)).toEqual({ ok: true, web: lasting });
    const flat = webOf([grass, animal('sheep', ['grass'], { dens: 30, breedAt: 20 })]);
    expect(judge(flat)).toMatchObject({ lived: 10, swing: 0 });
    expect(judge((await balance(flat, 1)).web).swing).toBeGreaterThanOrEqual(0.2);
  });

  test.each([
    ['whose only food is waiting', [grass, animal('sheep', ['grass'], { count: 0 }), animal('wolf', ['sheep'])]],
    ['that no plant feeds', [grass, animal('wolf', ['bear']), animal('bear', ['wolf'])]],
  ])('names a species %s', async (_, species) => {
    expect(await balance(webOf(species), 1)).toEqual({ ok: false, trouble: 'wolf', why: 'starves' });
  });

  test('names a species that the search cannot save', async () => {
    const species = [
      grass,
      animal('snail', ['grass'], { habitat: 'both' }),
      animal('fish', ['snail'], { habitat: 'water' }),
    ];
    // The snails that start in the water have no grass, and the rest cannot cross the barrier.
    const web = readEcosystem({ format: 'wildlife-ecosystem', size: 12, edges: 'walls', map: ['~#....'], species });
    expect(await balance(web, 1)).toEqual({ ok: false, trouble: 'fish', why: 'starves' });
  });
});

describe('suggested traits', () => {
  const chain = [grass, animal('cricket', ['grass']), animal('frog', ['cricket']), animal('snake', ['frog'])];

  test('keep a chain of four alive', () => {
    const web = withSensibleTraits(
      webOf(chain, 30),
      chain.map(({ id }) => id),
    );
    expect(judge(web).lived).toBeGreaterThanOrEqual(8);
  });

  test('make a new deer a larger meal than a mouse for a wolf that was there, and are sane with no plant', () => {
    const web = webOf([
      { ...grass, share: 0 },
      animal('mouse', ['grass']),
      animal('deer', ['grass']),
      animal('wolf', ['mouse', 'deer']),
    ]);
    const [, , deer, wolf] = withSensibleTraits(web, ['deer']).species;
    expect([wolf.eats.deer > 2 * wolf.eats.mouse, deer.eats.grass < 20]).toEqual([true, true]);
  });

  test('are set only for the species named, and are valid in a file', () => {
    const web = webOf(chain);
    const suggested = withSensibleTraits(web, ['snake']);
    expect(suggested.species.slice(0, 3)).toEqual(web.species.slice(0, 3));
    expect(suggested.species[3]).not.toEqual(web.species[3]);
    expect(readEcosystem(suggested)).toEqual(suggested);
  });
});
