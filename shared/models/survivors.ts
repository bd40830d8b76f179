import { item } from '../item.ts';
import { allOf, type Message, message, t } from '../text/message.ts';
import type { Species } from './model.ts';
import { isUncountable, pluralTerm, singularTerm } from './terms.ts';

/** Describes counts in a phrase such as "2 badgers, 1 fox". */
export function describeCounts(species: readonly Species[], counts: readonly number[]): string {
  return species.map((one, index) => describeCount(one, item(counts, index))).join(', ');
}

export function describeCount(species: Species, count: number): string {
  return t('model.speciesCount', { count, one: singularTerm(species), many: pluralTerm(species) });
}

/** Says which species are left, in a phrase such as "Only rabbits are left". */
export function describeSurvivors(species: readonly Species[], alive: (index: number) => boolean): Message {
  const left = species.filter((_, index) => alive(index));
  if (left.length === 0) return message('survivors.none');
  if (left.length === species.length) return message('survivors.all');
  const uncountable = left.length === 1 && left.every(isUncountable);
  return message(uncountable ? 'survivors.uncountable' : 'survivors.some', { species: allOf(left.map(pluralTerm)) });
}
