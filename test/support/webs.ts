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
