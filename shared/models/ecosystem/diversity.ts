// Two series that say how varied an ecosystem is.

import { inWords, type Message, message } from '../../text/message.ts';
import { survivorsOf } from '../extinction.ts';
import type { ExtraSeries } from '../model.ts';
import type { Ecosystem } from './web.ts';

/** Returns Simpson's index: the chance that two individuals, picked at random and put back, are of different species. */
function simpsonsIndex(counts: readonly number[]): number {
  let [all, squares] = [0, 0];
  for (const count of counts) [all, squares] = [all + count, squares + count * count];
  return all && 1 - squares / (all * all);
}

export function diversitySeriesOf({ species }: Ecosystem): ExtraSeries[] {
  const called = (named: Message): Pick<ExtraSeries, 'name' | 'named' | 'isMinor' | 'isDerived'> => ({
    name: inWords(named),
    named,
    isMinor: true,
    isDerived: true,
  });
  const series: ExtraSeries[] = [
    {
      id: 'richness',
      ...called(message('ecosystem.richness')),
      colour: '#5b3a8c',
      decimals: 0,
      most: species.length,
      read: (world) => survivorsOf(world).filter(Boolean).length,
    },
    {
      id: 'diversity',
      ...called(message('ecosystem.diversity')),
      colour: '#0a6668',
      decimals: 2,
      most: 1,
      // A plant is counted in squares and not as individuals, so it is left out.
      read: ({ counts }) => simpsonsIndex(counts.filter((_, place) => species[place]?.kind === 'animal')),
    },
  ];
  // A species that has one of these ids keeps its column.
  return series.filter(({ id }) => !species.some((one) => one.id.toLowerCase() === id));
}
