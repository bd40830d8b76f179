/** What the single file has in this browser. */
export interface SavedWork {
  /** False where storage is blocked, so that it lasts only as long as the tab. */
  kept: boolean;
  rooms: { code: string; name: string | null; lesson: boolean; startedAt?: number }[];
}
