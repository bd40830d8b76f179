// Tries a web on fresh seeds, and counts the work done. Work is counted, not timed, so that a search is repeatable.

import { item } from '../../item.ts';
import { rankQuantile } from '../../statistics.ts';
import { MAX_SEED, type Random } from '../random.ts';
import { livelinessOf, runTrial, type Trial, type Trouble, topHeavinessOf } from './balance-trial.ts';
import { squaresFor } from './numbers.ts';
import type { Ecosystem } from './web.ts';

/** The work budget of one attempt. One unit is one turn of a simple animal. */
const WORK_BUDGET = 16_000_000;
const MOST_FOR_A_TRIAL = 6_000_000;
/** A web that costs more work than this is tried on fewer seeds. A crowded board is slow, but owes little to luck. */
const ENOUGH_FOR_A_WEB = 3_000_000;
const FEWEST_SEEDS = 3;

export interface Standard {
  seeds: number;
  ticks: number;
  /** A trial fails if an animal's count falls to this number. */
  floor: number;
  swing: number;
  /** The least share of their habitat that plants must cover. */
  cover: number;
  /** The most energy that a level may hold, as a share of what the level below holds. */
  pyramid: number;
}

/** The standard that a web must meet to be left unchanged. */
export const LASTS: Standard = { seeds: 12, ticks: 1100, floor: 0, swing: 0.2, cover: 0.4, pyramid: 1 };
/** The stricter standard for the webs that a search tries. It tries so many that some would pass `LASTS` by luck. */
export const SAFE: Standard = { seeds: 8, ticks: 1100, floor: 6, swing: 0.24, cover: 0.45, pyramid: 0.9 };

export interface Failure extends Trouble {
  /** `trial` is the run that failed, and `passed` is the number of runs that passed before it. */
  trial: Trial;
  passed: number;
}

export class Judge {
  private work = 0;

  constructor(private readonly random: Random) {}

  /** The share of the work budget that has been used. */
  get spent(): number {
    return this.work / WORK_BUDGET;
  }

  failureOf(web: Ecosystem, { seeds, ticks, floor, swing, cover, pyramid }: Standard): Failure | undefined {
    const enough = this.work + ENOUGH_FOR_A_WEB;
    const swings: number[] = [];
    for (let passed = 0; ; passed++) {
      const trial = runTrial(web, this.random.below(MAX_SEED), ticks, floor, MOST_FOR_A_TRIAL);
      this.work += trial.work;
      if (trial.trouble) return { ...trial.trouble, trial, passed };
      // The web has so many animals that the run could not be finished. Their ups and downs would average out anyway.
      if (trial.ticks < ticks) return { species: commonest(web, trial), why: 'flat', trial, passed };
      if (trial.cover < cover) return { species: barest(web, trial), why: 'bare', trial, passed };
      const heaviest = topHeavinessOf(web, trial);
      if (heaviest.ratio >= pyramid) return { species: heaviest.species, why: 'topHeavy', trial, passed };
      const liveliness = livelinessOf(web, trial.history);
      swings.push(liveliness.swing);
      const last = swings.length >= (this.work > enough ? FEWEST_SEEDS : seeds);
      // Most runs must swing. A few may be quiet by chance, so before the last run only a clear shortfall counts.
      if (last ? rankQuantile(swings, 0.3) < swing : rankQuantile(swings, 0.5) < swing * 0.85)
        return { species: liveliness.species, why: 'flat', trial, passed };
      if (last) return undefined;
    }
  }
}

function commonest({ species }: Ecosystem, { history, ticks }: Trial): number {
  const counts = species.map(({ kind }, place) => (kind === 'animal' ? (item(history, place)[ticks] ?? 0) : -1));
  return counts.indexOf(Math.max(...counts));
}

/** Returns the plant that is furthest short of covering its share. */
function barest(web: Ecosystem, { history }: Trial): number {
  const shortfalls = web.species.map((one, place) =>
    one.kind === 'plant' && one.share > 0
      ? (squaresFor(web, one.habitat) * one.share) / 100 - rankQuantile(item(history, place), 0.5)
      : Number.NEGATIVE_INFINITY,
  );
  return shortfalls.indexOf(Math.max(...shortfalls));
}
