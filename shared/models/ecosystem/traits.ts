// Declares each numeric trait of a species, with its help text and the range that both files and form fields allow.

import { t } from '../../text/message.ts';
import { MAX_SIZE, MOST_ON_A_SQUARE } from '../parameters.ts';
import type { AnimalTraits } from './web.ts';

export const CROWDING_REACH = 3;

export interface Trait {
  help: string;
  min: number;
  max: number;
  sliderMax?: number;
  /** Only whole numbers are allowed unless this is false. */
  integer?: boolean;
  acts?: 'on-start';
}

const ENERGY = { max: 10_000, sliderMax: 200, integer: false } as const;

export const GAIN: Trait = {
  ...ENERGY,
  help: t('ecosystem.energyOneSuch'),
  min: 0.01,
  sliderMax: 100,
};

export const PLANT_TRAITS: Record<'regrow' | 'share', Trait> = {
  regrow: {
    help: t('ecosystem.ticksUntilEaten'),
    min: 1,
    max: 10_000,
    sliderMax: 120,
  },
  share: {
    help: t('ecosystem.percentHabitatSuits'),
    min: 0,
    max: 100,
    integer: false,
    acts: 'on-start',
  },
};

export const ANIMAL_TRAITS: Record<keyof AnimalTraits, Trait> = {
  count: {
    help: t('ecosystem.withWaitsReleased'),
    min: 0,
    max: MOST_ON_A_SQUARE * MAX_SIZE ** 2,
    sliderMax: 500,
    acts: 'on-start',
  },
  breed: {
    help: t('ecosystem.percentChanceOne'),
    min: 0,
    max: 100,
    sliderMax: 40,
    integer: false,
  },
  upkeep: { ...ENERGY, help: t('ecosystem.energySpendsTick'), min: 0.01, sliderMax: 10 },
  speed: { help: t('ecosystem.movesTickStops'), min: 0, max: 10, sliderMax: 5 },
  sight: { help: t('ecosystem.howManyMoves'), min: 1, max: 10 },
  catch: {
    help: t('ecosystem.percentChanceTaking'),
    min: 0,
    max: 100,
    integer: false,
  },
  breedAt: { ...ENERGY, help: t('ecosystem.noYoungWith'), min: 0 },
  full: { ...ENERGY, help: t('ecosystem.withMuchEnergy'), min: 0 },
  crowding: {
    help: t('ecosystem.noYoungWhile', { count: CROWDING_REACH }),
    min: 0,
    max: 1000,
    sliderMax: 50,
  },
  dens: {
    help: t('ecosystem.noYoungWhileMany'),
    min: 0,
    max: MOST_ON_A_SQUARE * MAX_SIZE ** 2,
    sliderMax: 500,
  },
  lifespan: { help: t('ecosystem.diesAtAgeOff'), min: 0, max: 100_000, sliderMax: 400 },
};

/** The defaults of the traits that a file leaves out. Together they are the rules of Mesa's wolf-sheep model. */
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
