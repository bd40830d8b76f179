// When a write fails, nobody can know whether it went through. The class stops, says so, and reads itself back.
import { Refusal } from '../../refusal.ts';
import { publishClass } from '../delivery/views.ts';
import { keys } from '../storage/records.ts';
import { ClaimLost } from '../storage/store.ts';
import type { Classroom } from './classroom.ts';
import { RETRY_MS } from './room.ts';

export const outOfTouch = (): Refusal => new Refusal('store-failed', 'store.outOfTouch');

export function fail(classroom: Classroom, error: unknown): void {
  const { state } = classroom;
  const reason = error instanceof Refusal ? error : outOfTouch().causedBy(error);
  if (state.closed) return;
  if (reason instanceof ClaimLost) classroom.evict();
  else if (!state.failure) state.env.log.error({ room: state.code, err: reason.cause }, reason.message);
  state.failure = { reason, certain: false, retryAt: state.env.clock.now() + RETRY_MS / 2 };
  publishClass(classroom);
}

/**
 * To be called in the class's queue. Resolves if the class can be written to, having ended a failure if it could.
 * A write that frees space needs only to know what is stored, so it goes ahead while others still cannot.
 */
export async function checkWritable(classroom: Classroom, freesSpace = false): Promise<void> {
  const { state } = classroom;
  const { clock, store } = state.env;
  if (!state.failure && !state.lease.held()) fail(classroom, outOfTouch());
  const { failure } = state;
  if (!failure) return;
  if (!state.lease.held() || (!freesSpace && clock.now() < failure.retryAt)) throw failure.reason;
  try {
    if (!freesSpace) await store.check();
    if (/* guard: read-back-after-failure */ !failure.certain) await readBack(classroom, freesSpace);
    // A lease that lapsed meanwhile has put a new failure in this one's place.
    if (!freesSpace && state.failure === failure) state.failure = undefined;
    failure.certain = true;
  } catch (error) {
    fail(classroom, error);
    throw error;
  }
  publishClass(classroom);
}

async function readBack({ state, participants }: Classroom, useReserve: boolean): Promise<void> {
  // An empty write waits for the one that failed, should the database still be working on it.
  await state.env.store.write(state.lease, [], { useReserve });
  await state.load();
  for (const { id } of participants.people()) {
    const participant = await state.read(keys.participant(id));
    if (participant) participants.replace(participant);
  }
}
