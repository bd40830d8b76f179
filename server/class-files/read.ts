// Reads a class file line by line, and checks all of it. It writes nothing.

import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { canonicalCode, classOf, MAIN, newClassCode } from '../../shared/protocol/codes.ts';
import type { Shelf } from '../../shared/protocol/teacher.ts';
import { Refusal } from '../../shared/refusal.ts';
import { MOST_RECORDS, type Storage, tooMuchForTeacher } from '../teachers/teacher.ts';
import { HEADER, type Line, lineSchema } from './format.ts';
import { IncomingClass } from './incoming-class.ts';

/** No record is as long or as deeply nested as this. */
const LONGEST_LINE = 3_000_000;
const DEEPEST = 30;

export const NOT_A_CLASS_FILE = new Refusal('bad-request', 'classFile.notOne');
const DAMAGED = new Refusal('bad-request', 'classFile.damaged');

export interface Contents {
  /** Whether the file is all that a teacher has, and not just one class. */
  isTeachers: boolean;
  classes: IncomingClass[];
  itemBytes: number;
  items: { shelf: Shelf; id: string; item: object }[];
}

/** Reads and checks a whole file. `hold` is told of each part that is unpacked, and may refuse it. */
export async function readContents(
  storage: Storage,
  file: AsyncIterable<Uint8Array>,
  hold: (bytes: number) => void,
  beforeEachClass?: () => Promise<void>,
): Promise<Contents> {
  const contents: Contents = { isTeachers: false, classes: [], itemBytes: 0, items: [] };
  let open: IncomingClass | undefined;
  let hasHeader = false;
  for await (const text of linesOf(file, hold)) {
    if (!hasHeader) {
      checkHeader(text);
      hasHeader = true;
      continue;
    }
    const line = parseLine(text, open);
    if ('key' in line) {
      if (!open) throw DAMAGED;
      await open.add(line.key, line.version, line.record, text.length).catch(asDamage);
      continue;
    }
    if ('teacher' in line) {
      contents.isTeachers = true;
      continue;
    }
    await open?.finish().catch(asDamage);
    open = undefined;
    checkTeacherLimits(storage, contents, 'shelf' in line ? text.length : 0);
    if ('shelf' in line) contents.items.push(line);
    else {
      await beforeEachClass?.();
      open = new IncomingClass(storage, line.class, await codeFor(storage, line.class, contents));
      contents.classes.push(open);
    }
  }
  if (!hasHeader) throw NOT_A_CLASS_FILE;
  await open?.finish().catch(asDamage);
  return contents;
}

async function* linesOf(file: AsyncIterable<Uint8Array>, hold: (bytes: number) => void): AsyncGenerator<string> {
  const text = pipeline(file, createGunzip(), () => undefined).setEncoding('utf8');
  let rest = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      hold(Buffer.byteLength(chunk));
      const [first = '', ...others] = chunk.split('\n');
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? '';
      if (rest.length > LONGEST_LINE) throw DAMAGED;
      yield* lines;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw (error as Error).message === 'incorrect header check' ? NOT_A_CLASS_FILE : DAMAGED;
  }
  if (rest) throw DAMAGED;
}

/** Counts one more class or item, and refuses a file at once if no teacher could hold it all. */
function checkTeacherLimits({ limits }: Storage, contents: Contents, bytes: number): void {
  contents.itemBytes += bytes;
  if (contents.classes.length + contents.items.length >= MOST_RECORDS || contents.itemBytes > limits.bytesPerTeacher)
    throw tooMuchForTeacher(limits);
}

/** An upgrade may throw anything if a record is not what its key says. */
function asDamage(error: unknown): never {
  throw error instanceof Refusal ? error : DAMAGED;
}

function parseLine(text: string, open: IncomingClass | undefined): Line {
  try {
    const json: unknown = JSON.parse(text);
    if (isDeeperThan(json, DEEPEST)) throw DAMAGED;
    const line = lineSchema.parse(json);
    const isRecoded = open && open.code !== open.was && 'key' in line;
    return isRecoded ? JSON.parse(text, (field, value) => open.recode(field, value)) : line;
  } catch {
    throw DAMAGED;
  }
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

function checkHeader(text: string): void {
  if (!text.startsWith(`{"format":"${HEADER.format}"`)) throw NOT_A_CLASS_FILE;
  if (text !== JSON.stringify(HEADER)) throw new Refusal('outdated', 'classFile.newer');
}

/** Returns the class's own code if it is free here, and otherwise a new one. Every server has its own `main`. */
async function codeFor({ store, secrets }: Storage, wanted: string, { classes }: Contents): Promise<string> {
  if (canonicalCode(wanted) !== wanted || classOf(wanted) !== wanted) throw DAMAGED;
  for (let code = wanted; ; code = newClassCode(secrets.randomBelow)) {
    const isTaken = code === MAIN || classes.some((other) => other.code === code) || (await store.claimOn(code));
    if (!isTaken) return code;
  }
}
