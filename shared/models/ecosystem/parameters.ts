// An ecosystem's numbers as a model's parameters, and back again.

import { Refusal } from '../../refusal.ts';
import { message } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import { edgesParameter, type Parameter, type Params, SIZE, whole } from '../parameters.ts';
import { refuse } from './fields.ts';
import { ANIMAL_TRAITS, ANIMALS_PER_SQUARE, GAIN, PLANT_TRAITS, type Trait } from './traits.ts';
import type { Ecosystem, WebSpecies } from './web.ts';

const gainKey = (food: string, eater: string): string => `gain.${food}.${eater}`;

const traitsOf = ({ kind }: WebSpecies): [string, Trait][] =>
  Object.entries(kind === 'plant' ? PLANT_TRAITS : ANIMAL_TRAITS);

export function parametersOf(web: Ecosystem): Parameter[] {
  const ofSpecies = web.species.flatMap((one, species): Parameter[] => {
    const parameter = (key: string, initial: number, trait: Trait): Parameter => ({
      ...{ type: 'whole', acts: 'now', ...trait },
      ...{ key, initial, species, group: capitalised(one.plural), label: `${capitalised(one.name)} ${trait.label}` },
    });
    const traits = traitsOf(one).map(([name, trait]) =>
      parameter(`${name}.${one.id}`, Number(one[name as keyof WebSpecies]), trait),
    );
    const gains = web.species.flatMap(({ id, plural }) =>
      one.kind === 'animal' && Object.hasOwn(one.eats, id)
        ? parameter(gainKey(id, one.id), Number(one.eats[id]), { ...GAIN, label: `energy from ${plural}` })
        : [],
    );
    return [...traits.slice(0, 2), ...gains, ...traits.slice(2)];
  });
  const water: Parameter = {
    ...{ type: 'whole', key: 'water', label: 'Water', help: 'Percent of the board that is water.', group: SIZE.group },
    ...{ acts: 'on-start', initial: web.water, min: 0, max: 100, fractional: true },
  };
  return [...ofSpecies, { ...SIZE, initial: web.size }, edgesParameter(web.edges), ...(web.map ? [] : [water])];
}

export const paramsOf = (web: Ecosystem): Params =>
  Object.fromEntries(parametersOf(web).map(({ key, initial }) => [key, initial]));

/** The same web, with these numbers. */
export function withParams(web: Ecosystem, params: Params): Ecosystem {
  const species = web.species.map((one) => ({
    ...one,
    ...Object.fromEntries(traitsOf(one).map(([name]) => [name, params[`${name}.${one.id}`]])),
    ...(one.kind === 'animal' && {
      eats: Object.fromEntries(Object.keys(one.eats).map((food) => [food, whole(params, gainKey(food, one.id))])),
    }),
  }));
  const edges = params.edges === 'walls' ? 'walls' : 'wrap';
  return { ...web, size: whole(params, 'size'), edges, water: Number(params.water ?? web.water), species };
}

const startingCount = (one: WebSpecies): number => (one.kind === 'animal' ? one.count : 0);

export function checkStart({ size, water, map, species }: Ecosystem): void {
  const animals = species.reduce((sum, one) => sum + startingCount(one), 0);
  const most = ANIMALS_PER_SQUARE * size * size;
  if (animals > most) throw new Refusal('bad-parameter', 'web.tooMany', { animals, most, size });
  const has = { land: map ? map.join().includes('.') : water < 100, water: map ? map.join().includes('~') : water > 0 };
  for (const one of species) {
    const starts = one.kind === 'plant' ? one.share > 0 : one.count > 0;
    if (starts && one.habitat !== 'both' && !has[one.habitat]) throw refuse(one.id, message(`web.no.${one.habitat}`));
  }
}

/** Keeps the animals as crowded as they were. */
export function scaleToFit({ size, species }: Ecosystem, sizeBefore: number): Params | undefined {
  const animals = species.reduce((sum, one) => sum + startingCount(one), 0);
  const most = ANIMALS_PER_SQUARE * size * size;
  if (animals <= most) return undefined;
  const share = Math.min((size * size) / (sizeBefore * sizeBefore), most / animals);
  return Object.fromEntries(
    species.flatMap((one) => (one.kind === 'animal' ? [[`count.${one.id}`, Math.floor(one.count * share)]] : [])),
  );
}
