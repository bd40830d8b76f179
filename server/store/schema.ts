import { join } from 'node:path';
import type { Generated, Kysely, RawBuilder } from 'kysely';

export interface Tables {
  format: { version: number };
  settings: { key: string; value: string };
  /** `deleted` is a soft delete: it hides the class at once, and its records are then removed in batches. */
  classes: { code: string; active_at: number; fence: Generated<number>; deleted: Generated<number> };
  leases: { class: string; owner: string; fence: number; owned_until: number; wanted_until: number };
  records: { class: string; key: string; value: Uint8Array };
}

export const databaseFile = (dataDir: string): string => join(dataDir, 'wildlife.db');

export type Queries = Kysely<Tables>;

/** Manages disk space and the write-ahead log, for a database that is a local file. */
export interface Disk {
  isNearlyFull(): boolean;
  /** Frees the reserved disk space, runs a job that had failed on a full disk, and then refills the reserve. */
  withReserve<T>(job: () => Promise<T>): Promise<T>;
  /** Gives the space of deleted records back to the system. */
  shrink(): Promise<void>;
  /** Empties the write-ahead log, after which no file holds anything that was deleted. */
  emptyLog(): Promise<void>;
  /** Empties the write-ahead log if it has grown long. Call it after each write. */
  emptyLogIfLong(): Promise<void>;
  /** Sets the callback for when the write-ahead log cannot be emptied. */
  onEmptyingFailure(report: (error: unknown) => void): void;
}

/** Hides the differences between SQLite and PostgreSQL. */
export interface Database {
  db: Queries;
  /** A connection for renewing leases, which must not wait behind other work. */
  heartbeat: Queries;
  /** Names the database in messages, without any password. */
  name: string;
  /** The database's own clock in milliseconds, so that servers need not agree on the time. */
  now: RawBuilder<number>;
  /** The collation that orders text by its bytes. */
  byteOrder: string;
  /** Runs a job in a transaction with no time limit, under a lock so that servers starting together take turns. */
  migration(job: (db: Queries) => Promise<void>): Promise<void>;
  /** Returns whether any connection to a remote database has been busy for too long. */
  isStalled?(): boolean;
  disk?: Disk;
  close(): Promise<void>;
}
