import { useEffect } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { isKeyOnlyInTab, TOKEN_KEY } from '../../connection/identity.ts';
import { isOnlyInTab, recall, remember, storageBlocked } from '../../connection/memory.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { readMemory } from '../../controls/remembered.ts';
import { tell } from '../../controls/toasts.tsx';
import type { RoomClient } from '../room/room-client.ts';

/** Returns a warning if only this tab knows who this person is, or that they are the host. */
export function storageWarning({ view, code }: RoomClient): string | undefined {
  if (view.value.you.host && readMemory(() => isKeyOnlyInTab(code)))
    return storageBlocked ? t('rooms.storageBlockedForHost') : t('rooms.storageFullForHost');
  if (!isOnlyInTab(TOKEN_KEY)) return undefined;
  return storageBlocked ? t('rooms.storageBlocked') : t('rooms.storageFull');
}

/** Shows the storage warning once to a student, and to a host once for each of their rooms. */
export function useStorageWarning(room: RoomClient): void {
  const warning = storageWarning(room);
  useEffect(() => {
    const { host } = room.view.value.you;
    const warned = host ? `warned ${room.classCode}` : 'warned';
    if (!warning || SINGLE_FILE || room.projector || recall(warned)) return;
    remember(warned, 'yes');
    tell(host ? `${warning} ${t('rooms.findHostLinkHint')}` : warning);
  }, [warning]);
}
