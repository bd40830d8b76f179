import { deflateRawSync } from 'node:zlib';
import { sql, type Updateable } from 'kysely';
import { FEED_LENGTH, RUNS_KEPT } from '../../shared/protocol/constants.ts';
import type { Overlay } from '../../shared/protocol/view.ts';
import type { Chart } from '../../shared/runs/chart.ts';
import type { Checkpoint } from '../../shared/runs/replay.ts';
import type { Change } from '../../shared/runs/run.ts';
import type { ClassRecord, Deed, Participant, Progress, RoomRecord, StoredRun } from './records.ts';
import type { Database, Tables } from './schema.ts';

const json = (value: object | null): string | null => value && JSON.stringify(value);

/** The writes of one transaction, on one class. */
export class Writer {
  constructor(
    private readonly db: Database,
    private readonly classCode: string,
  ) {}

  async saveClass(record: ClassRecord): Promise<void> {
    await this.db
      .updateTable('classes')
      .set({ record: JSON.stringify(record) })
      .where('code', '=', this.classCode)
      .execute();
  }

  async saveHostKeyHash(hash: string): Promise<void> {
    await this.db.updateTable('classes').set({ host_key_hash: hash }).where('code', '=', this.classCode).execute();
  }

  async deleteClass(): Promise<void> {
    await this.db.deleteFrom('classes').where('code', '=', this.classCode).execute();
  }

  async saveParticipant(participant: Participant): Promise<void> {
    await this.db
      .insertInto('participants')
      .values({ class: this.classCode, ...participant })
      .onConflict((conflict) => conflict.columns(['class', 'id']).doUpdateSet({ name: participant.name }))
      .execute();
  }

  async addRoom(code: string, record: RoomRecord): Promise<void> {
    await this.db
      .insertInto('rooms')
      .values({ code, class: this.classCode, record: JSON.stringify(record) })
      .execute();
  }

  async saveRoom(code: string, record: RoomRecord): Promise<void> {
    await this.db
      .updateTable('rooms')
      .set({ record: JSON.stringify(record) })
      .where('code', '=', code)
      .execute();
  }

  async saveOverlay(code: string, overlay: Overlay | null): Promise<void> {
    await this.db
      .updateTable('rooms')
      .set({ overlay: json(overlay) })
      .where('code', '=', code)
      .execute();
  }

  async deleteRoom(code: string): Promise<void> {
    await this.db.deleteFrom('rooms').where('code', '=', code).execute();
  }

  async saveDeed(room: string, { id, by, text, at }: Deed): Promise<void> {
    await this.db
      .insertInto('feed')
      .values({ room, id, participant: by?.id ?? null, text, at })
      .onConflict((conflict) => conflict.columns(['room', 'id']).doUpdateSet({ text, at }))
      .execute();
    await this.db
      .deleteFrom('feed')
      .where('room', '=', room)
      .where('id', '<=', id - FEED_LENGTH)
      .execute();
  }

  async addRun(room: string, { id, run, about, head, ending, chart }: StoredRun): Promise<void> {
    const { changes, ...start } = run;
    await this.db
      .insertInto('runs')
      .values({ room, id, head, used_at: about.startedAt, ending: json(ending), about: JSON.stringify(about) })
      .execute();
    await this.db
      .insertInto('run_data')
      .values({ room, run: id, start: JSON.stringify(start), chart: JSON.stringify(chart) })
      .execute();
    for (const [position, change] of changes.entries()) await this.addChange(room, id, position, change);
  }

  async addChange(room: string, run: number, position: number, change: Change): Promise<void> {
    await this.db
      .insertInto('changes')
      .values({ room, run, position, change: JSON.stringify(change) })
      .execute();
  }

  async saveProgress(room: string, id: number, { head, ending }: Progress, at: number): Promise<void> {
    await this.updateRun(room, id, { head, ending: json(ending), used_at: at });
  }

  async saveChart(room: string, run: number, chart: Chart): Promise<void> {
    await this.db
      .updateTable('run_data')
      .set({ chart: JSON.stringify(chart) })
      .where('room', '=', room)
      .where('run', '=', run)
      .execute();
  }

  async addCheckpoint(room: string, run: number, { tick, applied, keyframe }: Checkpoint): Promise<void> {
    await this.db
      .insertInto('checkpoints')
      .values({ room, run, tick, applied, keyframe: deflateRawSync(keyframe, { level: 1 }) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Gives a run that branched off at `tick` the checkpoints of the past that it shares. */
  async copyCheckpoints(from: { room: string; run: number; tick: number }, room: string, run: number): Promise<void> {
    const shared = this.db
      .selectFrom('checkpoints')
      .select([
        sql`cast(${room} as text)`.as('room'),
        sql`cast(${run} as integer)`.as('run'),
        'tick',
        'applied',
        'keyframe',
      ])
      .where('room', '=', from.room)
      .where('run', '=', from.run)
      .where('tick', '<=', from.tick);
    await this.db
      .insertInto('checkpoints')
      .columns(['room', 'run', 'tick', 'applied', 'keyframe'])
      .expression(shared)
      .execute();
  }

  nameRun(room: string, id: number, name: string | null): Promise<void> {
    return this.updateRun(room, id, { name });
  }

  linkRun(room: string, id: number): Promise<void> {
    return this.updateRun(room, id, { linked: 1 });
  }

  async deleteRun(room: string, id: number): Promise<void> {
    await this.db.deleteFrom('runs').where('room', '=', room).where('id', '=', id).execute();
  }

  /** Among runs that are neither named nor linked, deletes `discarded` and all but the most recently used. */
  async pruneRuns(room: string, current: number, discarded: number | undefined): Promise<void> {
    const loose = await this.db
      .selectFrom('runs')
      .select('id')
      .where('room', '=', room)
      .where('id', '!=', current)
      .where('name', 'is', null)
      .where('linked', '=', 0)
      .orderBy('used_at', 'desc')
      .orderBy('id', 'desc')
      .execute();
    const kept = loose.filter(({ id }) => id !== discarded).slice(0, RUNS_KEPT);
    for (const run of loose) if (!kept.includes(run)) await this.deleteRun(room, run.id);
  }

  private async updateRun(room: string, id: number, values: Updateable<Tables['runs']>): Promise<void> {
    await this.db.updateTable('runs').set(values).where('room', '=', room).where('id', '=', id).execute();
  }
}
