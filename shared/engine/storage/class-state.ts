import { Refusal } from '../../refusal.ts';
import type { Environment } from '../core/environment.ts';
import type { Lease } from '../core/ownership.ts';
import { Queue } from '../scheduling/queue.ts';
import { decode } from './encoding.ts';
import { readInPages } from './pages.ts';
import { RecordMap } from './record-map.ts';
import {
  type ClassRecord,
  folderOf,
  type Key,
  keys,
  NEW_CLASS,
  newRoomRecord,
  newTeamRecord,
  numberOf,
  only,
  type Records,
  type RoomRecord,
  type RunRecord,
  STATE,
  under,
} from './records.ts';
import type { Entry, Range, Size, Write } from './store.ts';
import type { Transaction } from './transaction.ts';

/** Roughly the number of bytes that a database spends on a record's key and index. */
export const BYTES_PER_RECORD = 100;
/** How many records are read in one turn of the event loop. */
const PAGE = 200;

export const unknownRoom = (): Refusal => new Refusal('unknown-room', 'refused.unknownRoom');

export interface LastWrite {
  version: number;
  at: number;
}

/** Holds one class's small records in memory as they were last stored, and reads its other records on demand. */
export class ClassState implements Records {
  /** Every change to the class happens in this queue, in a short job. */
  readonly queue = new Queue();
  /** Goes up whenever the records are reloaded. Anything derived from an earlier generation is then out of date. */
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
  /** Counts loads and writes. `writtenAt` notes its value at each folder's latest write. */
  private changeCount = 0;
  private readonly writtenAt = new Map<string, number>();
  /** The latest write of each record in an open folder. `loading` stands for those that have not been written since. */
  private readonly lastWrites = new Map<string, LastWrite>();
  private loading: LastWrite = { version: 0, at: 0 };
  private records = new RecordMap();
  /** The folders outside `STATE` whose records are in memory. */
  private folders = new Set<string>();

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

  /** The codes of the class's own room, its teams' rooms and its students' own boards. */
  get roomCodes(): string[] {
    return [...this.all(keys.room('')).keys()];
  }

  get full(): boolean {
    return this.bytes >= this.env.limits.bytesPerClass;
  }

  get hasAllItsRuns(): boolean {
    return this.runCount >= this.env.limits.runsPerClass;
  }

  /**
   * Returns the bytes that a person has added to runs. The class's room has one total, and all other rooms share one.
   */
  spentBy(person: string, room: string): number {
    return this.spending.get(this.spendingKey(person, room)) ?? 0;
  }

  /** Returns a record from memory. It works only for keys under `STATE` or in an open folder. */
  get<T>(key: Key<T>): T | undefined {
    return this.records.get(key)?.value as T | undefined;
  }

  /** Returns a number that grows whenever a record changes in a folder that is in memory, such as `state/student/`. */
  versionOf(folder: string): number {
    return Math.max(this.loading.version, this.writtenAt.get(folder) ?? 0);
  }

  /** Returns when a record in an open folder was last written or deleted, or else when the class was loaded. */
  lastWriteOf(key: string): LastWrite {
    return this.lastWrites.get(key) ?? this.loading;
  }

  /** The number that the next write's version will be greater than. Versions can be compared only within one `loadId`. */
  get version(): { loadId: string; count: number } {
    return { loadId: `${this.lease.fence} ${this.loading.at} ${this.generation}`, count: this.changeCount };
  }

  hasRoom(code: string): boolean {
    return this.records.get(keys.room(code)) !== undefined;
  }

  room(code: string): RoomRecord {
    const room = this.get(keys.room(code));
    if (!room) throw unknownRoom();
    return room;
  }

  /** Lists the runs of one room, or of every room if none is given. Deleted runs are included. */
  runs(room?: string): RunRecord[] {
    return [...this.all<RunRecord>(keys.runs(room)).values()];
  }

  all<T>(prefix: Key<T>): Map<string, T> {
    const found = new Map<string, T>();
    for (const [key, { value }] of this.records.under(prefix))
      if (value !== undefined) found.set(key.slice(prefix.length), value as T);
    return found;
  }

  async load(): Promise<void> {
    const records = new RecordMap();
    await this.readInto(records, [STATE]);
    if (records.under(STATE).length === 0) throw unknownRoom();
    const folders = (records.get(keys.openFolders)?.value ?? []) as string[];
    await this.readInto(records, folders);
    const size = await this.env.store.measure(this.code, under(''));
    this.records = records;
    this.folders = new Set(folders);
    this.bytes = 0;
    this.count(size);
    this.runCount = 0;
    this.spending = new Map();
    for (const run of this.runs()) this.countRun(run, 1);
    this.generation++;
    this.loading = { version: ++this.changeCount, at: this.env.clock.date() };
    this.lastWrites.clear();
    this.hasRunsToCollect = true;
    this.replaceDamaged();
  }

  /** Brings folders into memory for one transaction. Call it in the class's queue, and `releaseFolders` afterwards. */
  async loadFolders(folders: readonly string[]): Promise<void> {
    const missing = folders.filter((folder) => !this.folders.has(folder));
    for (const folder of missing) {
      this.folders.add(folder);
      await this.readInto(this.records, [folder]);
      if (missing.length > 2) await this.turn();
    }
  }

  /** Takes out of memory every folder that is not listed as open. */
  releaseFolders(): void {
    const open = this.get(keys.openFolders) ?? [];
    for (const folder of this.folders) {
      if (open.includes(folder)) continue;
      this.records.deleteFolder(folder);
      this.folders.delete(folder);
      for (const key of this.lastWrites.keys()) if (key.startsWith(folder)) this.lastWrites.delete(key);
    }
  }

  /** Returns a copy of a folder's records for reading, whether or not it is open. */
  async readFolder(folder: string): Promise<Records> {
    const copy = new ClassState(this.env, this.lease);
    if (!this.get(keys.openFolders)?.includes(folder)) await copy.readInto(copy.records, [folder]);
    else for (const [key, record] of this.records.under(folder)) copy.records.set(key, record);
    return copy;
  }

  /** Reloads one of the small records, in case something other than the engine has changed it. */
  async refresh(key: Key<unknown>): Promise<void> {
    const [entry] = await this.env.store.read(this.code, only(key));
    if (entry) this.apply([entry], () => this.decode(entry));
  }

  /** Reads a record from the store. It resolves to undefined if the record is missing or damaged. */
  async read<T>(key: Key<T>): Promise<T | undefined> {
    const [entry] = await this.env.store.read(this.code, only(key));
    return entry && this.decode<T>(entry);
  }

  /** Reads a range of any length, a page at a time so that other rooms keep ticking. */
  entries(range: Range, limit = PAGE): AsyncGenerator<Entry> {
    return readInPages(this.env.store, this.code, range, limit, () => this.turn());
  }

  decode<T>(entry: Entry): T | undefined {
    const record = decode(entry);
    if (record === undefined) this.env.log.error({ room: this.code, record: entry.key }, 'A stored record is damaged');
    return record as T | undefined;
  }

  /** Stores a transaction, and then applies it to the records in memory. */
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

  /** Updates the records in memory, and the totals of space used, for writes that have been stored. */
  apply(writes: readonly Write[], recordOf: (key: string) => unknown = () => undefined): void {
    // A folder that is opened without having been brought in is a new one, so these writes are all that it holds.
    if (writes.some(({ key }) => key === keys.openFolders))
      for (const folder of (recordOf(keys.openFolders) ?? []) as string[]) this.folders.add(folder);
    for (const { key, value } of writes) {
      const inMemory = key.startsWith(STATE) || this.folders.has(folderOf(key));
      const before = this.records.get(key);
      const runBefore = this.runAt(key);
      if (before) this.count({ records: 1, bytes: before.bytes }, -1);
      // For a record that is not in memory, `write` subtracts the old size.
      if (value) this.count({ records: 1, bytes: value.length });
      if (!value) this.records.delete(key);
      else if (inMemory) this.records.set(key, { value: recordOf(key), bytes: value.length });
      if (inMemory) this.writtenAt.set(folderOf(key), ++this.changeCount);
      if (inMemory && !key.startsWith(STATE))
        this.lastWrites.set(key, { version: this.changeCount, at: this.env.clock.date() });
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

  /**
   * Runs a long job, one time slice in each turn. `onSlice` is told how long each took, and may throw to end the job.
   */
  async inSlices(job: Iterator<void>, onSlice?: (ms: number) => void): Promise<void> {
    for (let more = true; more; ) {
      await this.turn();
      const slice = this.env.slicer.slice(() => !job.next().done);
      onSlice?.(slice.ms);
      more = slice.more;
    }
  }

  private async readInto(records: RecordMap, prefixes: readonly string[]): Promise<void> {
    for (const prefix of prefixes)
      for await (const entry of this.entries(under(prefix)))
        records.set(entry.key, { value: this.decode(entry), bytes: entry.value.length });
  }

  private runAt(key: string): RunRecord | undefined {
    return key.startsWith(keys.runs()) ? this.get<RunRecord>(key) : undefined;
  }

  /**
   * Adds a run to the totals, or subtracts it. A deleted run's bytes count until it is garbage collected, since another
   * run may share its past.
   */
  private countRun({ room, deleted, spent = {} }: RunRecord, sign: 1 | -1): void {
    if (!deleted) this.runCount += sign;
    for (const [person, bytes] of Object.entries(spent))
      this.spending.set(this.spendingKey(person, room), this.spentBy(person, room) + sign * bytes);
  }

  private spendingKey(person: string, room: string): string {
    return `${person} ${room === this.code}`;
  }

  private keysUnder(prefix: string): string[] {
    return this.records.under(prefix).map(([key]) => key);
  }

  /** Rebuilds damaged class and room records. Other damaged records count as missing, but these are essential. */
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
      const teams = rooms
        .filter((code) => code !== this.code && !this.room(code).owner)
        .map((code) => newTeamRecord(code));
      const used = this.keysUnder(keys.runs()).map((key) => Number(key.match(/-(\d+)\//)?.[1] ?? 0));
      // A class with a host is rebuilt as closed, since it may have been closed and only the host could tell.
      return {
        ...NEW_CLASS,
        closed: this.records.get(keys.hostKeyHash) !== undefined,
        teams,
        lastTeam: Math.max(0, ...used),
      };
    });
  }
}
