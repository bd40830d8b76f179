// Takes back the changes that a balanced web can do without.

import { item } from '../../item.ts';
import type { Parameter } from '../parameters.ts';
import { type Judge, SAFE } from './balance-judge.ts';
import { parametersOf, paramsOf, withParams } from './parameters.ts';
import type { Ecosystem } from './web.ts';

/**
 * Undoes changes in groups, one for each trait and the largest first. A group that is needed is split in half and tried
 * again, until the judge has spent `until`.
 */
export function withFewerChanges(given: Ecosystem, balanced: Ecosystem, judge: Judge, until: number): Ecosystem {
  const before = parametersOf(given);
  let params = paramsOf(balanced);
  const changed = before.filter(({ key, initial }) => params[key] !== initial);
  const traitOf = ({ key }: Parameter): string | undefined => key.split('.')[0];
  const groups = [...new Set(changed.map(traitOf))]
    .map((trait) => changed.filter((parameter) => traitOf(parameter) === trait))
    .sort((a, b) => b.length - a.length);
  for (let next = 0; next < groups.length && judge.spent < until; next++) {
    const group = item(groups, next);
    const left = changed.filter(({ key, initial }) => params[key] !== initial);
    // Undoing the last change would give back the original web, which has already failed.
    if (left.length === 1) break;
    const undone = { ...params, ...Object.fromEntries(group.map(({ key, initial }) => [key, initial])) };
    if (group.length < left.length && !judge.failureOf(withParams(given, undone), SAFE)) params = undone;
    else if (group.length > 1) groups.push(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
  }
  return withParams(given, params);
}
