import { useEffect } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { recall, remember, storageBlocked } from '../../connection/memory.ts';
import { ALONE } from '../../connection/paths.ts';
import { tell } from '../../controls/toasts.tsx';
import type { RoomClient } from '../room/room-client.ts';

export function storageWarning(host: boolean): string {
  return host ? t('rooms.storageBlockedForHost') : t('rooms.storageBlocked');
}

export const WHERE_THE_LINK_IS = t('rooms.pressRoomCode');

/** Tells a student once, and a host once for each of their rooms. */
export function useStorageWarning({ view, projector, classCode }: RoomClient): void {
  const { host } = view.value.you;
  useEffect(() => {
    const warned = host ? `warned ${classCode}` : 'warned';
    if (!storageBlocked || ALONE || projector || recall(warned)) return;
    remember(warned, 'yes');
    tell(host ? `${storageWarning(true)} ${WHERE_THE_LINK_IS}` : storageWarning(false));
  }, [host]);
}
