import type { Generated, Kysely, RawBuilder } from 'kysely';

type Json = string;

export interface Tables {
  format: { version: number };
  settings: { key: string; value: string };
  classes: {
    code: string;
    record: Json;
    host_key_hash: string | null;
    active_at: number;
    fence: Generated<number>;
  };
  leases: { class: string; owner: string; fence: number; owned_until: number; wanted_until: number };
  participants: { class: string; id: string; alias: string; name: string | null; colour: string };
  rooms: { code: string; class: string; record: Json; overlay: Json | null };
  feed: { room: string; id: number; participant: string | null; text: string; at: number };
  runs: {
    room: string;
    id: number;
    head: number;
    used_at: number;
    name: string | null;
    linked: Generated<number>;
    ending: Json | null;
    about: Json;
  };
  run_data: { room: string; run: number; start: Json; chart: Json };
  changes: { room: string; run: number; position: number; change: Json };
  checkpoints: { room: string; run: number; tick: number; applied: number; keyframe: Uint8Array };
}

export type Database = Kysely<Tables>;

/** The little that differs between SQLite and PostgreSQL. */
export interface Engine {
  db: Database;
  /** A connection for renewing leases, which must not wait behind other work. */
  heartbeat: Database;
  /** Names the database in messages, without any password. */
  name: string;
  /** The database's own clock in milliseconds, so that servers need not agree on the time. */
  now: RawBuilder<number>;
  /** Run first in the migration's transaction, so that servers that start together take turns. */
  migrationLock?: RawBuilder<unknown>;
  close(): Promise<void>;
}
