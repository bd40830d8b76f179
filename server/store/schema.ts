import { join } from 'node:path';
import type { Generated, Kysely, RawBuilder } from 'kysely';

export interface Tables {
  format: { version: number };
  settings: { key: string; value: string };
  /** A deleted class is gone at once to everyone, and its records are then removed a batch at a time. */
  classes: { code: string; active_at: number; fence: Generated<number>; deleted: Generated<number> };
  leases: { class: string; owner: string; fence: number; owned_until: number; wanted_until: number };
  records: { class: string; key: string; value: Uint8Array };
}

export const databaseFile = (dataDir: string): string => join(dataDir, 'wildlife.db');

export type Queries = Kysely<Tables>;

/** What a database that is a file on this machine does about space. */
export interface Disk {
  isNearlyFull(): boolean;
  /** Runs a job that failed for want of space again, with the reserve let go. */
  withReserve<T>(job: () => Promise<T>): Promise<T>;
  /** Gives the space of deleted records back to the system. */
  shrink(): Promise<void>;
  /** Empties the write-ahead log, after which no file holds anything that was deleted. */
  emptyLog(): Promise<void>;
  /** To be called after each write, to keep the log short. */
  emptyLogIfLong(): Promise<void>;
  /** Asks to be told when the log cannot be emptied. */
  onEmptyingFailure(report: (error: unknown) => void): void;
}

/** The little that differs between SQLite and PostgreSQL. */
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
  /** Runs a job in a transaction with no time limit. Servers that start together take turns. */
  migration(job: (db: Queries) => Promise<void>): Promise<void>;
  /** Whether a connection to a database on another machine has been kept waiting for too long. */
  isStalled?(): boolean;
  disk?: Disk;
  close(): Promise<void>;
}
