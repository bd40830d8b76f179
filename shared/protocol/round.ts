// How a round went, as a screen is told it.

import type { Life, Vitals } from '../models/players.ts';

export interface Lived extends Pick<Life, 'species' | 'ticks' | 'meals' | 'born' | 'fate'> {
  /** The tick from which it was played. */
  from: number;
  /** Only in the asker's own lives: what its gauge shows, and ticks and readings in turn. */
  gauge?: { what: NonNullable<Vitals['gauge']>['what']; points: number[] };
}

/** By species: its mean over every tick, and some of the ticks with their counts in turn. */
export type Course = { mean: number; points: number[] }[];

export interface RoundReport {
  from: number;
  to: number;
  /** The name is null for someone who is not of this class, as in a run from a file. */
  players: { id: string; name: string | null; lives: Lived[] }[];
  played: Course;
  /** The same run from `from` on, with nobody steering. */
  instinct: Course;
}
