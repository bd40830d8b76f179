// Searches for numbers with which a web lives and looks like an ecosystem. It runs the web, mends what fails, and runs it again.
// The search is a list of separate attempts, and the first in the list that succeeds is the answer. So any number of
// cores can share the attempts, and the answer is the same.

import { item } from '../../item.ts';
import { MAX_ROOM_SIZE } from '../parameters.ts';
import { MAX_SEED, Random } from '../random.ts';
import { type Failure, Judge, LASTS, SAFE } from './balance-judge.ts';
import { remedied } from './balance-remedies.ts';
import type { Trouble, Why } from './balance-trial.ts';
import { withFewerChanges } from './balance-undo.ts';
import { feedsOn, isWaiting } from './numbers.ts';
import { paramsOf, withParams } from './parameters.ts';
import { withSensibleTraits } from './suggest.ts';
import { ANIMAL_TRAITS } from './traits.ts';
import { type Ecosystem, levelsOf, type WebSpecies } from './web.ts';

export type Balanced = { ok: true; web: Ecosystem } | { ok: false; trouble: string; why: Why };

/** The first attempt mends the web's own numbers. The others start from suggested traits. */
const ATTEMPTS = 7;

export interface Attempt {
  web: Ecosystem;
  seed: number;
  fromOwnNumbers: boolean;
}

export type Outcome = { web: Ecosystem } | { troubles: Trouble[] };

/** The shares of an attempt's budget for mending the web's own numbers, and for taking changes back afterwards. */
const [OWN_NUMBERS, UNDOING] = [0.5, 0.3];
/** An attempt starts afresh after this many remedies for each species in the web, and does so this many times. */
const [REMEDIES_EACH, STARTS] = [4, 6];
/** A board larger than a room's is too slow to search, so one of this size stands in for it. */
const STAND_IN_SIZE = 100;

/**
 * Balances a web without changing its species, arrows or board. `run` makes an attempt, and may make many at once. Any
 * that are unfinished when this returns can be abandoned.
 */
export async function balance(
  web: Ecosystem,
  seed: number,
  run: (attempt: Attempt) => Promise<Outcome>,
  onProgress?: (share: number) => void,
): Promise<Balanced> {
  const unfed = unfedIn(web);
  if (unfed) return { ok: false, trouble: unfed.id, why: 'starves' };
  const tried = web.size > MAX_ROOM_SIZE ? resized(web, STAND_IN_SIZE) : web;
  const random = Random.seeded(seed);
  const outcomes = Array.from({ length: ATTEMPTS }, (_, at) =>
    run({ web: tried, seed: random.below(MAX_SEED), fromOwnNumbers: at === 0 }),
  );
  // An abandoned attempt may be rejected, with nobody waiting for it.
  for (const outcome of outcomes) outcome.catch(() => undefined);
  const troubles: Trouble[] = [];
  for (const [at, pending] of outcomes.entries()) {
    const outcome = await pending;
    if ('web' in outcome) return { ok: true, web: tried === web ? outcome.web : atFullSize(web, tried, outcome.web) };
    troubles.push(...outcome.troubles);
    onProgress?.((at + 1) / ATTEMPTS);
  }
  const { species, why } = commonest(troubles);
  return { ok: false, trouble: item(web.species, species).id, why };
}

export function makeAttempt({ web: given, seed, fromOwnNumbers }: Attempt): Outcome {
  const random = Random.seeded(seed);
  const judge = new Judge(random);
  let start = (): Ecosystem =>
    withSensibleTraits(
      given,
      given.species.map(({ id }) => id),
    );
  if (fromOwnNumbers) {
    const failure = judge.failureOf(given, LASTS);
    if (!failure) return { web: given };
    start = () => remedied(given, failure, random);
  }
  const steps = REMEDIES_EACH * given.species.length;
  const troubles: Trouble[] = [];
  for (let step = 0, web = given; step < STARTS * steps && judge.spent < (fromOwnNumbers ? OWN_NUMBERS : 1); step++) {
    if (step % steps === 0) web = start();
    const failure: Failure | undefined = judge.failureOf(web, SAFE);
    if (!failure) return { web: fromOwnNumbers ? withFewerChanges(given, web, judge, judge.spent + UNDOING) : web };
    troubles.push({ species: failure.species, why: failure.why });
    web = remedied(web, failure, random);
  }
  return { troubles: fromOwnNumbers ? [] : troubles };
}

/** Makes the changes that balanced a stand-in to the web that it stood for. */
function atFullSize(web: Ecosystem, standIn: Ecosystem, balanced: Ecosystem): Ecosystem {
  const [before, after, fullSize] = [paramsOf(standIn), paramsOf(balanced), paramsOf(resized(balanced, web.size))];
  const changes = Object.entries(fullSize).filter(([key]) => before[key] !== after[key]);
  return withParams(web, { ...paramsOf(web), ...Object.fromEntries(changes) });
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

function commonest(troubles: readonly Trouble[]): Trouble {
  const times = troubles.map(
    ({ species, why }) => troubles.filter((other) => other.species === species && other.why === why).length,
  );
  return item(troubles, times.indexOf(Math.max(...times)));
}
