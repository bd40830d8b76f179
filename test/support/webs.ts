/** An ecosystem file that is small and quick. `extra` species join the three. */
export const meadow = (fields = {}, ...extra) => ({
  format: 'wildlife-ecosystem',
  version: 1,
  name: 'Meadow',
  size: 20,
  species: [
    { id: 'grass', kind: 'plant', regrow: 12 },
    { id: 'rabbit', kind: 'animal', count: 60, eats: { grass: 5 }, breed: 8 },
    { id: 'fox', kind: 'animal', count: 8, eats: { rabbit: 14 }, breed: 4, dens: 12 },
    ...extra,
  ],
  ...fields,
});

/** A meadow with as many species as an ecosystem may have. */
export const crowdedMeadow = () =>
  meadow(
    { size: 50 },
    ...['deer', 'mouse', 'sheep', 'goat', 'cricket', 'snail', 'duck', 'beetle', 'caterpillar'].map((id, place) => ({
      id,
      kind: 'animal',
      count: 30 + 10 * place,
      eats: { grass: 5 },
      breed: 6,
      dens: 40 + 15 * place,
    })),
  );

export const COAT = { id: 'coat', alleles: { light: 0, dark: 100 }, dominant: 'dark', start: { dark: 10 }, hides: 70 };

/** Mice and hawks on dark ground. The mice have these genes, and `fields` change the board. */
export const miceAndHawks = (genes = [COAT], fields = {}, { mice = 300, hawks = 40 } = {}) => ({
  format: 'wildlife-ecosystem',
  version: 2,
  shade: 100,
  species: [
    { id: 'grass', kind: 'plant', regrow: 25 },
    { id: 'mouse', kind: 'animal', count: mice, eats: { grass: 6 }, breed: 10, lifespan: 60, genes },
    {
      id: 'hawk',
      kind: 'animal',
      count: hawks,
      eats: { mouse: 25 },
      breed: 6,
      speed: 2,
      catch: 50,
      breedAt: 25,
      dens: 40,
    },
  ],
  ...fields,
});

/** A small world whose mice have three genes, with every effect between them. */
export const threeGenes = (size = 16) =>
  miceAndHawks(
    [
      { ...COAT, start: { dark: 40 }, mutation: 2 },
      { id: 'legs', start: 40, escapes: 50, costs: 20 },
      { id: 'gut', alleles: { weak: 20, strong: 80 }, resists: 90, suits: { grass: 60 } },
    ],
    { size },
    { mice: Math.round(size ** 2 / 4), hawks: Math.round(size / 4) },
  );
