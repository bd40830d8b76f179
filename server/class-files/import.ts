// Reads a class file into a store. All of it is checked before anything is written, so a bad file imports nothing.

import { setImmediate } from 'node:timers/promises';
import { firstLease } from '../../shared/engine/core/ownership.ts';
import { encode } from '../../shared/engine/storage/encoding.ts';
import { keys } from '../../shared/engine/storage/records.ts';
import type { Write } from '../../shared/engine/storage/store.ts';
import { teacherKeys } from '../../shared/engine/storage/teacher-records.ts';
import { type ImportReport, SHELVES, type Shelf } from '../../shared/protocol/teacher.ts';
import { Refusal } from '../../shared/refusal.ts';
import { describeBytes } from '../../shared/text/phrases.ts';
import type { Storage, Teacher } from '../teachers/teacher.ts';
import { type Contents, NOT_A_CLASS_FILE, readContents } from './read.ts';

/** Writes go to the store in batches of this size, so that none holds the event loop for long. */
const BATCH = { records: 300, bytes: 500_000 };

/** Limits the bytes that all imports together hold in memory, which is as much as one may. */
export class ImportBudget {
  held = 0;

  constructor(readonly limit: number) {}

  get tooLarge(): Refusal {
    return new Refusal('too-large', 'classFile.tooLarge', { limit: describeBytes(this.limit) });
  }
}

export interface ImportOptions {
  /** The file's size, if that is known before it is read. */
  size: number | undefined;
  budget: ImportBudget;
  /** Returns the teacher who gets the file's contents. It is told whether the file needs one. */
  teacher(needed: boolean): Promise<Teacher | undefined>;
  beforeEachClass?(): Promise<void>;
}

/** Imports a file, and returns what it held and each class's new host key. */
export async function importFile(
  storage: Storage,
  file: AsyncIterable<Uint8Array>,
  options: ImportOptions,
): Promise<{ report: ImportReport; hostKeys: Map<string, string> }> {
  const { budget, size } = options;
  if (size === 0) throw NOT_A_CLASS_FILE;
  if ((size ?? 0) > budget.limit) throw budget.tooLarge;
  let held = 0;
  const hold = (bytes: number): void => {
    held += bytes;
    budget.held += bytes;
    if (held > budget.limit) throw budget.tooLarge;
    if (budget.held > budget.limit) throw new Refusal('too-fast', 'busy.server');
  };
  try {
    const contents = await readContents(storage, file, hold, options.beforeEachClass);
    const teacher = await options.teacher(contents.isTeachers);
    const hostKeys = await storeContents(storage, contents, teacher);
    const count = (wanted: Shelf): number => contents.items.filter(({ shelf }) => shelf === wanted).length;
    const classes = contents.classes.map(({ code, name, was }) => ({ code, name, ...(was !== code && { was }) }));
    return { hostKeys, report: { classes, lessons: count('lessons'), worlds: count('worlds') } };
  } finally {
    budget.held -= held;
  }
}

async function storeContents(
  storage: Storage,
  { classes, items }: Contents,
  teacher: Teacher | undefined,
): Promise<Map<string, string>> {
  const { store, secrets, limits } = storage;
  if ((await store.countClasses()) + classes.length > limits.rooms)
    throw new Refusal('limit', 'limit.rooms', { limit: limits.rooms });
  const hostKeys = new Map(classes.map(({ code }) => [code, secrets.newKey()]));
  const hashOf = (code: string): string => secrets.hash(hostKeys.get(code) ?? '');
  const teachersWrites = classes.map(({ code }, place) =>
    encode(teacherKeys.class(code), { hostKeyHash: hashOf(code), addedAt: Date.now() - place }),
  );
  for (const shelf of SHELVES) {
    const onShelf = items.filter((one) => one.shelf === shelf).map(({ id, item }): [string, object] => [id, item]);
    teachersWrites.push(...((await teacher?.writesToAdd(shelf, onShelf)) ?? []));
  }
  await teacher?.checkSpaceFor(teachersWrites);
  const created: string[] = [];
  try {
    for (const { code, writes } of classes) {
      if (!(await store.createClass(code, []))) throw new Refusal('unavailable', 'busy.server');
      created.push(code);
      for (const batch of batchesOf([...writes.values()].filter(({ key }) => key !== keys.room(code)))) {
        await store.write(firstLease(code), batch);
        await setImmediate();
      }
    }
    // A class cannot be opened until it has its room, so none is seen half written.
    for (const { code, writes } of classes) {
      const owner = teacher ? [encode(keys.teacher, teacher.id)] : [];
      await store.write(firstLease(code), [
        writes.get(keys.room(code)) as Write,
        encode(keys.hostKeyHash, hashOf(code)),
        ...owner,
      ]);
    }
    await teacher?.put(teachersWrites);
  } catch (error) {
    for (const code of created) await store.deleteClass(firstLease(code)).catch(() => undefined);
    throw error;
  }
  return hostKeys;
}

function* batchesOf(writes: readonly Write[]): Generator<Write[]> {
  let batch: Write[] = [];
  let bytes = 0;
  for (const write of writes) {
    bytes += write.value?.length ?? 0;
    if (batch.push(write) < BATCH.records && bytes < BATCH.bytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
