import type { Grid } from '../../grids/grid.ts';
import { item } from '../../item.ts';
import { type Message, message, t } from '../../text/message.ts';
import type { Model } from '../model.ts';
import { paintCauses } from '../paint-tally.ts';
import type { Params } from '../parameters.ts';
import { defineModel } from '../setup.ts';
import { singularTerm } from '../terms.ts';
import { Animal } from './animal.ts';
import { CAUSES, EVENTS } from './events.ts';
import { describeRules } from './explain.ts';
import { PARAMETERS, PRESETS } from './parameters.ts';
import { SAMPLES } from './samples.ts';
import { NOTATION, SPECIES, SQUARES } from './squares.ts';
import { PlainWorld } from './world.ts';

export const plain: Model = defineModel({
  id: 'plain',
  name: 'the Plain',
  summary: t('plain.description'),
  species: SPECIES,
  parameters: PARAMETERS,
  presets: PRESETS,
  causes: [...CAUSES, ...paintCauses(EVENTS.length, SPECIES)],
  notation: NOTATION,
  samples: SAMPLES,
  stepsByChance: false,
  disturbances: ['remove', 'release', 'disease', 'drought', 'fire'],
  rules: describeRules,
  warningMessages: pastLifespan,
  create: (params, seed, grid) =>
    grid ? new PlainWorld(grid.size, grid.codes.slice(), params) : PlainWorld.random(params, seed),
  restore: PlainWorld.restore,
});

function pastLifespan({ size, codes }: Grid, params: Params): Message[] {
  const overdue = SQUARES.map((living) => living instanceof Animal && living.myAge() > living.lifespan(params));
  const first = codes.findIndex((code) => item(overdue, code));
  if (first < 0) return [];
  const animal = item(SQUARES, item(codes, first)) as Animal;
  const others = codes.reduce((sum, code) => sum + Number(overdue[code]), -1);
  return [
    message('warning.pastLifespan', {
      row: Math.floor(first / size) + 1,
      square: (first % size) + 1,
      animal: String(animal),
      who: singularTerm({ id: animal.who }),
      lifespan: animal.lifespan(params),
      others,
    }),
  ];
}
