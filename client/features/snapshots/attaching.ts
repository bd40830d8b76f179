import { Collection } from '../../connection/collection.ts';
import { personal } from '../../connection/profile.ts';
import { readMemory } from '../../controls/remembered.ts';
import type { RoomClient } from '../room/room-client.ts';

const attachments = new Collection<number>(() => personal('attachments'));

/** Returns the id of the snapshot that waits to go with an answer, and a function to choose another. */
export function attachmentFor(
  { classCode }: RoomClient,
  id: number,
): [number | undefined, (chosen: number | undefined) => void] {
  const key = `${classCode} ${id}`;
  return [readMemory(() => attachments.items()[key]), (chosen) => attachments.set(key, chosen)];
}
