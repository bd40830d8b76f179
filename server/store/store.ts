import { inflateRawSync } from 'node:zlib';
import { FEED_LENGTH } from '../../shared/protocol/constants.ts';
import type { RunListing } from '../../shared/protocol/view.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Checkpoint } from '../../shared/runs/replay.ts';
import type { Claim, ClassRecord, Participant, RunAbout, StoredRoom, StoredRun } from './records.ts';
import type { Database, Engine } from './schema.ts';
import { Writer } from './writer.ts';

/** Another server has the class, or it has been deleted. */
export class ClaimLost extends Refusal {
  constructor() {
    super('unavailable', 'The room is moving to another server. Please try again in a moment.');
  }
}

/** Reads, and transactions to write in. The same queries serve SQLite and PostgreSQL. */
export class Store {
  constructor(readonly engine: Engine) {}

  /** Runs queries, turning any failure into a refusal that users can be shown. */
  async query<T>(queries: (db: Database) => Promise<T>): Promise<T> {
    try {
      return await queries(this.engine.db);
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
      const full = /disk is full|no space left/i.test(String(cause));
      const reason = full ? 'its disk is full' : 'its storage is unreachable or cannot be written to';
      throw new Refusal('store-failed', `The server cannot save right now: ${reason}.`, { cause });
    }
  }

  /** All of `writes` or none, and only while `claim` is the newest on its class. */
  write(claim: Claim, writes: (writer: Writer) => Promise<void>): Promise<void> {
    return this.transaction(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('classes')
        .set({ active_at: this.engine.now })
        .where('code', '=', claim.classCode)
        .where('fence', '=', claim.fence)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) throw new ClaimLost();
      await writes(new Writer(db, claim.classCode));
    });
  }

  /** Returns false, and writes nothing, if the code is taken. */
  createClass(
    code: string,
    record: ClassRecord,
    hash: string | null,
    fill: (writer: Writer) => Promise<void>,
  ): Promise<boolean> {
    return this.transaction(async (db) => {
      const { numInsertedOrUpdatedRows: created } = await db
        .insertInto('classes')
        .values({ code, record: JSON.stringify(record), host_key_hash: hash, active_at: this.engine.now })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (created) await fill(new Writer(db, code));
      return Boolean(created);
    });
  }

  async findClass(code: string): Promise<{ record: ClassRecord; hostKeyHash: string | null } | undefined> {
    const row = await this.query((db) =>
      db.selectFrom('classes').select(['record', 'host_key_hash']).where('code', '=', code).executeTakeFirst(),
    );
    return row && { record: JSON.parse(row.record), hostKeyHash: row.host_key_hash };
  }

  /** Needs no claim: the owner reads the hash afresh whenever it matters. */
  setHostKeyHash(code: string, hash: string): Promise<void> {
    return this.query((db) => new Writer(db, code).saveHostKeyHash(hash));
  }

  /** Deletes the classes that nobody has used for that long, other than those in `except`. */
  async expire(idleMs: number, except: readonly string[]): Promise<string[]> {
    const { now } = this.engine;
    const idle = await this.query((db) =>
      db
        .selectFrom('classes')
        .select(['code', 'active_at'])
        .where((eb) => eb('active_at', '<', eb(now, '-', idleMs)))
        .where('code', 'not in', db.selectFrom('leases').select('class').where('owned_until', '>', now))
        .execute(),
    );
    const expired = idle.filter(({ code }) => !except.includes(code));
    for (const { code, active_at } of expired) {
      await this.query((db) =>
        db.deleteFrom('classes').where('code', '=', code).where('active_at', '=', active_at).execute(),
      );
    }
    return expired.map(({ code }) => code);
  }

  async countClasses(): Promise<number> {
    const row = await this.query((db) =>
      db.selectFrom('classes').select(db.fn.countAll().as('count')).executeTakeFirstOrThrow(),
    );
    return Number(row.count);
  }

  async countParticipants(classCode: string): Promise<number> {
    const row = await this.query((db) =>
      db
        .selectFrom('participants')
        .select(db.fn.countAll().as('count'))
        .where('class', '=', classCode)
        .executeTakeFirstOrThrow(),
    );
    return Number(row.count);
  }

  findParticipant(classCode: string, id: string): Promise<Participant | undefined> {
    return this.query((db) =>
      db
        .selectFrom('participants')
        .select(['id', 'alias', 'name', 'colour'])
        .where('class', '=', classCode)
        .where('id', '=', id)
        .executeTakeFirst(),
    );
  }

  async hasRoom(code: string): Promise<boolean> {
    return Boolean(
      await this.query((db) => db.selectFrom('rooms').select('code').where('code', '=', code).executeTakeFirst()),
    );
  }

  findRoom(code: string): Promise<StoredRoom | undefined> {
    return this.query(async (db) => {
      const room = await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
      if (!room) return undefined;
      const rows = await db
        .selectFrom('feed')
        .leftJoin('participants', (join) =>
          join.onRef('participants.id', '=', 'participant').on('class', '=', room.class),
        )
        .select(['feed.id', 'participant', 'text', 'at', 'alias', 'name', 'colour'])
        .where('room', '=', code)
        .orderBy('feed.id', 'desc')
        .limit(FEED_LENGTH)
        .execute();
      const feed = rows.reverse().map(({ participant: id, alias, name, colour, ...deed }) => ({
        ...deed,
        by: id && alias && colour ? { id, alias, name, colour } : null,
      }));
      return { record: JSON.parse(room.record), overlay: JSON.parse(room.overlay ?? 'null'), feed };
    });
  }

  findRun(room: string, id: number): Promise<StoredRun | undefined> {
    return this.query(async (db) => {
      const row = await db
        .selectFrom('runs')
        .innerJoin('run_data', (join) => join.onRef('run_data.room', '=', 'runs.room').onRef('run', '=', 'id'))
        .select(['head', 'ending', 'about', 'start', 'chart'])
        .where('runs.room', '=', room)
        .where('id', '=', id)
        .executeTakeFirst();
      if (!row) return undefined;
      const changes = await db
        .selectFrom('changes')
        .select('change')
        .where('room', '=', room)
        .where('run', '=', id)
        .orderBy('position')
        .execute();
      return {
        id,
        head: row.head,
        ending: JSON.parse(row.ending ?? 'null'),
        about: JSON.parse(row.about),
        chart: JSON.parse(row.chart),
        run: { ...JSON.parse(row.start), changes: changes.map(({ change }) => JSON.parse(change)) },
      };
    });
  }

  /** Newest first. */
  async listRuns(room: string): Promise<RunListing[]> {
    const rows = await this.query((db) =>
      db.selectFrom('runs').selectAll().where('room', '=', room).orderBy('id', 'desc').execute(),
    );
    return rows.map(({ id, head, name, linked, about }) => {
      const { model, seed, how, startedAt }: RunAbout = JSON.parse(about);
      return { id, model, seed, how, startedAt, ticks: head, name, linked: linked === 1 };
    });
  }

  /** The latest at or before `tick`. */
  async findCheckpoint(room: string, run: number, tick: number): Promise<Checkpoint | undefined> {
    const row = await this.query((db) =>
      db
        .selectFrom('checkpoints')
        .select(['tick', 'applied', 'keyframe'])
        .where('room', '=', room)
        .where('run', '=', run)
        .where('tick', '<=', tick)
        .orderBy('tick', 'desc')
        .limit(1)
        .executeTakeFirst(),
    );
    return row && { ...row, keyframe: inflateRawSync(row.keyframe) };
  }

  async setting(key: string): Promise<string | undefined> {
    const row = await this.query((db) =>
      db.selectFrom('settings').select('value').where('key', '=', key).executeTakeFirst(),
    );
    return row?.value;
  }

  async setSetting(key: string, value: string): Promise<void> {
    await this.query((db) =>
      db
        .insertInto('settings')
        .values({ key, value })
        .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
        .execute(),
    );
  }

  transaction<T>(queries: (db: Database) => Promise<T>): Promise<T> {
    return this.query((db) => db.transaction().execute(queries));
  }
}
