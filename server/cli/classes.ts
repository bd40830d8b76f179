// The operator's commands for classes and teachers: `rooms`, `delete`, `export`, `import` and `teacher`.

import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { limitsWith } from '../../shared/engine/core/limits.ts';
import { pendingUpgrade } from '../../shared/engine/storage/class-upgrades.ts';
import { keys, under } from '../../shared/engine/storage/records.ts';
import {
  partitionOf,
  readStored,
  TEACHER_PARTITION,
  teacherKeys,
} from '../../shared/engine/storage/teacher-records.ts';
import { MODELS } from '../../shared/models/index.ts';
import { teacherLink } from '../../shared/protocol/teacher.ts';
import { quoted } from '../../shared/text/wording.ts';
import { exportFile } from '../class-files/export.ts';
import { ImportBudget, importFile } from '../class-files/import.ts';
import { DELETION_CHECK_MS } from '../deletions.ts';
import { OperatorError } from '../operator-error.ts';
import { systemSecrets } from '../secrets.ts';
import type { StoreLocation } from '../store/open.ts';
import type { SqlStore } from '../store/sql-store.ts';
import { newTeacherKey, type Storage, Teacher } from '../teachers/teacher.ts';
import { pairs } from './arguments.ts';
import { addressOf, checkNewFile, claimOnClass, withStore, writeWhole } from './operator.ts';

function storageOf(store: SqlStore, limit?: string[]): Storage {
  return { store, secrets: systemSecrets, models: MODELS, limits: limitsWith(pairs('--limit', limit)) };
}

/** Prints rows in aligned columns. Users' text is printed without any control characters. */
function printTable(rows: string[][]): void {
  const clean = rows.map((row) => row.map((cell) => cell.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')));
  const widths = (clean[0] ?? []).map((_, column) =>
    clean.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  for (const row of clean)
    process.stdout.write(
      `${row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd()}\n`,
    );
}

const asDate = (time: number): string => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

export function rooms(location: StoreLocation): Promise<void> {
  return withStore(location, async (store) => {
    const rows = [['code', 'name', 'students', 'last used', 'size']];
    for (const { code, usedAt } of await store.listPartitions('classes')) {
      const name = (await readStored(store, code, keys.class))?.name ?? '';
      const size = `${((await store.measure(code, under(''))).bytes / 1_000_000).toFixed(2)} MB`;
      rows.push([code, name, String(await countStudents(store, code)), asDate(usedAt), size]);
    }
    printTable(rows);
  });
}

/** Counts a class's students, including those that it will have once it is opened and upgraded. */
async function countStudents(store: SqlStore, code: string): Promise<number> {
  const upgraded = [...(await pendingUpgrade(store, code, () => '')).keys()].filter((key) =>
    key.startsWith(keys.student('')),
  );
  return upgraded.length + (await store.measure(code, under(keys.student('')))).records;
}

export function deleteClass(typed: string, options: StoreLocation & { yes?: boolean }): Promise<void> {
  return withStore(options, async (store) => {
    const claim = await claimOnClass(store, typed);
    const { classCode: code } = claim;
    if (typed.includes('-'))
      throw new OperatorError('bad-parameter', `That is a team of class ${code}. Give the class's own code.`);
    if (!options.yes)
      throw new OperatorError(
        'bad-parameter',
        `This would erase ${code} and its students' work for good. Add --yes to do that.`,
      );
    await store.markDeleted(claim);
    // The code stays taken until a running server has let go of the class, or it could write to one imported in its place.
    await setTimeout(1.5 * DELETION_CHECK_MS);
    await store.purgeDeleted();
    process.stderr.write(`Erased ${code}.\n`);
  });
}

export function exportClass(typed: string, file: string, location: StoreLocation): Promise<void> {
  checkNewFile(file);
  return withStore(location, async (store) => {
    const teacher = await teacherWithId(store, typed);
    const codes = teacher ? await teacher.classes() : [(await claimOnClass(store, typed)).classCode];
    await writeWhole(file, (partial) => pipeline(exportFile(store, codes, teacher), createWriteStream(partial)));
    process.stderr.write(`Wrote ${file}. It holds students' names, codes and answers, so keep it private.\n`);
  });
}

export async function importClasses(file: string, options: StoreLocation & { limit?: string[] }): Promise<void> {
  const handle = await open(file).catch((error: Error) => {
    throw new OperatorError('not-found', `Cannot read ${quoted(file, 200)}: ${error.message}.`);
  });
  const job = async (store: SqlStore): Promise<void> => {
    const storage = storageOf(store, options.limit);
    let teacherKey: string | undefined;
    const { report, hostKeys } = await importFile(storage, handle.createReadStream({ autoClose: false }), {
      size: (await handle.stat()).size,
      budget: new ImportBudget(storage.limits.importBytes),
      async teacher(needed) {
        teacherKey = needed ? newTeacherKey() : undefined;
        return teacherKey === undefined ? undefined : Teacher.findOrAdd(storage, teacherKey);
      },
    });
    const address = await addressOf(store);
    for (const { code, was } of report.classes) {
      if (was) process.stderr.write(`The code ${was} is taken here, so that class is now ${code}.\n`);
      process.stdout.write(`${address}/r/${code}#host=${hostKeys.get(code)}\n`);
    }
    if (teacherKey) process.stdout.write(`${teacherLink(address, teacherKey)}\n`);
    process.stderr.write('Whoever opens one of these links is a host, so keep them private.\n');
  };
  await withStore(options, job, true).finally(() => handle.close());
}

/** Prints a new link for a teacher, who is named by their id or by one of their classes. With neither, it lists them. */
export function teacher(typed: string | undefined, location: StoreLocation): Promise<void> {
  return withStore(location, async (store) => {
    if (typed === undefined) return listTeachers(store);
    const found = (await teacherWithId(store, typed)) ?? (await teacherOfClass(store, typed));
    const key = newTeacherKey(found.id);
    await found.replaceKey(key);
    process.stderr.write(
      'Whoever opens this link has all of that teacher’s classes. Their earlier link, and those classes’ host links, no longer work.\n',
    );
    process.stdout.write(`${teacherLink(await addressOf(store), key)}\n`);
  });
}

async function teacherWithId(store: SqlStore, id: string): Promise<Teacher | undefined> {
  const found = new Teacher(storageOf(store), id);
  return (await found.isActive()) ? found : undefined;
}

async function allTeachers(store: SqlStore): Promise<Teacher[]> {
  const partitions = await store.listPartitions('teachers');
  const found = await Promise.all(
    partitions.map(({ code }) => teacherWithId(store, code.slice(TEACHER_PARTITION.length))),
  );
  return found.filter((one) => one !== undefined);
}

async function teacherOfClass(store: SqlStore, typed: string): Promise<Teacher> {
  const { classCode: code } = await claimOnClass(store, typed);
  const own = await teacherWithId(store, (await readStored(store, code, keys.teacher)) ?? '');
  if (own) return own;
  const hosts: Teacher[] = [];
  for (const one of await allTeachers(store)) if ((await one.classes()).includes(code)) hosts.push(one);
  if (hosts.length === 1 && hosts[0]) return hosts[0];
  const advice =
    hosts.length > 1
      ? `Give one of their ids: ${hosts.map(({ id }) => id).join(', ')}.`
      : `Run "wildlife host ${code}" instead.`;
  throw new OperatorError(
    'not-found',
    `${code} has ${hosts.length > 1 ? 'several teachers' : 'no teacher'}. ${advice}`,
  );
}

async function listTeachers(store: SqlStore): Promise<void> {
  const rows = [['id', 'lessons', 'worlds', 'classes']];
  for (const one of await allTeachers(store)) {
    const count = async (shelf: string): Promise<string> =>
      String((await store.measure(partitionOf(one.id), under(teacherKeys.item(shelf, '')))).records);
    rows.push([one.id, await count('lessons'), await count('worlds'), (await one.classes()).join(' ')]);
  }
  printTable(rows);
}
