// A teacher's records are one more partition of the store, beside the classes. It has no lease, because each write
// replaces whole records and any server may make it.

import { TEACHER_ID_LENGTH, TEACHER_KEY } from '../../protocol/teacher.ts';
import type { Environment } from '../core/environment.ts';
import { decode } from './encoding.ts';
import { type Key, only } from './records.ts';
import type { Store } from './store.ts';

/** No class's code begins like this. */
export const TEACHER_PARTITION = 'teacher:';

export const partitionOf = (teacherId: string): string => TEACHER_PARTITION + teacherId;

/** Returns the id with which a teacher's key begins. The id stays the same when the key is replaced. */
export function teacherIdOf(key: string | undefined): string | undefined {
  return key !== undefined && TEACHER_KEY.test(key) ? key.slice(0, TEACHER_ID_LENGTH) : undefined;
}

export const teacherKeys = {
  /** The hash is empty once another teacher has taken this one in. */
  secret: 'secret' as Key<{ keyHash: string }>,
  /** The hash of the key whose link the teacher last saved. */
  savedKeyHash: 'saved' as Key<string>,
  /** A class that the teacher has, with the hash of the host key that they showed. */
  class: (code: string): Key<{ hostKeyHash: string; addedAt: number }> => `class/${code}`,
  /** A lesson or a world. It may be half written, so the server keeps it without reading it. */
  item: (shelf: string, id: string): Key<object> => `${shelf}/${id}`,
};

/** Reads one record straight from the store, so that no class is taken from the server or tab that has it. */
export async function readStored<T>(store: Store, partition: string, key: Key<T>): Promise<T | undefined> {
  const [entry] = await store.read(partition, only(key));
  return entry && (decode(entry) as T | undefined);
}

/** Returns the id of the teacher whose present key this is, if it is anyone's. */
export async function findTeacher(
  { store, secrets }: Pick<Environment, 'store' | 'secrets'>,
  key: string,
): Promise<string | undefined> {
  const id = teacherIdOf(key);
  const secret = id === undefined ? undefined : await readStored(store, partitionOf(id), teacherKeys.secret);
  return secret?.keyHash === secrets.hash(key) ? id : undefined;
}
