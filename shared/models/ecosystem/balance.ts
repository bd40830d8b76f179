// Searches for numbers that keep all of a web's species alive. It runs the web, mends what fails, and runs it again.

import { item } from '../../item.ts';
import { MAX_ROOM_SIZE } from '../parameters.ts';
import { Random } from '../random.ts';
import { type Failure, Judge, LASTS, SAFE } from './balance-judge.ts';
import { remedied } from './balance-remedies.ts';
import type { Why } from './balance-trial.ts';
import { withFewerChanges } from './balance-undo.ts';
import { feedsOn, isWaiting } from './numbers.ts';
import { paramsOf, withParams } from './parameters.ts';
import { withSensibleTraits } from './suggest.ts';
import { ANIMAL_TRAITS } from './traits.ts';
import { type Ecosystem, levelsOf, type WebSpecies } from './web.ts';

export type Balanced = { ok: true; web: Ecosystem } | { ok: false; trouble: string; why: Why };

/** The shares of the work budget for mending the given numbers, and for everything but the last tries. */
const [OWN_NUMBERS, SEARCHING] = [0.25, 0.9];
/** The search starts afresh after this many remedies for each species in the web. */
const REMEDIES_EACH = 5;
const [OWN_STARTS, SUGGESTED_STARTS] = [4, 20];
/** The number of near misses that get a last try. */
const RUNNERS_UP = 4;
/** A board larger than a room's is too slow to search, so one of this size stands in for it. */
const STAND_IN_SIZE = 100;

interface Miss {
  web: Ecosystem;
  failure: Failure;
}

/** Balances a web without changing its species, arrows or board. The same seed gives the same answer. */
export function balance(web: Ecosystem, seed: number, onProgress?: (share: number) => void): Balanced {
  const unfed = unfedIn(web);
  const tried = web.size > MAX_ROOM_SIZE ? resized(web, STAND_IN_SIZE) : web;
  const result: Balanced = unfed ? { ok: false, trouble: unfed.id, why: 'starves' } : search(tried, seed, onProgress);
  onProgress?.(1);
  if (!result.ok || tried === web) return result;
  const [before, after, fullSize] = [paramsOf(tried), paramsOf(result.web), paramsOf(resized(result.web, web.size))];
  const changes = Object.entries(fullSize).filter(([key]) => before[key] !== after[key]);
  return { ok: true, web: withParams(web, { ...paramsOf(web), ...Object.fromEntries(changes) }) };
}

/** Returns the web on a board of another size, with the same density of animals. */
function resized(web: Ecosystem, size: number): Ecosystem {
  const scaled = (count: number): number =>
    Math.min(Math.ceil((count * size * size) / web.size / web.size), ANIMAL_TRAITS.count.max);
  const species = web.species.map((one) =>
    one.kind === 'animal' ? { ...one, count: scaled(one.count), dens: scaled(one.dens) } : one,
  );
  return { ...web, size, species };
}

/** Returns the lowest animal that no plant's energy can reach, if any. No numbers would help it. */
function unfedIn({ species }: Ecosystem): WebSpecies | undefined {
  const levels = levelsOf(species);
  const level = (one: WebSpecies): number => item(levels, species.indexOf(one));
  const present = species.filter((one) => !isWaiting(one));
  const reached = new Set(present.filter(({ kind }): boolean => kind === 'plant'));
  for (const food of reached) for (const one of present) if (feedsOn(one, food)) reached.add(one);
  return present.filter((one) => !reached.has(one)).sort((a, b) => level(a) - level(b))[0];
}

function search(given: Ecosystem, seed: number, onProgress?: (share: number) => void): Balanced {
  const random = Random.seeded(seed);
  const judge = new Judge(random, onProgress);
  const first = judge.failureOf(given, LASTS);
  if (!first) return { ok: true, web: given };

  let misses: Miss[] = [];
  const mend = (start: () => Ecosystem, starts: number, until: number): Ecosystem | undefined => {
    const steps = REMEDIES_EACH * given.species.length;
    misses = [];
    for (let step = 0, web = given; step < starts * steps && judge.spent < until; step++) {
      if (step % steps === 0) web = start();
      const failure = judge.failureOf(web, SAFE);
      if (!failure) return web;
      misses.push({ web, failure });
      web = remedied(web, failure, random);
    }
    return undefined;
  };
  const present = given.species.filter((one) => !isWaiting(one)).map(({ id }) => id);
  const safe =
    mend(() => remedied(given, first, random), OWN_STARTS, judge.spent + OWN_NUMBERS) ??
    mend(() => withSensibleTraits(given, present), SUGGESTED_STARTS, SEARCHING);
  if (safe) return { ok: true, web: withFewerChanges(given, safe, judge, SEARCHING) };

  const reach = ({ failure: { passed, trial } }: Miss): number => passed * SAFE.ticks + trial.ticks;
  const closest = misses.sort((a, b) => reach(b) - reach(a));
  const lasting = closest.slice(0, RUNNERS_UP).find(({ web }) => judge.spent < 1 && !judge.failureOf(web, LASTS));
  if (lasting) return { ok: true, web: lasting.web };
  const { species, why } = commonest(closest.slice(0, closest.length >> 1).map(({ failure }) => failure)) ?? first;
  return { ok: false, trouble: item(given.species, species).id, why };
}

function commonest(failures: readonly Failure[]): Failure | undefined {
  const times = failures.map(
    ({ species, why }) => failures.filter((other) => other.species === species && other.why === why).length,
  );
  return failures[times.indexOf(Math.max(...times))];
}
