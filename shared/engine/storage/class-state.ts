import { Refusal } from '../../refusal.ts';
import type { Environment } from '../core/environment.ts';
import type { Lease } from '../core/ownership.ts';
import { Queue } from '../scheduling/queue.ts';
import { decode } from './encoding.ts';
import {
  after,
  type ClassRecord,
  type Key,
  keys,
  NEW_CLASS,
  newRoomRecord,
  newTeamRecord,
  numberOf,
  only,
  type RoomRecord,
  type RunRecord,
  STATE,
  under,
} from './records.ts';
import type { Entry, Range, Size, Write } from './store.ts';
import type { Transaction } from './transaction.ts';

/** About what a database spends on a record's key and index. */
export const BYTES_PER_RECORD = 100;
/** How many records are read in one turn of the event loop. */
const PAGE = 200;

export const unknownRoom = (): Refusal => new Refusal('unknown-room', 'refused.unknownRoom');

/** One class's records: the small ones as they were last stored, and the way to read the rest. */
export class ClassState {
  /** Every change to the class happens in this queue, in a short job. */
  readonly queue = new Queue();
  /** Goes up whenever the records are read afresh. What was worked out from earlier ones is then out of date. */
  generation = 0;
  /** Set while the class cannot be written to. Until `certain`, the write that failed may have gone through. */
  failure: { reason: Refusal; certain: boolean; retryAt: number } | undefined;
  closed = false;
  /** True when a deleted run's records may still be in the store. */
  hasRunsToCollect = true;
  bytes = 0;
  private runCount = 0;
  /** The bytes that each person has added to runs that are still stored, by `spendingKey`. */
  private spending = new Map<string, number>();
  /** Counts the loads and the writes, and notes that count for the latest load and for each folder's latest write. */
  private changeCount = 0;
  private loadedAt = 0;
  private readonly writtenAt = new Map<string, number>();
  private records = new Map<string, { value: unknown; bytes: number }>();

  constructor(
    readonly env: Environment,
    readonly lease: Lease,
  ) {}

  get code(): string {
    return this.lease.classCode;
  }

  get record(): ClassRecord {
    return this.get(keys.class) ?? NEW_CLASS;
  }

  /** The class's own room, and then its teams'. */
  get roomCodes(): string[] {
    return [this.code, ...this.record.teams.map(({ code }) => code)];
  }

  get full(): boolean {
    return this.bytes >= this.env.limits.bytesPerClass;
  }

  get hasAllItsRuns(): boolean {
    return this.runCount >= this.env.limits.runsPerClass;
  }

  /** What one person has added to the runs of the class's own room, or else to those of all its other rooms. */
  spentBy(person: string, room: string): number {
    return this.spending.get(this.spendingKey(person, room)) ?? 0;
  }

  /** For keys under `STATE`. */
  get<T>(key: Key<T>): T | undefined {
    return this.records.get(key)?.value as T | undefined;
  }

  /** Returns a number that grows whenever a record changes in a folder directly under `STATE`, such as `state/lesson/`. */
  versionOf(folder: string): number {
    return Math.max(this.loadedAt, this.writtenAt.get(folder) ?? 0);
  }

  hasRoom(code: string): boolean {
    return this.records.has(keys.room(code));
  }

  room(code: string): RoomRecord {
    const room = this.get(keys.room(code));
    if (!room) throw unknownRoom();
    return room;
  }

  /** Of one room or of all, deleted ones included. */
  runs(room?: string): RunRecord[] {
    return [...this.all<RunRecord>(keys.runs(room)).values()];
  }

  /** The sound records under a prefix of `STATE`, by the rest of their keys. */
  all<T>(prefix: Key<T>): Map<string, T> {
    const found = new Map<string, T>();
    for (const [key, { value }] of this.records)
      if (value !== undefined && key.startsWith(prefix)) found.set(key.slice(prefix.length), value as T);
    return found;
  }

  async load(): Promise<void> {
    const records: ClassState['records'] = new Map();
    for await (const entry of this.entries(under(STATE))) {
      records.set(entry.key, { value: this.decode(entry), bytes: entry.value.length });
    }
    if (records.size === 0) throw unknownRoom();
    const size = await this.env.store.measure(this.code, under(''));
    this.records = records;
    this.bytes = 0;
    this.count(size);
    this.runCount = 0;
    this.spending = new Map();
    for (const run of this.runs()) this.countRun(run, 1);
    this.generation++;
    this.loadedAt = ++this.changeCount;
    this.hasRunsToCollect = true;
    this.replaceDamaged();
  }

  /** Reads one of the small records again, for one that something other than the engine may have changed. */
  async refresh(key: Key<unknown>): Promise<void> {
    const [entry] = await this.env.store.read(this.code, only(key));
    if (entry) this.apply([entry], () => this.decode(entry));
  }

  /** Undefined if there is none, or if it is damaged. */
  async read<T>(key: Key<T>): Promise<T | undefined> {
    const [entry] = await this.env.store.read(this.code, only(key));
    return entry && this.decode<T>(entry);
  }

  /** A range of any length, read a page at a time so that other rooms keep ticking. */
  async *entries({ from, to }: Range, limit = PAGE): AsyncGenerator<Entry> {
    for (let next = from; ; await this.turn()) {
      const page = await this.env.store.read(this.code, { from: next, to }, { limit });
      yield* page;
      const last = page[limit - 1];
      if (!last) return;
      next = after(last.key);
    }
  }

  decode<T>(entry: Entry): T | undefined {
    const record = decode(entry);
    if (record === undefined) this.env.log.error({ room: this.code, record: entry.key }, 'A stored record is damaged');
    return record as T | undefined;
  }

  /** Stores a transaction, and then takes it into memory. */
  async write(tx: Transaction, useReserve = false): Promise<void> {
    const { store } = this.env;
    const writes = tx.encode();
    if (writes.length === 0) return;
    const freed: Size[] = [];
    for (const key of tx.replaced) freed.push(await store.measure(this.code, only(key)));
    await /* guard: stored-before-reply */ store.write(this.lease, writes, { useReserve });
    for (const size of freed) this.count(size, -1);
    this.apply(writes, (key) => tx.get(key));
  }

  /** Takes note of writes that have been stored. */
  apply(writes: readonly Write[], recordOf: (key: string) => unknown = () => undefined): void {
    for (const { key, value } of writes) {
      const before = this.records.get(key);
      const runBefore = this.runAt(key);
      if (before) this.count({ records: 1, bytes: before.bytes }, -1);
      // A participant is counted once, when they enrol. What any other record outside the state replaces is measured first.
      if (value && !key.startsWith(keys.participant(''))) this.count({ records: 1, bytes: value.length });
      if (!value) this.records.delete(key);
      else if (key.startsWith(STATE)) this.records.set(key, { value: recordOf(key), bytes: value.length });
      if (key.startsWith(STATE))
        this.writtenAt.set(key.slice(0, key.indexOf('/', STATE.length) + 1), ++this.changeCount);
      const run = this.runAt(key);
      if (runBefore) this.countRun(runBefore, -1);
      if (run) this.countRun(run, 1);
      if (runBefore?.deleted === false && run?.deleted !== false) this.hasRunsToCollect = true;
    }
  }

  count({ records, bytes }: Size, sign: 1 | -1 = 1): void {
    this.bytes += sign * (bytes + records * BYTES_PER_RECORD);
  }

  /** Waits for the next slice of a long job, and ends that job if the class has closed. */
  async turn(): Promise<void> {
    await this.env.slicer.turn();
    if (this.closed) throw new Refusal('unavailable', 'busy.closing');
  }

  /** Runs a long job, a slice of time in each turn. `onSlice` is told how long each took, and may throw to end the job. */
  async inSlices(job: Iterator<void>, onSlice?: (ms: number) => void): Promise<void> {
    for (let more = true; more; ) {
      await this.turn();
      const slice = this.env.slicer.slice(() => !job.next().done);
      onSlice?.(slice.ms);
      more = slice.more;
    }
  }

  private runAt(key: string): RunRecord | undefined {
    return key.startsWith(keys.runs()) ? this.get<RunRecord>(key) : undefined;
  }

  /** A deleted run is still charged for until it has been swept, since another run may share its past. */
  private countRun({ room, deleted, spent = {} }: RunRecord, sign: 1 | -1): void {
    if (!deleted) this.runCount += sign;
    for (const [person, bytes] of Object.entries(spent))
      this.spending.set(this.spendingKey(person, room), this.spentBy(person, room) + sign * bytes);
  }

  private spendingKey(person: string, room: string): string {
    return `${person} ${room === this.code}`;
  }

  private keysUnder(prefix: string): string[] {
    return [...this.records.keys()].filter((key) => key.startsWith(prefix));
  }

  /** A damaged record counts as missing, but a class and its rooms cannot do without theirs. */
  private replaceDamaged(): void {
    const rooms = this.keysUnder(keys.room('')).map((key) => key.slice(keys.room('').length));
    const replace = <T>(key: Key<T>, make: () => T): void => {
      const held = this.records.get(key);
      if (held) held.value ??= make();
    };
    for (const code of rooms) {
      replace(keys.room(code), () => newRoomRecord(Math.max(1, ...this.keysUnder(keys.runs(code)).map(numberOf))));
    }
    replace(keys.class, () => {
      const teams = rooms.filter((code) => code !== this.code).map((code) => newTeamRecord(code));
      const used = this.keysUnder(keys.runs()).map((key) => Number(key.match(/-(\d+)\//)?.[1] ?? 0));
      // Closed, since it may have been, and only a host could tell.
      return { ...NEW_CLASS, closed: this.records.has(keys.hostKeyHash), teams, lastTeam: Math.max(0, ...used) };
    });
  }
}
