// When a write fails, nobody can know whether it went through. The class stops, tells its screens, and later reloads
// its records from the store.
import { Refusal } from '../../refusal.ts';
import { publishClass } from '../delivery/views.ts';
import { keys } from '../storage/records.ts';
import { LeaseLost, storeUnavailable } from '../storage/store.ts';
import type { Classroom } from './classroom.ts';
import { RETRY_MS } from './room.ts';

export function fail(classroom: Classroom, error: unknown): void {
  const { state } = classroom;
  const reason = error instanceof Refusal ? error : storeUnavailable().causedBy(error);
  if (state.closed) return;
  if (reason instanceof LeaseLost) classroom.evict();
  else if (!state.failure) state.env.log.error({ room: state.code, err: reason.cause }, reason.message);
  state.failure = { reason, certain: false, retryAt: state.env.clock.now() + RETRY_MS / 2 };
  publishClass(classroom);
}

/**
 * Resolves if the class can be written to, first recovering from a failure if it can. Call it in the class's queue. A
 * write that frees space only needs to know what is stored, so it may go ahead while others still cannot.
 */
export async function checkWritable(classroom: Classroom, freesSpace = false): Promise<void> {
  const { state } = classroom;
  const { clock, store } = state.env;
  if (!state.failure && !state.lease.held()) fail(classroom, storeUnavailable());
  const { failure } = state;
  if (!failure) return;
  if (!state.lease.held() || (!freesSpace && clock.now() < failure.retryAt)) throw failure.reason;
  try {
    if (!freesSpace) await store.check();
    if (/* guard: read-back-after-failure */ !failure.certain) await readBack(classroom, freesSpace);
    // If the lease lapsed meanwhile, a new failure has replaced this one and must stay.
    if (!freesSpace && state.failure === failure) state.failure = undefined;
    failure.certain = true;
  } catch (error) {
    fail(classroom, error);
    throw error;
  }
  publishClass(classroom);
}

async function readBack({ state, participants }: Classroom, useReserve: boolean): Promise<void> {
  // This empty write waits behind the failed one, in case the database is still working on that.
  await state.env.store.write(state.lease, [], { useReserve });
  await state.load();
  for (const { id } of participants.people()) {
    const participant = await state.read(keys.participant(id));
    if (participant && !participant.gone) participants.replace(participant);
  }
}
