// These are the ready-made worlds, as files. They are teaching models, and are not fitted to field data.

import { t } from '../../text/message.ts';
import { FORMAT, NEWEST_VERSION } from './web.ts';

const file = (name: string, fields: object): object => ({ format: FORMAT, version: NEWEST_VERSION, name, ...fields });

/** Nothing hunts these mice and their coat costs nothing, so it changes by chance alone. */
const ISLAND_MOUSE = { kind: 'animal', picture: 'mouse', eats: { grass: 6 }, breed: 20, lifespan: 20, full: 30,
  genes: [{ id: 'coat', alleles: { light: 0, dark: 100 }, start: { dark: 50 }, shows: 'coat' }] };

// A colour is given where the picture's own would look like a neighbour's to a colour-blind reader.
// Every hunter has two moves. With one, it could only ever reach the prey on one colour of a chessboard.
export const WORLDS: readonly { id: string; summary: string; file: object }[] = [
  {
    id: 'wolves-and-sheep',
    summary: t('ecosystem.preset.wolvesAndSheep.summary'),
    file: file('Wolves and sheep', {
      species: [
        { id: 'grass', kind: 'plant', regrow: 11 },
        { id: 'sheep', kind: 'animal', count: 230, eats: { grass: 4 }, breed: 11 },
        { id: 'wolf', kind: 'animal', count: 130, eats: { sheep: 6 }, breed: 4, speed: 2, catch: 42 },
      ],
    }),
  },
  {
    id: 'kelp-forest',
    summary: t('ecosystem.preset.kelpForest.summary'),
    file: file('Kelp forest', {
      water: 100,
      species: [
        { id: 'kelp', kind: 'plant', habitat: 'water', regrow: 28 },
        { id: 'urchin', kind: 'animal', habitat: 'water', count: 110, eats: { kelp: 6 }, breed: 12 },
        {
          id: 'otter',
          kind: 'animal',
          colour: '#753500',
          habitat: 'water',
          count: 90,
          eats: { urchin: 16 },
          breed: 6,
          speed: 2,
          catch: 28,
          breedAt: 28,
          dens: 120,
        },
      ],
    }),
  },
  {
    id: 'yellowstone',
    summary: t('ecosystem.preset.yellowstone.summary'),
    file: file('Yellowstone', {
      water: 16,
      waters: 'river',
      species: [
        { id: 'grass', kind: 'plant', colour: '#4ba332', share: 60, regrow: 40 },
        { id: 'willow', kind: 'plant', colour: '#146944', habitat: 'both', share: 40, regrow: 40 },
        {
          id: 'elk',
          kind: 'animal',
          colour: '#b34602',
          picture: 'deer',
          habitat: 'both',
          count: 150,
          eats: { grass: 10, willow: 12 },
          breed: 10,
        },
        {
          id: 'beaver',
          kind: 'animal',
          colour: '#4f2c12',
          habitat: 'water',
          count: 45,
          eats: { willow: 16 },
          breed: 4,
          breedAt: 12,
          crowding: 8,
        },
        {
          id: 'wolf',
          kind: 'animal',
          colour: '#5e6c91',
          habitat: 'both',
          count: 80,
          eats: { elk: 16 },
          breed: 9,
          speed: 2,
          catch: 22,
          breedAt: 25,
          dens: 120,
        },
      ],
    }),
  },
  {
    id: 'pond',
    summary: t('ecosystem.preset.pond.summary'),
    file: file('Pond', {
      water: 65,
      waters: 'pond',
      edges: 'walls',
      species: [
        { id: 'algae', kind: 'plant', colour: '#069b8f', habitat: 'water', regrow: 15 },
        { id: 'grass', kind: 'plant', colour: '#519e34', regrow: 7 },
        {
          id: 'shrimp',
          kind: 'animal',
          colour: '#d04571',
          habitat: 'water',
          count: 150,
          eats: { algae: 9 },
          breed: 18,
          crowding: 9,
        },
        {
          id: 'snail',
          kind: 'animal',
          colour: '#885805',
          habitat: 'both',
          count: 200,
          eats: { algae: 2, grass: 3 },
          breed: 12,
          crowding: 9,
        },
        {
          id: 'fish',
          kind: 'animal',
          colour: '#2656ba',
          habitat: 'water',
          count: 90,
          eats: { shrimp: 18, snail: 18 },
          breed: 8,
          speed: 2,
          catch: 21,
          breedAt: 40,
          dens: 120,
        },
        {
          id: 'frog',
          kind: 'animal',
          colour: '#0b563a',
          habitat: 'both',
          count: 80,
          eats: { shrimp: 14, snail: 14 },
          breed: 10,
          speed: 2,
          catch: 22,
          breedAt: 35,
          dens: 120,
        },
        {
          id: 'otter',
          kind: 'animal',
          colour: '#3a1b00',
          habitat: 'both',
          count: 45,
          eats: { fish: 24, frog: 24 },
          breed: 5,
          speed: 2,
          catch: 10,
          breedAt: 45,
          dens: 75,
        },
      ],
    }),
  },
  {
    id: 'pocket-mice',
    summary: t('ecosystem.preset.pocketMice.summary'),
    file: file('Pocket mice', {
      edges: 'walls',
      shade: 100,
      map: ['oooooooooooo.............', 'ooooooooooooo............', 'oooooooooooo.............', 'oooooooooooo.............', 'oooooooooooo.............', 'oooooooooooo.............', 'oooooooooooo.............', 'ooooooooooooo............', 'oooooooooooo.............', 'oooooooooo...............', 'ooooooooo................', 'ooooooo..................', 'ooooooo..................', 'oooooooo.................', 'ooooooooo................', 'oooooooooo...............', 'ooooooooooo..............', 'ooooooooooo..............', 'oooooooooo...............', 'ooooooooooo..............', 'oooooooooooo.............', 'ooooooooooooo............', 'oooooooooooooo...........', 'oooooooooooooo...........', 'oooooooooooo.............'],
      species: [
        { id: 'grass', kind: 'plant', regrow: 25 },
        { id: 'mouse', kind: 'animal', count: 300, eats: { grass: 6 }, breed: 10, lifespan: 60,
          genes: [{ id: 'coat', alleles: { light: 0, dark: 100 }, dominant: 'dark', start: { dark: 10 }, mutation: 0.2, hides: 70 }] },
        { id: 'hawk', kind: 'animal', count: 40, eats: { mouse: 25 }, breed: 6, speed: 2, catch: 80, breedAt: 18, dens: 50 },
      ],
    }),
  },
  {
    id: 'finches',
    summary: t('ecosystem.preset.finches.summary'),
    file: file('Finches', {
      species: [
        { id: 'grass', kind: 'plant', share: 50, regrow: 25 },
        { id: 'cactus', kind: 'plant', colour: '#14603c', share: 50, regrow: 25 },
        { id: 'finch', kind: 'animal', count: 300, eats: { grass: 10, cactus: 10 }, breed: 10, lifespan: 60,
          genes: [{ id: 'beak', start: 50, suits: { grass: 25, cactus: 75 } }] },
      ],
    }),
  },
  {
    id: 'two-islands',
    summary: t('ecosystem.preset.twoIslands.summary'),
    file: file('Two islands', {
      edges: 'walls',
      map: ['~~~~~~~~~~~~~~~~~~~~~~~~~', '~~~~~~~~~~~~~~~~~~~~~~~~~', '~~~~~~~~~~~~~~~~~~~~~~~~~', '~~...~~~~~~~~~....~~~~~~~', '~.....~~~~~~.......~~~~~~', '~.....~~~~~.........~~~~~', '~~...~~~~.............~~~', '~~~~~~~~...............~~', '~~~~~~~~................~', '~~~~~~~~................~', '~~~~~~~~................~', '~~~~~~~~................~', '~~~~~~~~................~', '~~~~~~~.................~', '~~~~~~~..................', '~~~~~~~..................', '~~~~~~~.................~', '~~~~~~~~................~', '~~~~~~~~...............~~', '~~~~~~~~~.............~~~', '~~~~~~~~~.............~~~', '~~~~~~~~~~............~~~', '~~~~~~~~~~...........~~~~', '~~~~~~~~~~~~........~~~~~', '~~~~~~~~~~~~~~~~~~~~~~~~~'],
      species: [
        { id: 'grass', kind: 'plant', regrow: 3 },
        { ...ISLAND_MOUSE, id: 'small', name: 'small-island mouse', plural: 'small-island mice', colour: '#c2410c', island: [14, 20], count: 20, dens: 20 },
        { ...ISLAND_MOUSE, id: 'large', name: 'large-island mouse', plural: 'large-island mice', colour: '#2656ba', island: [63, 55], count: 400, dens: 400 },
      ],
    }),
  },
];
