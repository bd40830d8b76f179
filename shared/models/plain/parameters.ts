import { item } from '../../item.ts';
import { type Message, message, t } from '../../text/message.ts';
import { called, type NumberParameter, type Params, type Preset, SIZE } from '../parameters.ts';
import { pluralTerm, singularTerm } from '../terms.ts';
import { OLDEST } from './animal.ts';
import { SPECIES } from './squares.ts';

const index = (who: string): number => SPECIES.findIndex(({ id }) => id === who);

function rule(group: string, who: string, key: string, initial: number, named: Message, help: string): NumberParameter {
  return {
    type: 'number',
    integer: true,
    acts: 'now',
    min: 1,
    max: 9,
    group,
    species: index(who),
    key,
    initial,
    ...called(named),
    help,
  };
}

function lifespan(who: string, initial: number): NumberParameter {
  const one = singularTerm({ id: who });
  const named = message('setting.lifespan', { one });
  return {
    ...rule(t('plain.lifespans'), who, `lifespan.${who}`, initial, named, t('plain.lifespan.help', { one })),
    max: OLDEST,
  };
}

function spread(who: string, initial: number): NumberParameter {
  const species = item(SPECIES, index(who));
  const help = t('plain.spread.help', { plant: species.ground === true, one: singularTerm(species) });
  const named = message('setting.spread', { species: pluralTerm(species) });
  return rule(t('plain.fillingEmptySquares'), who, `spread.${who}`, initial, named, help);
}

function weight(who: string): NumberParameter {
  return {
    type: 'number',
    integer: true,
    acts: 'on-start',
    min: 1,
    max: 100,
    sliderMax: 50,
    initial: 10,
    group: t('plain.startingMix'),
    species: who === 'empty' ? undefined : index(who),
    key: `weight.${who}`,
    ...called(message('setting.weight', { one: singularTerm({ id: who }) })),
    help: t('plain.weight.help', { one: singularTerm({ id: who }) }),
  };
}

export const PARAMETERS: readonly NumberParameter[] = [
  lifespan('badger', 4),
  lifespan('fox', 6),
  lifespan('rabbit', 3),
  spread('rabbit', 2),
  spread('fox', 2),
  spread('badger', 2),
  spread('grass', 1),
  rule(t('plain.eating'), 'fox', 'foxesToAttack', 2, message('setting.foxesToAttack'), t('plain.foxesToAttack.help')),
  rule(
    t('plain.eating'),
    'rabbit',
    'rabbitsToOvergraze',
    3,
    message('setting.rabbitsToOvergraze'),
    t('plain.rabbitsToOvergraze.help'),
  ),
  rule(
    t('plain.eating'),
    'rabbit',
    'rabbitsToTakeGrass',
    3,
    message('setting.rabbitsToTakeGrass'),
    t('plain.rabbitsToTakeGrass.help'),
  ),
  SIZE,
  ...[...SPECIES.map(({ id }) => id), 'empty'].map(weight),
];

export const CLASSIC: Params = Object.fromEntries(PARAMETERS.map(({ key, initial }) => [key, initial]));

export const PRESETS: readonly Preset[] = [
  { id: 'classic', name: 'Classic', summary: t('plain.preset.classic.summary'), values: {} },
  {
    id: 'coexistence',
    name: 'Coexistence',
    summary: t('plain.preset.coexistence.summary'),
    values: { 'spread.rabbit': 3, 'spread.badger': 1, rabbitsToOvergraze: 4, rabbitsToTakeGrass: 4 },
  },
];
