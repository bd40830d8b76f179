import { listed } from '../wording.ts';
import type { Species } from './model.ts';

/** Such as "Only rabbits are left". */
export function describeSurvivors(species: readonly Species[], alive: (index: number) => boolean): string {
  const left = species.filter((_, index) => alive(index));
  if (left.length === 0) return 'Nothing is left alive';
  if (left.length === species.length) return 'Every species is still alive';
  const uncountable = left.length === 1 && left[0]?.id === left[0]?.plural;
  return `Only ${listed(left.map(({ plural }) => plural))} ${uncountable ? 'is' : 'are'} left`;
}
