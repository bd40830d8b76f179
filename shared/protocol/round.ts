// The report that tells a screen how a round went.

import type { Life, Vitals } from '../models/players.ts';

export interface Lived extends Pick<Life, 'species' | 'ticks' | 'meals' | 'born' | 'fate'> {
  /** The tick from which the animal was played. */
  from: number;
  /** What the animal's gauge shows, with a flat list of ticks and readings. Only the asker's own lives have this. */
  gauge?: { what: NonNullable<Vitals['gauge']>['what']; points: number[] };
}

/** For each species, its mean count over every tick, and a flat list of sampled ticks and their counts. */
export type Course = { mean: number; points: number[] }[];

export interface RoundReport {
  from: number;
  to: number;
  /** The name is null for someone who is not of this class, as in a run from a file. */
  players: { id: string; name: string | null; lives: Lived[] }[];
  played: Course;
  /** How the same run would have gone from `from` on, with nobody steering. */
  instinct: Course;
}
