// Takes back the changes that a balanced web can do without.

import { item } from '../../item.ts';
import { type Judge, SAFE } from './balance-judge.ts';
import { parametersOf, withParams } from './parameters.ts';
import type { Ecosystem } from './web.ts';

/** Tries each species' changes together, then halves of those that are needed, until the judge has spent `until`. */
export function withFewerChanges(given: Ecosystem, balanced: Ecosystem, judge: Judge, until: number): Ecosystem {
  const before = parametersOf(given);
  let params = Object.fromEntries(parametersOf(balanced).map(({ key, initial }) => [key, initial]));
  const changed = before.filter(({ key, initial }) => params[key] !== initial);
  const groups = given.species.map((_, place) => changed.filter(({ species }) => species === place));
  for (let next = 0; next < groups.length && judge.spent < until; next++) {
    const group = item(groups, next);
    const left = changed.filter(({ key, initial }) => params[key] !== initial);
    // With nothing left it would be the given web, which has failed already.
    if (group.length === 0 || left.length === 1) continue;
    const undone = { ...params, ...Object.fromEntries(group.map(({ key, initial }) => [key, initial])) };
    if (group.length < left.length && !judge.failureOf(withParams(given, undone), SAFE)) params = undone;
    else if (group.length > 1) groups.push(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
  }
  return withParams(given, params);
}
