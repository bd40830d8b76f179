import { sql } from 'kysely';
import { OperatorError } from '../operator-error.ts';
import { toFormat2 } from './format-2.ts';
import type { Database, Queries } from './schema.ts';

type Migration = (db: Queries, database: Database) => Promise<void>;

const OF_RUN = 'room text not null, run integer not null';
const IN_RUN = 'foreign key (room, run) references runs (room, id) on delete cascade';

const FIRST_TABLES = [
  'create table settings (key text primary key, value text not null)',
  `create table classes (
    code text primary key, record text not null, host_key_hash text, active_at double precision not null,
    fence integer not null default 0)`,
  // Every write locks its class's row. Leases have their own table, so that a slow write cannot delay their renewal.
  `create table leases (
    class text primary key references classes (code) on delete cascade, owner text not null,
    fence integer not null, owned_until double precision not null, wanted_until double precision not null)`,
  `create table participants (
    class text not null references classes (code) on delete cascade, id text not null,
    alias text not null, name text, colour text not null, primary key (class, id))`,
  `create table rooms (
    code text primary key, class text not null references classes (code) on delete cascade,
    record text not null, overlay text)`,
  'create index rooms_by_class on rooms (class)',
  `create table feed (
    room text not null references rooms (code) on delete cascade, id integer not null,
    participant text, text text not null, at double precision not null, primary key (room, id))`,
  `create table runs (
    room text not null references rooms (code) on delete cascade, id integer not null,
    head integer not null, used_at double precision not null, name text, linked integer not null default 0,
    ending text, about text not null, primary key (room, id))`,
  // The bulky parts of a run have their own tables, since its row in `runs` is rewritten every second.
  `create table run_data (${OF_RUN}, start text not null, chart text not null, primary key (room, run), ${IN_RUN})`,
  `create table changes (
    ${OF_RUN}, position integer not null, change text not null, primary key (room, run, position), ${IN_RUN})`,
  `create table checkpoints (
    ${OF_RUN}, tick integer not null, applied integer not null, keyframe bytea not null,
    primary key (room, run, tick), ${IN_RUN})`,
];

/**
 * Migration N takes the tables from format N to N + 1. Never edit a released migration. The engine upgrades the
 * contents of records, but a release that adds such an upgrade must still add a format here, so that older servers
 * refuse the database.
 */
export const MIGRATIONS: readonly Migration[] = [
  async (db) => {
    for (const statement of FIRST_TABLES) await sql.raw(statement).execute(db);
  },
  toFormat2,
  // Format 3 indexes run links, so that one can be found without knowing its class. It also brings version 2 of
  // ecosystems, layout 2 of checkpoints, students, assignments and teachers.
  async (db) => {
    await sql`create index records_by_link on records (key) where key >= 'link/' and key < 'link0'`.execute(db);
  },
];

/** Brings the database up to date in one transaction, so that a failure leaves it as it was. */
export async function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  await database.migration(async (db) => {
    await sql`create table if not exists format (version integer not null)`.execute(db);
    const version = (await db.selectFrom('format').select('version').executeTakeFirst())?.version ?? 0;
    checkFormat(database.name, version, migrations.length);
    if (version === migrations.length) return;
    for (const migration of migrations.slice(version)) await migration(db, database);
    await db.deleteFrom('format').execute();
    await db.insertInto('format').values({ version: migrations.length }).execute();
  });
}

export function checkFormat(name: string, version: number, known = MIGRATIONS.length): void {
  if (version <= known) return;
  throw new OperatorError(
    'store-failed',
    `${name} has format ${version}, from a newer Wildlife; this one reads up to ${known}. ` +
      'Upgrade Wildlife. The database was not changed.',
  );
}
