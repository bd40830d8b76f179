// Format 1 had a table for each kind of thing. Format 2 keeps them all as the engine's records.
import { sql } from 'kysely';
import { encode } from '../../shared/engine/storage/encoding.ts';
import {
  type Key,
  keys,
  newTeamRecord,
  numbered,
  type Participant,
  type RunRecord,
  type TeamRecord,
} from '../../shared/engine/storage/records.ts';
import type { Write } from '../../shared/engine/storage/store.ts';
import { CREATOR } from '../../shared/engine/timeline/retention.ts';
import { FEED_LENGTH } from '../../shared/protocol/constants.ts';
import { verbatim } from '../../shared/text/message.ts';
import type { Database, Queries } from './schema.ts';
import { writeRecords } from './sql-store.ts';

type Json = string;

type Format1 = {
  classes: { record: Json; host_key_hash: string | null };
  participants: Participant & { class: string };
  rooms: { code: string; class: string; record: Json; overlay: Json | null };
  feed: { room: string; id: number; participant: string | null; text: string; at: number };
  runs: {
    room: string;
    id: number;
    head: number;
    used_at: number;
    name: string | null;
    linked: number;
    ending: Json | null;
    about: Json;
  };
  run_data: { room: string; run: number; start: Json };
  changes: { room: string; run: number; position: number; change: Json };
};

const withOldTables = (db: Queries) => db.withTables<Format1>();
type Old = ReturnType<typeof withOldTables>;

/**
 * Checkpoints and charts are left behind. They had no checksums, so they cannot be trusted; each run makes them again
 * when it is first opened.
 */
export async function toFormat2(db: Queries, { byteOrder }: Database): Promise<void> {
  await sql
    .raw(`create table records (
      class text not null references classes (code) on delete cascade, key text collate ${byteOrder} not null,
      value bytea not null, primary key (class, key))`)
    .execute(db);
  const old = withOldTables(db);
  for (const { code } of await old.selectFrom('classes').select('code').execute()) {
    for await (const writes of recordsOfClass(old, code)) await writeRecords(db, code, writes);
  }
  const dropped = ['checkpoints', 'changes', 'run_data', 'runs', 'feed', 'rooms', 'participants'];
  for (const statement of [
    ...dropped.map((table) => `drop table ${table}`),
    'alter table classes drop column record',
    'alter table classes drop column host_key_hash',
    'alter table classes add column deleted integer not null default 0',
  ]) {
    await sql.raw(statement).execute(db);
  }
}

/** A row that cannot be read becomes a damaged record, which costs what it held and not the whole upgrade. */
function convert<T>(key: Key<T>, read: () => NoInfer<T>): Write {
  try {
    return encode(key, read());
  } catch {
    return { key, value: new Uint8Array(1) };
  }
}

async function* recordsOfClass(old: Old, code: string): AsyncGenerator<Write[]> {
  const row = await old
    .selectFrom('classes')
    .select(['record', 'host_key_hash'])
    .where('code', '=', code)
    .executeTakeFirstOrThrow();
  const people = await old
    .selectFrom('participants')
    .select(['id', 'alias', 'name', 'colour'])
    .where('class', '=', code)
    .execute();
  yield [
    convert(keys.class, () => {
      const record = JSON.parse(row.record);
      return {
        ...record,
        name: null,
        teams: record.teams.map(({ code, hidden }: TeamRecord) => ({ ...newTeamRecord(code), hidden })),
      };
    }),
    encode(keys.hostKeyHash, row.host_key_hash),
    ...people.map((participant) => encode(keys.participant(participant.id), participant)),
  ];
  for (const room of await old.selectFrom('rooms').selectAll().where('class', '=', code).execute()) {
    const feed = await old.selectFrom('feed').selectAll().where('room', '=', room.code).orderBy('id').execute();
    yield [
      convert(keys.room(room.code), () => {
        const { controls, run, lastRun } = JSON.parse(room.record);
        return { controls, run, lastRun, settings: {} };
      }),
      convert(keys.feed(room.code), () =>
        feed.slice(-FEED_LENGTH).map(({ id, at, text, participant }) => {
          const by = people.find((person) => person.id === participant) ?? null;
          return { id, at, by, message: verbatim(text) };
        }),
      ),
      convert(keys.overlay(room.code), () => {
        const overlay = JSON.parse(room.overlay ?? 'null');
        return overlay && { ...overlay, label: verbatim(overlay.label) };
      }),
    ];
    for (const run of await old.selectFrom('runs').selectAll().where('room', '=', room.code).execute()) {
      yield await recordsOfRun(old, room, run);
    }
  }
}

async function recordsOfRun(old: Old, room: Format1['rooms'], run: Format1['runs']): Promise<Write[]> {
  const data = await old
    .selectFrom('run_data')
    .select('start')
    .where('room', '=', run.room)
    .where('run', '=', run.id)
    .executeTakeFirst();
  const changes = await old
    .selectFrom('changes')
    .select(['position', 'change'])
    .where('room', '=', run.room)
    .where('run', '=', run.id)
    .execute();
  const record = (): RunRecord => {
    const { model, seed, how, startedAt, origin } = JSON.parse(run.about);
    const ending = JSON.parse(run.ending ?? 'null');
    return {
      ...{ room: run.room, id: run.id, model, seed, how: verbatim(how), startedAt, usedAt: run.used_at },
      // Format 1 did not say whose a run was, so nobody's resets push it out.
      ...{ given: origin === 'given', people: origin === 'automatic' ? [] : [CREATOR] },
      ...{ name: run.name, linked: run.linked === 1, deleted: false, parent: null },
      ...{ head: run.head, tick: tickIn(room, run), changes: changes.length },
      ending: ending && { ...ending, message: verbatim(ending.message) },
    };
  };
  return [
    convert(keys.run(run), record),
    convert(keys.start(run), () => JSON.parse(data?.start ?? '')),
    ...changes.map(({ position, change }) => convert(numbered(keys.changes(run), position), () => JSON.parse(change))),
  ];
}

function tickIn(room: Format1['rooms'], run: Format1['runs']): number {
  try {
    const open = JSON.parse(room.record);
    return open.run === run.id ? open.tick : run.head;
  } catch {
    return run.head;
  }
}
