// Checks one class's records as they are read from a file, and turns them into writes.

import { setImmediate } from 'node:timers/promises';
import { MOST_ASSIGNMENTS } from '../../shared/engine/features/lessons/assignments.ts';
import { ASSIGNMENTS } from '../../shared/engine/features/lessons/records.ts';
import { MOST_STUDENTS } from '../../shared/engine/features/students/enrolment.ts';
import { CLASS_LAYOUT, upgradeClass } from '../../shared/engine/storage/class-upgrades.ts';
import { encode } from '../../shared/engine/storage/encoding.ts';
import { type Key, keys, type RunRecord, STATE, type StudentRecord } from '../../shared/engine/storage/records.ts';
import type { Write } from '../../shared/engine/storage/store.ts';
import { upgrade } from '../../shared/engine/storage/upgrades.ts';
import { readLessonInTurns } from '../../shared/lessons/read-lesson.ts';
import type { Model } from '../../shared/models/model.ts';
import { MAX_ROOM_SIZE, numberValue } from '../../shared/models/parameters.ts';
import { classOf } from '../../shared/protocol/codes.ts';
import { newStudentCode } from '../../shared/protocol/students.ts';
import { Refusal } from '../../shared/refusal.ts';
import { checkEdit } from '../../shared/runs/edits.ts';
import { changeSchema, fromRunFile, toRunFile } from '../../shared/runs/file.ts';
import type { Start } from '../../shared/runs/run.ts';
import { describeBytes } from '../../shared/text/phrases.ts';
import type { Storage } from '../teachers/teacher.ts';
import { isWellFormed } from './record-schemas.ts';

/** The limits on what a class keeps in memory, which are far above what the engine lets one grow to. */
const MOST_IN_MEMORY = { records: 100_000, bytes: 50_000_000 };
const MOST_OF = { [keys.student('')]: MOST_STUDENTS, [keys.room('')]: 2000, [ASSIGNMENTS]: MOST_ASSIGNMENTS };

/** The fields of records that hold a room's code. */
const CODE_FIELDS = ['room', 'code'];

export class IncomingClass {
  name: string | null = null;
  readonly writes = new Map<string, Write>();
  /** The small records. They are checked together at the end, once the class has been upgraded. */
  private readonly small = new Map<string, unknown>();
  private readonly starts = new Map<string, { model: Model; size: number }>();
  private readonly roots = new Map<string, string>();
  private hasChanges = false;
  private bytes = 0;
  private smallBytes = 0;

  constructor(
    private readonly storage: Storage,
    /** The class's code in the file, and the one that it gets here. They differ if the first is taken. */
    readonly was: string,
    readonly code: string,
  ) {}

  /** Puts the class's new code in place of its old one, in a key's part or a record's field. */
  recode(field: string, value: unknown): unknown {
    const isCode = typeof value === 'string' && CODE_FIELDS.includes(field) && classOf(value) === this.was;
    return isCode ? this.code + value.slice(this.was.length) : value;
  }

  async add(keyInFile: string, version: number, stored: unknown, bytes: number): Promise<void> {
    const { bytesPerClass, reserveBytesPerClass } = this.storage.limits;
    const key = keyInFile.replace(/[^/]+/g, (part) => String(this.recode('room', part)));
    const record = upgrade(key, version, stored);
    this.bytes += bytes;
    if (this.bytes > bytesPerClass + 2 * reserveBytesPerClass)
      throw new Refusal('too-large', 'classFile.classTooLarge', {
        code: this.was,
        limit: describeBytes(bytesPerClass),
      });
    // A change is checked against its run's start, so neither the run nor the start may come again or come later.
    this.expect(
      key,
      !this.writes.has(key) && !this.small.has(key) && !(this.hasChanges && /^(state|start)\//.test(key)),
    );
    this.hasChanges ||= key.startsWith('change/');
    if (!key.startsWith(STATE) && !key.startsWith(keys.participant(''))) return this.check(key, record);
    this.small.set(key, record);
    this.smallBytes += bytes;
    this.expect(key, this.small.size <= MOST_IN_MEMORY.records && this.smallBytes <= MOST_IN_MEMORY.bytes);
  }

  /** Upgrades the class, and checks that its records fit together. */
  async finish(): Promise<void> {
    const { secrets, limits } = this.storage;
    if (Number(this.get(keys.layout)) > CLASS_LAYOUT) throw new Refusal('outdated', 'refused.newerRecords');
    upgradeClass(this.small, () => newStudentCode(secrets.randomBelow));
    for (const [key, record] of [...this.small]) {
      await this.check(key, key.startsWith(keys.runs()) ? await this.withOwnLink(key, record as RunRecord) : record);
      if (this.writes.size % 20 === 0) await setImmediate();
    }
    const keysUnder = (prefix: string): string[] => [...this.small.keys()].filter((key) => key.startsWith(prefix));
    for (const [prefix, most] of Object.entries(MOST_OF)) this.expect(prefix, keysUnder(prefix).length <= most);
    const teams = this.get(keys.class)?.teams.map(({ code }) => keys.room(code)) ?? [];
    for (const key of [keys.class, keys.room(this.code), ...teams]) this.expect(key, this.small.has(key));
    for (const key of keysUnder(keys.room('')))
      this.expect(key, classOf(key.slice(keys.room('').length)) === this.code);
    for (const key of keysUnder(keys.student('')))
      this.expect(key, key === keys.student(this.get<StudentRecord>(key)?.participant.id ?? ''));
    for (const key of keysUnder(keys.runs())) {
      const run = this.get<RunRecord>(key) as RunRecord;
      this.expect(
        key,
        key === keys.run(run) && run.head <= limits.ticksPerRun && (run.deleted || run.tick <= run.head),
      );
      this.rootOf(key);
    }
    this.name = this.get(keys.class)?.name ?? null;
    this.small.clear();
  }

  private get<T>(key: Key<T>): T | undefined {
    return this.small.get(key) as T | undefined;
  }

  private expect(key: string, holds: boolean): void {
    if (!holds) throw new Refusal('bad-request', 'classFile.badRecord', { code: this.was, key });
  }

  private async check(key: string, record: unknown): Promise<void> {
    const isSound = await this.isSound(key, record).catch(() => false);
    this.expect(key, isSound);
    // A link is stored along with its run, once it is known that no class here has it.
    if (!key.startsWith(keys.link(''))) this.writes.set(key, encode(key, record));
  }

  private async isSound(key: string, record: unknown): Promise<boolean> {
    const { models } = this.storage;
    const [, kind, run] = key.match(/^(start|change)\/([^/]+\/\d+)(?:\/\d{10})?$/) ?? [];
    if (kind === 'start') {
      const { model, run: started } = fromRunFile(
        models,
        toRunFile({ ...(record as Start), changes: [] }, 0),
        MAX_ROOM_SIZE,
      );
      this.starts.set(keys.runs() + run, { model, size: numberValue(started.params, 'size') });
    } else if (kind === 'change') {
      const { by, ...change } = record as { by?: unknown };
      const start = this.starts.get(this.rootOf(keys.runs() + run));
      if (start) checkEdit(start.model, start.size, changeSchema.parse(change));
      return by === undefined || typeof by === 'string';
    } else if (/^assignment\/\d+\/file$/.test(key)) await readLessonInTurns(models, record, () => setImmediate());
    else return isWellFormed(key, record);
    return true;
  }

  /** Returns the key of the run whose start this one shares. It throws if the run is among its own ancestors. */
  private rootOf(key: string): string {
    const path = new Set<string>();
    let root = key;
    for (
      let parent = this.get<RunRecord>(root)?.parent;
      parent && !this.roots.has(root);
      parent = this.get<RunRecord>(root)?.parent
    ) {
      this.expect(key, !path.has(root));
      path.add(root);
      root = keys.run(parent);
    }
    root = this.roots.get(root) ?? root;
    for (const run of path) this.roots.set(run, root);
    return root;
  }

  /** Keeps a run's link, unless another class here has it, as the original of a copy does. */
  private async withOwnLink(key: string, run: RunRecord): Promise<RunRecord> {
    this.expect(key, isWellFormed(key, run));
    if (run.linkToken === undefined) return run;
    const link = keys.link(run.linkToken);
    if (this.code !== this.was || (await this.storage.store.classWithLink(link)))
      return { ...run, linked: false, linkToken: undefined, linkedBy: undefined };
    this.writes.set(link, encode(link, { room: run.room, id: run.id }));
    return run;
  }
}
