// The ready-made worlds, as files. They are teaching models, and are not fitted to field data.

import { FORMAT } from './web.ts';

const file = (name: string, fields: object): object => ({ format: FORMAT, version: 1, name, ...fields });

export const WORLDS: readonly { id: string; summary: string; file: object }[] = [
  {
    id: 'wolves-and-sheep',
    summary: 'Sheep rise, and then the wolves. Then both fall, in the same order.',
    file: file('Wolves and sheep', {
      species: [
        { id: 'grass', kind: 'plant', regrow: 25 },
        { id: 'sheep', kind: 'animal', count: 300, eats: { grass: 6 }, breed: 8 },
        { id: 'wolf', kind: 'animal', count: 50, eats: { sheep: 10 }, breed: 4 },
      ],
    }),
  },
  {
    id: 'kelp-forest',
    summary: 'Urchins graze the kelp, and otters eat the urchins. What if the otters go?',
    file: file('Kelp forest', {
      water: 100,
      species: [
        { id: 'kelp', kind: 'plant', habitat: 'water', regrow: 35 },
        { id: 'urchin', kind: 'animal', habitat: 'water', count: 200, eats: { kelp: 10 }, breed: 13 },
        {
          id: 'otter',
          kind: 'animal',
          habitat: 'water',
          count: 60,
          eats: { urchin: 11 },
          breed: 13,
          dens: 118,
          breedAt: 10,
          full: 102,
        },
      ],
    }),
  },
  {
    id: 'yellowstone',
    summary: 'Wolves keep the elk down, which spares the willows, which feed the beavers.',
    file: file('Yellowstone', {
      water: 12,
      waters: 'river',
      species: [
        { id: 'grass', kind: 'plant', share: 70 },
        { id: 'willow', kind: 'plant', habitat: 'both', share: 30 },
        { id: 'elk', kind: 'animal', picture: 'deer', habitat: 'both', eats: ['grass', 'willow'] },
        { id: 'beaver', kind: 'animal', habitat: 'both', eats: ['willow'] },
        { id: 'wolf', kind: 'animal', eats: ['elk'] },
      ],
    }),
  },
  {
    id: 'pond',
    summary: 'Seven species in and around one pond, most with more than one food.',
    file: file('Pond', {
      water: 65,
      waters: 'pond',
      edges: 'walls',
      species: [
        { id: 'algae', kind: 'plant', habitat: 'water' },
        { id: 'grass', kind: 'plant' },
        { id: 'shrimp', kind: 'animal', habitat: 'water', eats: ['algae'] },
        { id: 'snail', kind: 'animal', habitat: 'both', eats: ['algae', 'grass'] },
        { id: 'fish', kind: 'animal', habitat: 'water', eats: ['shrimp', 'snail'] },
        { id: 'frog', kind: 'animal', habitat: 'both', eats: ['snail', 'shrimp'] },
        { id: 'otter', kind: 'animal', habitat: 'both', eats: ['fish', 'frog'] },
      ],
    }),
  },
];
