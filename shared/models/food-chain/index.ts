import type { Grid } from '../../grids/grid.ts';
import { t } from '../../text/message.ts';
import type { Model } from '../model.ts';
import { paintCauses } from '../paint-tally.ts';
import { countKey, type Params } from '../parameters.ts';
import { defineModel } from '../setup.ts';
import { CAUSES, EVENT_COUNT } from './events.ts';
import { describeRules } from './explain.ts';
import { checkTheyFit, PARAMETERS, PRESETS, scaleToFit } from './parameters.ts';
import { NOTATION, SPECIES } from './species.ts';
import { turnCostsOf } from './turn-costs.ts';
import { FoodChainWorld } from './world.ts';

export const foodChain: Model = defineModel({
  id: 'food-chain',
  name: 'the Food Chain',
  summary: t('foodChain.description'),
  species: SPECIES,
  parameters: PARAMETERS,
  presets: PRESETS,
  causes: [...CAUSES, ...paintCauses(EVENT_COUNT, SPECIES)],
  foodWeb: [
    [0, 0.5],
    [0.25, 0],
    [0.5, 1],
    [0.5, 0.5],
    [0.75, 0],
    [1, 0.5],
  ],
  notation: NOTATION,
  samples: [],
  stepsByChance: true,
  playable: true,
  disturbances: ['remove', 'release', 'disease', 'fire'],
  rules: describeRules,
  turnCosts: turnCostsOf,
  check: checkTheyFit,
  fit: scaleToFit,
  paramsOf: countsOn,
  create: FoodChainWorld.create,
  restore: FoodChainWorld.restore,
});

function countsOn({ codes }: Grid): Params {
  const count = (species: number): number => codes.reduce((sum, code) => sum + Number(code === species + 1), 0);
  return Object.fromEntries(SPECIES.map(({ id }, species) => [countKey(id), count(species)]));
}
