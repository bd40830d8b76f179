import { item } from '../item.ts';
import { counted, listed } from '../wording.ts';
import type { Species } from './model.ts';

/** Such as "2 badgers, 1 fox". */
export function describeCounts(species: readonly Species[], counts: readonly number[]): string {
  return species.map(({ id, plural }, index) => counted(item(counts, index), id, plural)).join(', ');
}

/** Such as "Only rabbits are left". */
export function describeSurvivors(species: readonly Species[], alive: (index: number) => boolean): string {
  const left = species.filter((_, index) => alive(index));
  if (left.length === 0) return 'Nothing is left alive';
  if (left.length === species.length) return 'Every species is still alive';
  const uncountable = left.length === 1 && left[0]?.id === left[0]?.plural;
  return `Only ${listed(left.map(({ plural }) => plural))} ${uncountable ? 'is' : 'are'} left`;
}
