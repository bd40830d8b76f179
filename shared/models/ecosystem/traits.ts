// Every number that a species has: its range, for files and fields alike, and its wording.

import { MAX_SIZE } from '../parameters.ts';
import type { AnimalTraits } from './web.ts';

export const CROWDING_REACH = 3;

/** No animal is born while the board holds this many for each square. */
export const ANIMALS_PER_SQUARE = 4;

export interface Trait {
  label: string;
  help: string;
  min: number;
  max: number;
  sliderMax?: number;
  fractional?: true;
  acts?: 'on-start';
}

const ENERGY = { max: 10_000, sliderMax: 200, fractional: true } as const;

export const GAIN: Omit<Trait, 'label'> = {
  ...ENERGY,
  help: 'The energy that one such meal gives.',
  min: 0.01,
  sliderMax: 100,
};

export const PLANT_TRAITS: Record<'regrow' | 'share', Trait> = {
  regrow: {
    label: 'regrowth time',
    help: 'Ticks until an eaten square has grown again.',
    min: 1,
    max: 10_000,
    sliderMax: 120,
  },
  share: {
    label: 'share of the ground',
    help: 'Percent of its habitat that suits it. Shares that come to more than 100 are scaled down together.',
    ...{ min: 0, max: 100, fractional: true, acts: 'on-start' },
  },
};

export const ANIMAL_TRAITS: Record<keyof AnimalTraits, Trait> = {
  count: {
    label: 'count at the start',
    help: 'With 0, it waits to be released.',
    ...{ min: 0, max: ANIMALS_PER_SQUARE * MAX_SIZE ** 2, sliderMax: 500, acts: 'on-start' },
  },
  breed: {
    label: 'breeding',
    help: 'Percent chance of one young in a tick.',
    min: 0,
    max: 100,
    sliderMax: 40,
    fractional: true,
  },
  upkeep: { ...ENERGY, label: 'upkeep', help: 'The energy that it spends in a tick.', min: 0.01, sliderMax: 10 },
  speed: { label: 'speed', help: 'Moves in a tick. It stops on reaching food.', min: 0, max: 10, sliderMax: 5 },
  sight: { label: 'sight', help: 'How many moves away it notices food and danger.', min: 1, max: 10 },
  catch: {
    label: 'catching',
    help: 'Percent chance of taking an animal that it has reached.',
    min: 0,
    max: 100,
    fractional: true,
  },
  breedAt: { ...ENERGY, label: 'energy to breed', help: 'It has no young with less energy than this.', min: 0 },
  full: { ...ENERGY, label: 'fullness', help: 'With this much energy it stops eating. 0 is off.', min: 0 },
  crowding: {
    label: 'crowding',
    help: `It has no young while this many others of its kind are within ${CROWDING_REACH} squares. 0 is off.`,
    ...{ min: 0, max: 1000, sliderMax: 50 },
  },
  dens: {
    label: 'dens',
    help: 'It has no young while this many of its kind are alive. 0 is off.',
    ...{ min: 0, max: ANIMALS_PER_SQUARE * MAX_SIZE ** 2, sliderMax: 500 },
  },
  lifespan: { label: 'lifespan', help: 'It dies at this age. 0 is off.', min: 0, max: 100_000, sliderMax: 400 },
};

/** What a file means by leaving these out. Together they are the rules of Mesa's wolf-sheep model. */
export const LEFT_OUT = {
  upkeep: 1,
  speed: 1,
  sight: 1,
  catch: 100,
  breedAt: 0,
  full: 0,
  crowding: 0,
  dens: 0,
  lifespan: 0,
};
