// Data files and backups hold children's names and answers, so only their owner may read them.
import { chmodSync, writeFileSync } from 'node:fs';

export const OWNER_ONLY = 0o600;

/** Makes an empty file for SQLite to fill, which would itself make one that anybody can read. */
export function createPrivateFile(file: string): void {
  writeFileSync(file, '', { mode: OWNER_ONLY, flag: 'wx' });
}

/** For files that SQLite or an older version made, or that were restored from a backup. */
export function makePrivate(files: string[]): void {
  for (const file of files) {
    try {
      chmodSync(file, OWNER_ONLY);
    } catch {
      // The file is missing or is another user's, or its file system has no permissions.
    }
  }
}
