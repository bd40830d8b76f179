/** The work that the single file has saved in this browser. */
export interface SavedWork {
  /** False if storage is blocked, so that the work lasts only as long as the tab. */
  kept: boolean;
  rooms: { code: string; name: string | null; lesson: boolean; startedAt?: number }[];
}

/** How far a student has got with a lesson. The points are those of the questions that mark themselves. */
export interface Score {
  points: number;
  outOf: number;
  answered: number;
  questions: number;
}
