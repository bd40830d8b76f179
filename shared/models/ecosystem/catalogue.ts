// Decides how an ecosystem's species, events and squares are named and drawn.

import type { Notation } from '../../grids/grid.ts';
import { item } from '../../item.ts';
import { message, t } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import type { Removal } from '../disturbances.ts';
import type { Cause, Species } from '../model.ts';
import { labelOfPaintEvent } from '../paint-tally.ts';
import { pluralTerm } from '../terms.ts';
import { type Event, eventOf, kindsOf } from './kinds.ts';
import { type Eater, type Ecosystem, genesOf, levelsOf } from './web.ts';

export interface Catalogue {
  species: Species[];
  causes: Cause[];
  /** A unique two-character label for each species. */
  labels: string[];
  notation: Notation;
}

/** The spellings of bare land, water and a barrier. Their codes come before those of the species. */
export const BARE_SPELLINGS = ['. ', '~ ', '# '];

const byPeople = (isPlant: boolean, ...events: ('placed' | Removal)[]): Partial<Record<Event, string>> =>
  Object.fromEntries(events.map((event) => [event, labelOfPaintEvent(event, isPlant)]));

const LABELS: Record<'plant' | 'animal', Partial<Record<Event, string>>> = {
  plant: { born: t('ecosystem.grew'), ...byPeople(true, 'placed', 'removed', 'disease', 'drought', 'fire') },
  animal: {
    born: t('common.born'),
    starved: t('common.starved'),
    aged: t('common.diedOfOldAge'),
    ...byPeople(false, 'placed', 'removed', 'disease', 'fire'),
  },
};

export function catalogueOf(web: Ecosystem): Catalogue {
  const kinds = kindsOf(web);
  const species = web.species.map((one, place): Species => {
    const { id, name, plural, picture, colour, kind } = one;
    const genes = genesOf(one);
    const looks = genes.length > 0 && {
      looks: genes.map(({ shows }) => shows),
      isCamouflaged: genes.some((gene) => 'hides' in gene),
    };
    const named = { id, name, plural, picture, colour };
    if (kind === 'plant') return { ...named, tint: paler(colour), ground: true };
    return { ...named, ...looks, tint: colour, scale: Math.min(2.3, 0.85 + 0.4 * item(kinds, place).level) };
  });
  const causes = web.species.flatMap((one, place): Cause[] => [
    ...item(kinds, place).foods.map(
      ({ species: food, event }): Cause => ({
        event,
        species: food,
        kind: 'death',
        label: t('ecosystem.eatenBySpecies', { species: pluralTerm(one) }),
        by: place,
      }),
    ),
    ...genesOf(one)
      .slice(0, 1)
      .map(
        (): Cause => ({
          event: item(kinds, place).caught,
          species: place,
          kind: 'death',
          label: t('hunt.caughtByPeople'),
        }),
      ),
    ...Object.entries(LABELS[one.kind]).map(
      ([event, label]): Cause => ({
        event: eventOf(place, event as Event),
        species: place,
        kind: event === 'born' || event === 'placed' ? 'birth' : 'death',
        label,
      }),
    ),
  ]);
  const labels: string[] = [];
  for (const { name } of web.species) {
    const [first = 'x', ...rest] = name.normalize('NFD').toLowerCase().match(/[a-z]/g) ?? [];
    labels.push(
      [...rest, ...'123456789xyz']
        .map((second) => capitalised(first + second))
        .find((label) => !labels.includes(label)) ?? '',
    );
  }
  return {
    species,
    causes,
    labels,
    notation: {
      spellings: [...BARE_SPELLINGS, ...labels],
      fault: () => message('square.notInWeb'),
    },
  };
}

function paler(colour: string): string {
  const channel = (at: number): string =>
    Math.round(
      Number.parseInt(colour.slice(at, at + 2), 16) * 0.55 + item([0xc8, 0xf0, 0x96], (at - 1) / 2) * 0.45,
    ).toString(16);
  return `#${[1, 3, 5].map(channel).join('')}`;
}

/** Lays out a web with a column for each level. A species sits near its foods' mean height, so few arrows cross. */
export function diagramOf(species: readonly Eater[]): [x: number, y: number][] {
  const levels = levelsOf(species);
  const top = Math.max(1, ...levels);
  const heights = species.map(() => 0.5);
  for (let level = 0; level <= top; level++) {
    const pull = (place: number): number => {
      const foods = heights.filter((_, food) => Object.hasOwn(item(species, place).eats ?? {}, item(species, food).id));
      return foods.reduce((sum, height) => sum + height / foods.length, 0);
    };
    const column = species
      .flatMap((_, place) => (levels[place] === level ? place : []))
      .sort((a, b) => pull(a) - pull(b));
    for (const [at, place] of column.entries()) heights[place] = (at + 0.5) / column.length;
  }
  return heights.map((y, place) => [item(levels, place) / top, y]);
}
