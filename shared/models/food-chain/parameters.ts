import { item } from '../../item.ts';
import { Refusal } from '../../refusal.ts';
import { type Message, message, t } from '../../text/message.ts';
import {
  called,
  countKey,
  edgesParameter,
  MAX_SIZE,
  type NumberParameter,
  numberValue,
  type Parameter,
  type Params,
  type Preset,
  SIZE,
} from '../parameters.ts';
import { CRICKET, HUNTER } from './animal.ts';
import { WILD } from './events.ts';
import { manyOf, nameOf, oneOf, SPECIES } from './species.ts';

/** Crowding counts an animal's own kind within this many squares. */
export const CROWDING_REACH = 3;

const ALL = SPECIES.map((_, species) => species);
const INITIAL_COUNTS = [450, 24, 12, 10, 6, 3];

function trait(name: string, species: number, named: Message): Omit<NumberParameter, 'group' | 'help' | 'max'> {
  return {
    type: 'number',
    integer: true,
    acts: 'now',
    min: 0,
    initial: 0,
    species,
    key: `${name}.${nameOf(species)}`,
    ...called(named),
  };
}

const count = (species: number): NumberParameter => ({
  ...trait('count', species, message('setting.count', { species: manyOf(species) })),
  group: t('foodChain.animalsAtStart'),
  help: t('foodChain.count.help', { species: manyOf(species) }),
  acts: 'on-start',
  initial: item(INITIAL_COUNTS, species),
  max: MAX_SIZE ** 2,
  sliderMax: species === CRICKET ? 1000 : 200,
});

const reach = (species: number): NumberParameter => ({
  ...trait('reach', species, message('setting.reach', { one: oneOf(species) })),
  group: t('foodChain.reach'),
  help: species === HUNTER ? t('foodChain.reach.hunterHelp') : t('foodChain.reach.help'),
  initial: species === HUNTER ? 5 : 1,
  max: MAX_SIZE,
  sliderMax: 15,
});

const breed = (species: number): NumberParameter => ({
  ...trait('breed', species, message('setting.breed', { one: oneOf(species) })),
  group: t('foodChain.breeding'),
  help: t('foodChain.breed.help', { eats: species !== CRICKET }),
  max: 100,
});

const hunger = (species: number): NumberParameter => ({
  ...trait('hunger', species, message('setting.hunger', { one: oneOf(species) })),
  group: t('foodChain.hunger'),
  help: species === CRICKET ? t('foodChain.lifespan.help') : t('foodChain.hunger.help'),
  max: 1000,
  sliderMax: 300,
});

const crowding = (species: number): NumberParameter => ({
  ...trait('crowding', species, message('setting.crowding', { one: oneOf(species) })),
  group: t('foodChain.crowding'),
  help: t('foodChain.crowding.help', { species: manyOf(species), reach: CROWDING_REACH }),
  max: (2 * CROWDING_REACH + 1) ** 2 - 1,
});

export const PARAMETERS: readonly Parameter[] = [
  ...ALL.map(count),
  ...ALL.filter((species) => species !== CRICKET).map(reach),
  SIZE,
  edgesParameter('wrap'),
  ...WILD.map(breed),
  ...WILD.map(hunger),
  ...WILD.map(crowding),
];

export const PRESETS: readonly Preset[] = [
  { id: 'classic', name: 'Classic', summary: t('foodChain.preset.classic.summary'), values: {} },
  {
    id: 'living',
    name: 'Living',
    summary: t('foodChain.preset.living.summary'),
    values: {
      'count.cricket': 400,
      'count.frog': 100,
      'count.bird': 40,
      'count.mouse': 50,
      'count.snake': 25,
      'count.hunter': 2,
      'breed.cricket': 60,
      'breed.frog': 100,
      'breed.bird': 9,
      'breed.mouse': 100,
      'breed.snake': 4,
      'hunger.frog': 11,
      'hunger.bird': 14,
      'hunger.mouse': 17,
      'hunger.snake': 10,
      'crowding.cricket': 16,
      'crowding.frog': 15,
      'crowding.bird': 1,
      'crowding.mouse': 2,
      'crowding.snake': 1,
    },
  },
];

/** The live parameters, indexed by species. An entry is 0 where a species has no such parameter. */
export type Traits = Record<'reach' | 'breed' | 'hunger' | 'crowding', readonly number[]>;

export function traitsOf(params: Params): Traits {
  const of = (name: string): number[] => SPECIES.map(({ id }) => Number(params[`${name}.${id}`] ?? 0));
  return { reach: of('reach'), breed: of('breed'), hunger: of('hunger'), crowding: of('crowding') };
}

export function startingCounts(params: Params): number[] {
  return SPECIES.map(({ id }) => numberValue(params, countKey(id)));
}

export function checkTheyFit(params: Params): void {
  const size = numberValue(params, 'size');
  const animals = startingCounts(params).reduce((sum, count) => sum + count);
  if (animals <= size * size) return;
  throw new Refusal('bad-parameter', 'parameter.crowded', { animals, squares: size * size, size });
}

/** Scales starting counts that do not fit the board. It keeps their density, and one of each species if it can. */
export function scaleToFit(params: Params, sizeBefore: number): Params | undefined {
  const squares = numberValue(params, 'size') ** 2;
  const counts = startingCounts(params);
  const animals = counts.reduce((sum, count) => sum + count);
  if (animals <= squares) return undefined;
  const share = squares / Math.max(sizeBefore ** 2, animals);
  let free = squares;
  const scaled = counts.map((count, species) => {
    const later = counts.slice(species + 1).filter(Boolean).length;
    const taken = Math.min(free, count && Math.max(1, Math.min(Math.round(count * share), free - later)));
    free -= taken;
    return taken;
  });
  return Object.fromEntries(SPECIES.map(({ id }, species) => [countKey(id), item(scaled, species)]));
}
