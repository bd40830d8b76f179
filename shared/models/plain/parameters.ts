import { capitalised } from '../../text/wording.ts';
import { type Params, type Preset, SIZE, type WholeParameter } from '../parameters.ts';
import { OLDEST } from './animal.ts';
import { SPECIES } from './squares.ts';

const index = (who: string): number => SPECIES.findIndex(({ id }) => id === who);

function rule(group: string, who: string, key: string, initial: number, label: string, help: string): WholeParameter {
  return { type: 'whole', acts: 'now', min: 1, max: 9, group, species: index(who), key, initial, label, help };
}

function lifespan(who: string, initial: number): WholeParameter {
  const label = `${capitalised(who)} lifespan`;
  return { ...rule('Lifespans', who, `lifespan.${who}`, initial, label, `A ${who} dies at this age.`), max: OLDEST };
}

function spread(who: string, plural: string, initial: number): WholeParameter {
  const help = `An empty square gets ${who === 'grass' ? who : `a ${who}`} when at least this many are near it, unless an earlier rule fills it.`;
  return rule('Filling empty squares', who, `spread.${who}`, initial, `${plural} needed to spread`, help);
}

function weight(who: string): WholeParameter {
  return {
    type: 'whole',
    acts: 'on-start',
    min: 1,
    max: 100,
    sliderMax: 50,
    initial: 10,
    group: 'Starting mix',
    species: who === 'empty' ? undefined : index(who),
    key: `weight.${who}`,
    label: `${capitalised(who)} share`,
    help: `The larger it is beside the other shares, the more ${who} squares a random board has.`,
  };
}

export const PARAMETERS: readonly WholeParameter[] = [
  lifespan('badger', 4),
  lifespan('fox', 6),
  lifespan('rabbit', 3),
  spread('rabbit', 'Rabbits', 2),
  spread('fox', 'Foxes', 2),
  spread('badger', 'Badgers', 2),
  spread('grass', 'Grass', 1),
  rule('Eating', 'fox', 'foxesToAttack', 2, 'Foxes to beat a badger', 'This many foxes take a lone badger’s square.'),
  rule(
    'Eating',
    'rabbit',
    'rabbitsToOvergraze',
    3,
    'Rabbits to eat grass bare',
    'Grass dies when there are this many rabbits for each grass square near it.',
  ),
  rule(
    'Eating',
    'rabbit',
    'rabbitsToTakeGrass',
    3,
    'Rabbits to take over grass',
    'A rabbit is born on grass when this many are near it.',
  ),
  SIZE,
  ...[...SPECIES.map(({ id }) => id), 'empty'].map(weight),
];

export const CLASSIC: Params = Object.fromEntries(PARAMETERS.map(({ key, initial }) => [key, initial]));

export const PRESETS: readonly Preset[] = [
  { id: 'classic', name: 'Classic', summary: 'The original rules. Who will be left?', values: {} },
  {
    id: 'coexistence',
    name: 'Coexistence',
    summary: 'Four small changes let every life form last.',
    values: { 'spread.rabbit': 3, 'spread.badger': 1, rabbitsToOvergraze: 4, rabbitsToTakeGrass: 4 },
  },
];
