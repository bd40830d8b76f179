// The outside check: with the optional traits left out, the model has the statistics of Mesa 3.3.1's wolf-sheep example.
import { expect, test } from 'vitest';
import { ecosystemFrom } from '../../shared/models/ecosystem/index.ts';

const SEEDS = 400;

/** By tick, Mesa's mean and standard deviation over 400 seeds: of grass, of sheep and of wolves. */
const SETTINGS = [
  {
    size: 25,
    regrow: 15,
    sheep: { count: 100, eats: { grass: 5 }, breed: 8 },
    wolf: { count: 20, eats: { sheep: 13 }, breed: 4 },
    mesa: {
      5: [128.7, 13.1, 103.9, 7.9, 22.4, 2.3],
      15: [63.3, 13.6, 93.1, 11.4, 28.1, 4.2],
      30: [120.9, 31.1, 84.0, 17.9, 36.3, 6.4],
      60: [265.0, 78.2, 45.8, 22.5, 47.5, 7.9],
    },
  },
  {
    size: 20,
    regrow: 20,
    sheep: { count: 80, eats: { grass: 6 }, breed: 5 },
    wolf: { count: 10, eats: { sheep: 20 }, breed: 5 },
    mesa: {
      5: [50.11, 7.85, 77.9, 6.22, 12.15, 1.87],
      15: [33.8, 7.39, 61.9, 8.7, 18.66, 4.16],
      30: [110.22, 29.86, 39.96, 12.29, 29.34, 6.69],
      60: [213.24, 74.92, 13.48, 16.07, 37.99, 9.19],
    },
  },
  {
    size: 15,
    regrow: 8,
    sheep: { count: 40, eats: { grass: 3 }, breed: 12 },
    wolf: { count: 8, eats: { sheep: 8 }, breed: 6 },
    mesa: {
      5: [58.33, 8.49, 44.95, 6.08, 9.42, 1.9],
      15: [70.9, 15.54, 40.7, 9.15, 11.9, 3.31],
      30: [77.84, 23.2, 35.09, 12.21, 15.28, 4.28],
      60: [122.78, 37.91, 19.59, 12.01, 18.44, 6.15],
    },
  },
];

test.each(SETTINGS)("twelve means are within three standard errors of Mesa's at size $size", (setting) => {
  const model = ecosystemFrom({
    format: 'wildlife-ecosystem',
    size: setting.size,
    species: [
      { id: 'grass', kind: 'plant', regrow: setting.regrow },
      { id: 'sheep', kind: 'animal', ...setting.sheep },
      { id: 'wolf', kind: 'animal', ...setting.wolf },
    ],
  });
  const worlds = Array.from({ length: SEEDS }, (_, seed) => model.start({ seed: seed + 1 }));
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  for (let tick = 1; tick <= 60; tick++) {
    for (const world of worlds) world.step();
    if (!setting.mesa[tick]) continue;
    for (const [place, { id }] of model.species.entries()) {
      const [theirs, deviation] = setting.mesa[tick].slice(2 * place);
      const counts = worlds.map((world) => world.counts[place]);
      const ours = mean(counts);
      const error = Math.sqrt(deviation ** 2 / 400 + mean(counts.map((count) => (count - ours) ** 2)) / SEEDS);
      expect.soft(Math.abs(ours - theirs) / error, `${id} at tick ${tick}`).toBeLessThan(3);
    }
  }
});
