import { publishClass } from '../delivery/views.ts';
import { keys } from '../storage/records.ts';
import type { Context } from './classroom.ts';

/**
 * Reads the host key's hash again, since `wildlife host` can replace it while the server runs, and tells holders of the
 * old key. Call it in the class's queue before trusting a sender's key.
 */
export async function refreshHostKey({ classroom, sender }: Context): Promise<void> {
  const { state } = classroom;
  if (sender.keyHash === undefined) return;
  const before = state.get(keys.hostKeyHash);
  await state.refresh(keys.hostKeyHash);
  if (state.get(keys.hostKeyHash) !== before) publishClass(classroom);
}
