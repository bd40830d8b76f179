// Writes a class file. It reads the store directly, so it can run beside a server, and on any server of a cluster.

import { pipeline } from 'node:stream';
import { createGzip, type Gzip } from 'node:zlib';
import { dequal } from 'dequal/lite';
import { COUNTERS } from '../../shared/engine/features/lessons/records.ts';
import { PROJECTION } from '../../shared/engine/features/projector/records.ts';
import { undoKey } from '../../shared/engine/features/undo/records.ts';
import { decode } from '../../shared/engine/storage/encoding.ts';
import { type Key, keys, STATE, under } from '../../shared/engine/storage/records.ts';
import type { Entry, Store } from '../../shared/engine/storage/store.ts';
import { readStored } from '../../shared/engine/storage/teacher-records.ts';
import { currentVersion } from '../../shared/engine/storage/upgrades.ts';
import { SHELVES } from '../../shared/protocol/teacher.ts';
import { Refusal } from '../../shared/refusal.ts';
import { pagesOf } from '../store/pages-of.ts';
import type { Teacher } from '../teachers/teacher.ts';
import { HEADER, type Line } from './format.ts';

/** These records refer to those under `STATE`, so they are read first: whatever they name is then there. */
const READ_BEFORE_STATE = ['assignment/', 'drafts/', 'attendance/', 'participant/'];
/** These are referred to, so they are read last. Checkpoints and counts are left out, since a replay rebuilds them. */
const READ_AFTER_STATE = ['start/', 'change/', 'attachment/', 'link/'];

/** A file holds no key to the class that it came from. It also leaves out the undo history and the projector's state. */
const isLeftOut = (key: string): boolean =>
  [keys.hostKeyHash, keys.teacher, keys.firstTeacher, PROJECTION].includes(key) || key.startsWith(undoKey(''));

/** Returns a file of these classes and, if a teacher is given, of their lessons and worlds. */
export function exportFile(store: Store, codes: readonly string[], teacher?: Teacher): Gzip {
  async function* text(): AsyncGenerator<string> {
    yield `${JSON.stringify(HEADER)}\n`;
    for await (const line of linesOf(store, codes, teacher)) yield `${JSON.stringify(line)}\n`;
  }
  // A failure destroys the stream that is returned, so its reader hears of it.
  return pipeline(text, createGzip(), () => undefined);
}

async function* linesOf(store: Store, codes: readonly string[], teacher?: Teacher): AsyncGenerator<Line> {
  if (teacher) yield { teacher: true };
  for (const code of codes) {
    yield { class: code };
    for await (const entry of entriesOf(store, code)) {
      const { key } = entry;
      const record = isLeftOut(key) ? undefined : decode(entry);
      if (record !== undefined) yield { key, version: currentVersion(key), record };
    }
  }
  for (const shelf of SHELVES)
    for (const [id, item] of (await teacher?.shelf(shelf)) ?? []) yield { shelf, id, item: { ...item } };
}

async function* entriesOf(store: Store, code: string): AsyncGenerator<Entry> {
  // A new assignment, a merge or an erasure meanwhile would leave the records that were read first out of date.
  const watched: Key<unknown>[] = [COUNTERS, keys.retiredIds];
  const before = await Promise.all(watched.map((key) => readStored(store, code, key)));
  for (const prefix of READ_BEFORE_STATE) yield* pagesOf(store, code, under(prefix));
  // One query sees one moment, so these records agree with each other even while the class is being taught.
  const state = await store.read(code, under(STATE));
  const now = watched.map((wanted) => state.find(({ key }) => key === wanted)).map((entry) => entry && decode(entry));
  if (state.length === 0 || !dequal(before, now)) throw new Refusal('unavailable', 'classFile.changed', { code });
  yield* state;
  for (const prefix of READ_AFTER_STATE) yield* pagesOf(store, code, under(prefix));
}
