import { publishClass } from '../delivery/views.ts';
import { keys } from '../storage/records.ts';
import type { Context } from './classroom.ts';

/**
 * To be called in the class's queue before a sender's key is believed, since `wildlife host` replaces the key in the
 * store while the server runs. Holders of the old one are told.
 */
export async function refreshHostKey({ classroom, sender }: Context): Promise<void> {
  const { state } = classroom;
  if (sender.keyHash === undefined) return;
  const before = state.get(keys.hostKeyHash);
  await state.refresh(keys.hostKeyHash);
  if (state.get(keys.hostKeyHash) !== before) publishClass(classroom);
}
