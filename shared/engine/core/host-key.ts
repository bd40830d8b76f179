import { publishClass } from '../delivery/views.ts';
import type { ClassState } from '../storage/class-state.ts';
import { keys } from '../storage/records.ts';
import { findTeacher, partitionOf, readStored, teacherKeys } from '../storage/teacher-records.ts';
import type { Context } from './classroom.ts';

/**
 * Reads the hashes of the sender's keys again, since a key can be replaced from outside this server, and tells holders
 * of an old key. Call it in the class's queue before trusting a sender's key.
 */
export async function refreshHostKey({ classroom, sender }: Context): Promise<void> {
  const { state, participants } = classroom;
  const { keyHash, teacherKey } = sender;
  if (keyHash === undefined && teacherKey === undefined) return;
  const before = state.get(keys.hostKeyHash);
  await state.refresh(keys.hostKeyHash);
  let changed = state.get(keys.hostKeyHash) !== before;
  if (teacherKey !== undefined) {
    const granted = await hostKeyHashFor(state, teacherKey);
    sender.keyHash = granted;
    for (const viewer of participants.viewers) {
      if (viewer.teacherKey !== teacherKey) continue;
      changed ||= granted !== (viewer === sender ? keyHash : viewer.keyHash);
      viewer.keyHash = granted;
    }
  }
  if (changed) publishClass(classroom);
}

/**
 * Returns the hash of the host key if a teacher's key stands for it. It always does for the class's own teacher. For
 * any other it does only until the host key that they showed is replaced.
 */
async function hostKeyHashFor(state: ClassState, teacherKey: string): Promise<string | undefined> {
  const { env, code } = state;
  const hash = state.get(keys.hostKeyHash);
  const id = hash && (await findTeacher(env, teacherKey));
  if (!id) return undefined;
  await state.refresh(keys.teacher);
  if (state.get(keys.teacher) === id) return hash;
  return (await readStored(env.store, partitionOf(id), teacherKeys.class(code)))?.hostKeyHash === hash
    ? hash
    : undefined;
}
