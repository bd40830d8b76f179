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
  help: t('trait.gain.help'),
  min: 0.01,
  sliderMax: 100,
};

export const PLANT_TRAITS: Record<'regrow' | 'share', Trait> = {
  regrow: {
    help: t('trait.regrow.help'),
    min: 1,
    max: 10_000,
    sliderMax: 120,
  },
  share: {
    help: t('trait.share.help'),
    min: 0,
    max: 100,
    integer: false,
    acts: 'on-start',
  },
};

export const ANIMAL_TRAITS: Record<keyof AnimalTraits, Trait> = {
  count: {
    help: t('trait.count.help'),
    min: 0,
    max: MOST_ON_A_SQUARE * MAX_SIZE ** 2,
    sliderMax: 500,
    acts: 'on-start',
  },
  breed: {
    help: t('trait.breed.help'),
    min: 0,
    max: 100,
    sliderMax: 40,
    integer: false,
  },
  upkeep: { ...ENERGY, help: t('trait.upkeep.help'), min: 0.01, sliderMax: 10 },
  speed: { help: t('trait.speed.help'), min: 0, max: 10, sliderMax: 5 },
  sight: { help: t('trait.sight.help'), min: 1, max: 10 },
  catch: {
    help: t('trait.catch.help'),
    min: 0,
    max: 100,
    integer: false,
  },
  breedAt: { ...ENERGY, help: t('trait.breedAt.help'), min: 0 },
  full: { ...ENERGY, help: t('trait.full.help'), min: 0 },
  crowding: {
    help: t('trait.crowding.help', { count: CROWDING_REACH }),
    min: 0,
    max: 1000,
    sliderMax: 50,
  },
  dens: {
    help: t('trait.dens.help'),
    min: 0,
    max: MOST_ON_A_SQUARE * MAX_SIZE ** 2,
    sliderMax: 500,
  },
  lifespan: { help: t('trait.lifespan.help'), min: 0, max: 100_000, sliderMax: 400 },
};

/** The defaults of the traits that a file leaves out. Together they are the rules of Mesa's wolf-sheep model. */
export const DEFAULT_TRAITS = {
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

/** An animal with genes looks for a mate within this many king's moves. */
export const MATE_REACH = 5;

export const PERCENT = { min: 0, max: 100, integer: false } as const;

/** The numbers of a gene. Each is a setting if the gene has it. */
export const GENE_NUMBERS = {
  start: { ...PERCENT, help: t('trait.geneStart.help'), acts: 'on-start' },
  spread: { ...PERCENT, help: t('trait.spread.help'), max: 50, acts: 'on-start' },
  variation: { ...PERCENT, help: t('trait.variation.help'), max: 50, sliderMax: 20 },
  mutation: { ...PERCENT, help: t('trait.mutation.help'), sliderMax: 10 },
  hides: { ...PERCENT, help: t('trait.hides.help') },
  escapes: { ...PERCENT, help: t('trait.escapes.help') },
  resists: { ...PERCENT, help: t('trait.resists.help') },
  costs: { ...PERCENT, help: t('trait.costs.help'), max: 1000, sliderMax: 100 },
} satisfies Record<string, Trait>;
