import { useEffect } from 'preact/hooks';
import { recall, remember, storageBlocked } from '../../connection/memory.ts';
import { tell } from '../../controls/toasts.tsx';
import type { RoomClient } from '../room/room-client.ts';

export function storageWarning(host: boolean): string {
  return host
    ? 'This browser’s storage is blocked, so only this tab knows that you are the host. Keep your host link.'
    : 'This browser’s storage is blocked, so only this tab knows who you are. Keep it open.';
}

export const WHERE_THE_LINK_IS = 'Press the room’s code to find it.';

/** Tells a student once, and a host once for each of their rooms. */
export function useStorageWarning({ view, projector, classCode }: RoomClient): void {
  const { host } = view.value.you;
  useEffect(() => {
    const warned = host ? `warned ${classCode}` : 'warned';
    if (!storageBlocked || projector || recall(warned)) return;
    remember(warned, 'yes');
    tell(host ? `${storageWarning(true)} ${WHERE_THE_LINK_IS}` : storageWarning(false));
  }, [host]);
}
