import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { dequal } from 'dequal/lite';
import type { Environment } from '../../shared/engine/core/environment.ts';
import { firstLease } from '../../shared/engine/core/ownership.ts';
import { HOST_ONLY } from '../../shared/engine/core/permissions.ts';
import { decode, encode } from '../../shared/engine/storage/encoding.ts';
import { type Key, keys, only, under } from '../../shared/engine/storage/records.ts';
import type { Write } from '../../shared/engine/storage/store.ts';
import {
  findTeacher,
  partitionOf,
  readStored,
  teacherIdOf,
  teacherKeys,
} from '../../shared/engine/storage/teacher-records.ts';
import { SHELVES, type Shelf, type TeacherHome } from '../../shared/protocol/teacher.ts';
import { Refusal } from '../../shared/refusal.ts';
import { describeBytes } from '../../shared/text/phrases.ts';
import { pagesOf } from '../store/pages-of.ts';
import type { SqlStore } from '../store/sql-store.ts';

/** What the code for teachers and class files needs. The command line provides it without running an engine. */
export interface Storage extends Pick<Environment, 'limits' | 'secrets' | 'models'> {
  store: SqlStore;
}

/** The most lessons, worlds and classes that one teacher may have in all. */
export const MOST_RECORDS = 3000;

const UNKNOWN_TEACHER = new Refusal('not-found', 'refused.unknownTeacher');

export function tooMuchForTeacher({ bytesPerTeacher }: Storage['limits']): Refusal {
  return new Refusal('limit', 'limit.teacherSpace', { limit: describeBytes(bytesPerTeacher), count: MOST_RECORDS });
}

/** Returns a new key for a teacher, or for a new teacher if no id is given. */
export function newTeacherKey(id = randomBytes(8).toString('hex')): string {
  return id + randomBytes(16).toString('hex');
}

/** One teacher's classes, lessons and worlds. */
export class Teacher {
  private readonly partition: string;

  /** Checks nothing. The id in a request must first be checked against its key, as `find` does. */
  constructor(
    private readonly storage: Storage,
    readonly id: string,
  ) {
    this.partition = partitionOf(id);
  }

  static async find(storage: Storage, key = ''): Promise<Teacher> {
    const id = await findTeacher(storage, key);
    if (id !== undefined) return new Teacher(storage, id);
    const known = await readStored(storage.store, partitionOf(teacherIdOf(key) ?? ''), teacherKeys.secret);
    throw known ? new Refusal('signed-out', 'refused.teacherLinkReplaced') : UNKNOWN_TEACHER;
  }

  /**
   * Finds a teacher, or adds one with this key. The browser chooses the key, so that no lost reply can lose it, and so
   * that it still works after the server has been started on the wrong data folder.
   */
  static async findOrAdd(storage: Storage, key = '', beforeAdding?: () => Promise<void>): Promise<Teacher> {
    const { store, secrets, limits } = storage;
    const id = teacherIdOf(key);
    if (id === undefined) throw UNKNOWN_TEACHER;
    if (!(await store.claimOn(partitionOf(id)))) {
      await beforeAdding?.();
      if ((await store.countPartitions('teachers')) >= limits.teachers)
        throw new Refusal('limit', 'limit.teachers', { limit: limits.teachers });
      await store.createClass(partitionOf(id), [encode(teacherKeys.secret, { keyHash: secrets.hash(key) })]);
    }
    return Teacher.find(storage, key);
  }

  async home(): Promise<Omit<TeacherHome, 'address'>> {
    const secret = await readStored(this.storage.store, this.partition, teacherKeys.secret);
    const saved = await readStored(this.storage.store, this.partition, teacherKeys.savedKeyHash);
    return { classes: await this.classes(), linkSaved: saved === secret?.keyHash };
  }

  /** Lists the codes of the classes that the teacher can host, newest first. */
  async classes(): Promise<string[]> {
    const { store } = this.storage;
    const listed = [...(await this.all(teacherKeys.class('')))].sort(([, a], [, b]) => b.addedAt - a.addedAt);
    const codes: string[] = [];
    for (const [code, { hostKeyHash }] of listed) {
      const isOwn = (await readStored(store, code, keys.teacher)) === this.id;
      if (isOwn || (await readStored(store, code, keys.hostKeyHash)) === hostKeyHash) codes.push(code);
    }
    return codes;
  }

  /** Adds a class whose host key the teacher holds. */
  async addClass(code: string, hostKey: string): Promise<void> {
    const { store, secrets } = this.storage;
    const hostKeyHash = secrets.hash(hostKey);
    if ((await readStored(store, code, keys.hostKeyHash)) !== hostKeyHash) throw HOST_ONLY;
    const addedAt = (await readStored(store, this.partition, teacherKeys.class(code)))?.addedAt ?? Date.now();
    await this.put([encode(teacherKeys.class(code), { hostKeyHash, addedAt })]);
    const claim = (await this.mainTeacherOf(code)) === undefined && (await store.claimOn(code));
    if (claim) await store.write(claim, [encode(keys.firstTeacher, this.id)]);
  }

  /** Returns the lessons or the worlds, by id. */
  shelf(shelf: Shelf): Promise<Map<string, object>> {
    return this.all(teacherKeys.item(shelf, ''));
  }

  /** Stores records, unless that would take the teacher past their limit. */
  async put(writes: readonly Write[]): Promise<void> {
    await this.checkSpaceFor(writes);
    await this.storage.store.write(firstLease(this.partition), writes);
  }

  async checkSpaceFor(writes: readonly Write[]): Promise<void> {
    const { store, limits } = this.storage;
    let { records, bytes } = await store.measure(this.partition, under(''));
    for (const [place, { key, value }] of writes.entries()) {
      if (place % 50 === 49) await setImmediate();
      const before = await store.measure(this.partition, only(key));
      records += 1 - before.records;
      bytes += (value?.length ?? 0) - before.bytes;
    }
    if (records > MOST_RECORDS || bytes > limits.bytesPerTeacher) throw tooMuchForTeacher(limits);
  }

  async delete(key: Key<unknown>): Promise<void> {
    await this.storage.store.erase(firstLease(this.partition), only(key));
  }

  /** Notes that the teacher has saved the link with their present key. */
  noteLinkSaved(key: string): Promise<void> {
    return this.put([encode(teacherKeys.savedKeyHash, this.storage.secrets.hash(key))]);
  }

  /**
   * Makes this the teacher's only key. Whoever had the old one may have taken host links too, so those of the teacher's
   * classes stop working, apart from classes that belong to another teacher.
   */
  async replaceKey(key: string): Promise<void> {
    const { store, secrets } = this.storage;
    if (teacherIdOf(key) !== this.id) throw new Refusal('bad-request', 'refused.notTeacherKey');
    // This works on a full disk, since the old link may be in the wrong hands.
    await store.write(firstLease(this.partition), [encode(teacherKeys.secret, { keyHash: secrets.hash(key) })], {
      useReserve: true,
    });
    for (const code of await this.classes()) {
      const claim = await store.claimOn(code);
      if (!claim || ((await this.mainTeacherOf(code)) ?? this.id) !== this.id) continue;
      const writes = [encode(keys.teacher, this.id), encode(keys.hostKeyHash, secrets.hash(secrets.newKey()))];
      await store.write(claim, writes, { useReserve: true });
    }
  }

  /** Takes over all that another teacher has, for someone who has come to have two links. The other link stops working. */
  async takeIn(other: Teacher): Promise<void> {
    const { store } = this.storage;
    if (other.id === this.id) return;
    const codes = await other.classes();
    const writes: Write[] = [];
    for (const code of codes) {
      const hostKeyHash = await readStored(store, code, keys.hostKeyHash);
      writes.push(encode(teacherKeys.class(code), { hostKeyHash, addedAt: Date.now() }));
    }
    for (const shelf of SHELVES) writes.push(...(await this.writesToAdd(shelf, await other.shelf(shelf))));
    await this.put(writes);
    for (const code of codes) {
      const claim = (await this.mainTeacherOf(code)) === other.id && (await store.claimOn(code));
      if (claim) await store.write(claim, [encode(keys.teacher, this.id)]);
    }
    await other.retire();
  }

  /** Whether the teacher has a link that works. */
  async isActive(): Promise<boolean> {
    return Boolean((await readStored(this.storage.store, this.partition, teacherKeys.secret))?.keyHash);
  }

  /** Leaves only a record that no key matches, so that a browser which still has the key is told that it was replaced. */
  private async retire(): Promise<void> {
    const { store } = this.storage;
    const lease = firstLease(this.partition);
    await store.write(lease, [encode(teacherKeys.secret, { keyHash: '' })]);
    for (const prefix of [teacherKeys.class(''), ...SHELVES.map((shelf) => teacherKeys.item(shelf, ''))])
      await store.erase(lease, under(prefix));
  }

  /** An item that the teacher already has is left alone. One that differs from theirs is added beside it. */
  async writesToAdd(shelf: Shelf, items: Iterable<[id: string, item: object]>): Promise<Write[]> {
    const own = await this.shelf(shelf);
    return [...items].flatMap(([id, item]) => {
      if (dequal(own.get(id), item)) return [];
      const freeId = own.has(id)
        ? `${id.slice(0, 50)} ${this.storage.secrets.hash(JSON.stringify(item)).slice(0, 8)}`
        : id;
      return encode(teacherKeys.item(shelf, freeId), item);
    });
  }

  private async mainTeacherOf(code: string): Promise<string | undefined> {
    const { store } = this.storage;
    return (await readStored(store, code, keys.teacher)) ?? readStored(store, code, keys.firstTeacher);
  }

  private async all<T>(prefix: Key<T>): Promise<Map<string, T>> {
    const found = new Map<string, T>();
    for await (const entry of pagesOf(this.storage.store, this.partition, under(prefix))) {
      const record = decode(entry);
      if (record !== undefined) found.set(entry.key.slice(prefix.length), record as T);
    }
    return found;
  }
}
