// Converts an ecosystem's numbers to a model's parameters, and back again.

import { Refusal } from '../../refusal.ts';
import { type Message, message, t } from '../../text/message.ts';
import {
  called,
  countKey,
  edgesParameter,
  MOST_ON_A_SQUARE,
  numberValue,
  type Parameter,
  type Params,
  SIZE,
} from '../parameters.ts';
import { pluralTerm, pluralTitle, singularTerm } from '../terms.ts';
import { refuse } from './fields.ts';
import { geneParametersOf, geneWithParams } from './gene-parameters.ts';
import { ANIMAL_TRAITS, GAIN, PERCENT, PLANT_TRAITS, type Trait } from './traits.ts';
import type { Ecosystem, WebSpecies } from './web.ts';

type TraitName = keyof typeof PLANT_TRAITS | keyof typeof ANIMAL_TRAITS;

const gainKey = (food: string, eater: string): string => `gain.${food}.${eater}`;

const traitsOf = ({ kind }: WebSpecies): [TraitName, Trait][] =>
  Object.entries(kind === 'plant' ? PLANT_TRAITS : ANIMAL_TRAITS) as [TraitName, Trait][];

export function parametersOf(web: Ecosystem): Parameter[] {
  const ofSpecies = web.species.flatMap((one, species): Parameter[] => {
    const parameter = (key: string, initial: number, trait: Trait, named: Message): Parameter => ({
      type: 'number',
      integer: true,
      acts: 'now',
      ...trait,
      key,
      initial,
      species,
      group: pluralTitle(one),
      ...called(named),
    });
    const traits = traitsOf(one).map(([name, trait]) =>
      parameter(
        `${name}.${one.id}`,
        Number(one[name as keyof WebSpecies]),
        trait,
        message(`setting.${name === 'count' ? 'startingCount' : name}`, { one: singularTerm(one) }),
      ),
    );
    const gains = web.species.flatMap(({ id, plural }) =>
      one.kind === 'animal' && Object.hasOwn(one.eats, id)
        ? parameter(
            gainKey(id, one.id),
            Number(one.eats[id]),
            GAIN,
            message('setting.gain', { one: singularTerm(one), food: pluralTerm({ id, plural }) }),
          )
        : [],
    );
    return [...traits.slice(0, 2), ...gains, ...traits.slice(2), ...geneParametersOf(one, species)];
  });
  const water: Parameter = {
    type: 'number',
    key: 'water',
    ...called(message('setting.water')),
    help: t('ecosystem.water.help'),
    group: SIZE.group,
    acts: 'on-start',
    initial: web.water,
    min: 0,
    max: 100,
    integer: false,
  };
  const shade: Parameter[] =
    web.shade === undefined
      ? []
      : [
          {
            type: 'number',
            key: 'shade',
            ...called(message('setting.shade')),
            help: t('trait.shade.help'),
            group: t('genes.ground'),
            acts: 'now',
            initial: web.shade,
            ...PERCENT,
          },
        ];
  return [
    ...shade,
    ...ofSpecies,
    { ...SIZE, initial: web.size },
    edgesParameter(web.edges),
    ...(web.map ? [] : [water]),
  ];
}

export const paramsOf = (web: Ecosystem): Params =>
  Object.fromEntries(parametersOf(web).map(({ key, initial }) => [key, initial]));

/** Returns a copy of the web with its numbers taken from `params`. */
export function withParams(web: Ecosystem, params: Params): Ecosystem {
  const species = web.species.map((one) => ({
    ...one,
    ...Object.fromEntries(traitsOf(one).map(([name]) => [name, params[`${name}.${one.id}`]])),
    ...(one.kind === 'animal' && {
      eats: Object.fromEntries(Object.keys(one.eats).map((food) => [food, numberValue(params, gainKey(food, one.id))])),
      ...(one.genes && { genes: one.genes.map((gene) => geneWithParams(one.id, gene, params)) }),
    }),
  }));
  const edges = params.edges === 'walls' ? 'walls' : 'wrap';
  const shade = web.shade !== undefined && { shade: numberValue(params, 'shade') };
  return {
    ...web,
    ...shade,
    size: numberValue(params, 'size'),
    edges,
    water: Number(params.water ?? web.water),
    species,
  };
}

/** Applies the settings that changed from `before` to `now`, apart from those that the web itself has changed. */
export function withChangesSince(web: Ecosystem, before: Params, now: Params): Ecosystem {
  const own = Object.entries(paramsOf(web));
  return withParams(
    web,
    Object.fromEntries(own.map(([key, value]) => [key, value === before[key] ? (now[key] ?? value) : value])),
  );
}

const startingCount = (one: WebSpecies): number => (one.kind === 'animal' ? one.count : 0);

export function checkStart({ size, water, map, species }: Ecosystem): void {
  const animals = species.reduce((sum, one) => sum + startingCount(one), 0);
  const most = MOST_ON_A_SQUARE * size * size;
  if (animals > most) throw new Refusal('bad-parameter', 'web.tooMany', { animals, most, size });
  const has = { land: map ? /[.ox]/.test(map.join()) : water < 100, water: map ? map.join().includes('~') : water > 0 };
  for (const one of species) {
    const starts = one.kind === 'plant' ? one.share > 0 : one.count > 0;
    if (starts && one.habitat !== 'both' && !has[one.habitat]) throw refuse(one.id, message(`web.no.${one.habitat}`));
  }
}

/** Scales starting counts that do not fit the board. It keeps their density, and one of each species if it can. */
export function scaleToFit({ size, species }: Ecosystem, sizeBefore: number): Params | undefined {
  const animals = species.reduce((sum, one) => sum + startingCount(one), 0);
  const most = MOST_ON_A_SQUARE * size * size;
  if (animals <= most) return undefined;
  const least = species.filter((one) => startingCount(one) > 0).length <= most ? 1 : 0;
  const share = Math.min(
    (size * size) / (sizeBefore * sizeBefore),
    Math.max(0, most - least * species.length) / animals,
  );
  const scaled = (count: number): number => count && Math.max(least, Math.floor(count * share));
  return Object.fromEntries(
    species.flatMap((one) => (one.kind === 'animal' ? [[countKey(one.id), scaled(one.count)]] : [])),
  );
}
