// Data files and backups hold children's names and answers, so only their owner may read them.
import { chmodSync, writeFileSync } from 'node:fs';

export const OWNER_ONLY = 0o600;

/** Creates an empty, owner-only file for SQLite to fill. A file that SQLite created itself would be world-readable. */
export function createPrivateFile(file: string): void {
  writeFileSync(file, '', { mode: OWNER_ONLY, flag: 'wx' });
}

/** Restricts existing files to their owner. They may have come from SQLite, an older version or a restored backup. */
export function makePrivate(files: string[]): void {
  for (const file of files) {
    try {
      chmodSync(file, OWNER_ONLY);
    } catch {
      // The file is missing or is another user's, or its file system has no permissions.
    }
  }
}
