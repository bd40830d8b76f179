import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';

// The built model, loaded by Node itself, is several times faster than anything loaded by the test runner.
const require = createRequire(import.meta.url);
const { balance } = require('../../dist/shared/models/ecosystem/balance.js');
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
  ])('mends a web with %s, and keeps its shape', (_, species) => {
    const web = webOf(species);
    expect(judge(web).lived).toBeLessThan(5);
    const result = balance(web, 1);
    expect(shapeOf(result.web)).toEqual(shapeOf(web));
    expect(readEcosystem(result.web)).toEqual(result.web);
    const { lived, swing } = judge(result.web);
    expect(lived).toBeGreaterThanOrEqual(8);
    expect(swing).toBeGreaterThanOrEqual(0.2);
  });

  const barren = webOf([grass, animal('sheep', { grass: 5 }, { breed: 0 }), animal('wolf', ['sheep'], { count: 0 })]);

  test('changes only what is wrong, and leaves an invader waiting', () => {
    expect(changesBetween(barren, balance(barren, 1).web).map(({ key }) => key)).toEqual(['breed.sheep']);
  });

  test('gives the same answer for the same seed, with progress that rises to 1', () => {
    const shares = [];
    expect(balance(barren, 2, (share) => shares.push(share))).toEqual(balance(barren, 2));
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares[0]).toBeLessThan(0.1);
    expect(shares.at(-1)).toBe(1);
  });

  test('leaves alone a web that lasts, but not one that is flat', () => {
    const lasting = webOf([grass, animal('sheep', ['grass'])]);
    expect(balance(lasting, 1)).toEqual({ ok: true, web: lasting });
    const flat = webOf([grass, animal('sheep', ['grass'], { dens: 30, breedAt: 20 })]);
    expect(judge(flat)).toEqual({ lived: 10, swing: 0 });
    expect(judge(balance(flat, 1).web).swing).toBeGreaterThanOrEqual(0.2);
  });

  test.each([
    ['whose only food is waiting', [grass, animal('sheep', ['grass'], { count: 0 }), animal('wolf', ['sheep'])]],
    ['that no plant feeds', [grass, animal('wolf', ['bear']), animal('bear', ['wolf'])]],
  ])('names a species %s', (_, species) => {
    expect(balance(webOf(species), 1)).toEqual({ ok: false, trouble: 'wolf', why: 'starves' });
  });

  test('names a species that the search cannot save', () => {
    const species = [
      grass,
      animal('snail', ['grass'], { habitat: 'both' }),
      animal('fish', ['snail'], { habitat: 'water' }),
    ];
    // The snails that start in the water have no grass, and the rest cannot cross the barrier.
    const web = readEcosystem({ format: 'wildlife-ecosystem', size: 12, edges: 'walls', map: ['~#....'], species });
    expect(balance(web, 1)).toEqual({ ok: false, trouble: 'fish', why: 'starves' });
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

  test('are set only for the species named, and are valid in a file', () => {
    const web = webOf(chain);
    const suggested = withSensibleTraits(web, ['snake']);
    expect(suggested.species.slice(0, 3)).toEqual(web.species.slice(0, 3));
    expect(suggested.species[3]).not.toEqual(web.species[3]);
    expect(readEcosystem(suggested)).toEqual(suggested);
  });
});
