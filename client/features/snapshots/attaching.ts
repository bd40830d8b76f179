import { signal } from '@preact/signals';
import { recallJson, remember } from '../../connection/memory.ts';
import type { RoomClient } from '../room/room-client.ts';

const storedAttachments = (): Record<string, number> => recallJson('attachments') ?? {};
const attachments = signal(storedAttachments());

/** The id of the snapshot that waits to go with an answer, and the way to choose another. */
export function attachmentFor(
  { classCode }: RoomClient,
  id: number,
): [number | undefined, (chosen: number | undefined) => void] {
  const key = `${classCode} ${id}`;
  const choose = (chosen: number | undefined): void => {
    const { [key]: _, ...others } = storedAttachments();
    attachments.value = chosen === undefined ? others : { ...others, [key]: chosen };
    remember('attachments', JSON.stringify(attachments.value));
  };
  return [attachments.value[key], choose];
}
