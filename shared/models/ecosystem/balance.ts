// Searches for numbers that keep every species of a web alive: run it, see who fails and why, mend that, and run it again.

import { item } from '../../item.ts';
import { Random } from '../random.ts';
import { type Failure, Judge, LASTS, SAFE } from './balance-judge.ts';
import { remedied } from './balance-remedies.ts';
import type { Why } from './balance-trial.ts';
import { withFewerChanges } from './balance-undo.ts';
import { feedsOn, isWaiting } from './numbers.ts';
import { withSensibleTraits } from './suggest.ts';
import { type Ecosystem, levelsOf, type WebSpecies } from './web.ts';

export type Balanced = { ok: true; web: Ecosystem } | { ok: false; trouble: string; why: Why };

/** The shares of the work by which it gives up on the given numbers, on taking changes back, and on a safe web. */
const [OWN_NUMBERS, UNDOING, SEARCHING] = [0.2, 0.8, 0.9];
/** How many remedies it tries in a row before it starts again: on the given numbers, and on suggested ones. */
const [FEW, MANY] = [6, 40];
/** How many of the webs that came closest get a last try. */
const RUNNERS_UP = 4;

interface Miss {
  web: Ecosystem;
  failure: Failure;
}

/** It keeps the species, the arrows and the board, and gives the same answer for the same seed. */
export function balance(web: Ecosystem, seed: number, onProgress?: (share: number) => void): Balanced {
  const unfed = unfedIn(web);
  const result: Balanced = unfed ? { ok: false, trouble: unfed.id, why: 'starves' } : search(web, seed, onProgress);
  onProgress?.(1);
  return result;
}

/** The lowest animal that no plant's energy can reach. No numbers would help it. */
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

  const misses: Miss[] = [];
  const mend = (start: () => Ecosystem, steps: number, until: number): Ecosystem | undefined => {
    for (let step = 0, web = given; judge.spent < until; step++) {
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
    mend(() => remedied(given, first, random), FEW, judge.spent + OWN_NUMBERS) ??
    mend(() => withSensibleTraits(given, present), MANY, SEARCHING);
  if (safe) return { ok: true, web: withFewerChanges(given, safe, judge, UNDOING) };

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
