// Format 1 had a table for each kind of thing, and format 2 keeps them all as records. This migration is frozen: it
// spells out format 2's keys, records and encoding, so that no later change to the engine can alter what it writes.
import crc32 from 'crc-32';
import { sql } from 'kysely';
import type { Database, Queries } from './schema.ts';

const FEED_LENGTH = 40;

interface Write {
  key: string;
  value: Buffer;
}

const verbatim = (text: string): object => ({ key: 'verbatim', args: { text } });

/**
 * Encodes a record as a CRC-32, a zero byte and then JSON. The checksum covers the key and the rest of the value. A
 * null record is not written.
 */
function encode(key: string, record: unknown): Write[] {
  if (record === null) return [];
  const value = Buffer.concat([Buffer.alloc(5), Buffer.from(JSON.stringify(record))]);
  value.writeInt32BE(crc32.buf(value.subarray(4), crc32.bstr(key)));
  return [{ key, value }];
}

type Json = string;

type Format1 = {
  classes: { record: Json; host_key_hash: string | null };
  participants: { class: string; id: string; alias: string; name: string | null; colour: string };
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
 * Migrates format 1 to format 2. Checkpoints and charts are dropped, since they had no checksums and cannot be trusted.
 * Each run rebuilds them when it is first opened.
 */
export async function toFormat2(db: Queries, { byteOrder }: Database): Promise<void> {
  await sql
    .raw(`create table records (
      class text not null references classes (code) on delete cascade, key text collate ${byteOrder} not null,
      value bytea not null, primary key (class, key))`)
    .execute(db);
  const old = withOldTables(db);
  for (const { code } of await old.selectFrom('classes').select('code').execute()) {
    for await (const batch of recordsOfClass(old, code))
      for (const { key, value } of batch.flat())
        await sql`insert into records (class, key, value) values (${code}, ${key}, ${value})`.execute(db);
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

/**
 * Converts one row. An unreadable row becomes a damaged record, so only its own data is lost and the upgrade goes on.
 */
function convert(key: string, read: () => unknown): Write[] {
  try {
    return encode(key, read());
  } catch {
    return [{ key, value: Buffer.alloc(1) }];
  }
}

async function* recordsOfClass(old: Old, code: string): AsyncGenerator<Write[][]> {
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
    convert('state/class', () => {
      const record = JSON.parse(row.record);
      return {
        ...record,
        name: null,
        teams: record.teams.map(({ code, hidden }: { code: string; hidden: boolean }) => ({
          code,
          hidden,
          members: [],
          closed: false,
        })),
      };
    }),
    encode('state/host', row.host_key_hash),
    ...people.map((participant) => encode(`participant/${participant.id}`, participant)),
  ];
  for (const room of await old.selectFrom('rooms').selectAll().where('class', '=', code).execute()) {
    const feed = await old.selectFrom('feed').selectAll().where('room', '=', room.code).orderBy('id').execute();
    yield [
      convert(`state/room/${room.code}`, () => {
        const { controls, run, lastRun } = JSON.parse(room.record);
        return { controls, run, lastRun, settings: {} };
      }),
      convert(`state/feed/${room.code}`, () =>
        feed.slice(-FEED_LENGTH).map(({ id, at, text, participant }) => {
          const by = people.find((person) => person.id === participant) ?? null;
          return { id, at, by, message: verbatim(text) };
        }),
      ),
      convert(`state/overlay/${room.code}`, () => {
        const overlay = JSON.parse(room.overlay ?? 'null');
        return overlay && { ...overlay, label: verbatim(overlay.label) };
      }),
    ];
    for (const run of await old.selectFrom('runs').selectAll().where('room', '=', room.code).execute()) {
      yield await recordsOfRun(old, room, run);
    }
  }
}

async function recordsOfRun(old: Old, room: Format1['rooms'], run: Format1['runs']): Promise<Write[][]> {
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
  const record = (): object => {
    const { model, seed, how, startedAt, origin } = JSON.parse(run.about);
    const ending = JSON.parse(run.ending ?? 'null');
    return {
      room: run.room,
      id: run.id,
      model,
      seed,
      how: verbatim(how),
      startedAt,
      usedAt: run.used_at,
      // Format 1 did not record who made a run, so it is credited to no real participant, and nobody's resets evict it.
      given: origin === 'given',
      people: origin === 'automatic' ? [] : ['creator'],
      name: run.name,
      linked: run.linked === 1,
      deleted: false,
      parent: null,
      head: run.head,
      tick: tickIn(room, run),
      changes: changes.length,
      ending: ending && { ...ending, message: verbatim(ending.message) },
    };
  };
  const runKey = `${run.room}/${run.id}`;
  return [
    convert(`state/run/${runKey}`, record),
    convert(`start/${runKey}`, () => JSON.parse(data?.start ?? '')),
    ...changes.map(({ position, change }) =>
      convert(`change/${runKey}/${String(position).padStart(10, '0')}`, () => JSON.parse(change)),
    ),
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
