import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAIN } from '../../../shared/protocol/codes.ts';
import type { SavedWork } from '../../../shared/protocol/saved-work.ts';
import { translated } from '../../../shared/text/language.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { navigate } from '../../connection/navigation.ts';
import { roomPath } from '../../connection/paths.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { describeDate } from '../../controls/locale.ts';
import { attempt } from '../../controls/toasts.tsx';
import { showTool } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { saveRunFile } from '../runs/run-sharing.tsx';
import { refreshSavedWork, savedWork } from './saved-work.ts';

/** Lists the single file's rooms: free play, each lesson that was begun, and each run that was opened. */
export function YourWork(): VNode {
  const { kept, rooms } = savedWork.value;
  const { trouble } = useRoom().view.value.status;
  const warning = kept ? trouble?.kind === 'store' && inWords(trouble) : t('singleFile.storageBlockedDetails');
  return (
    <div class="stack">
      <ul class="list">
        {rooms.map((room) => (
          <Saved key={room.code} {...room} />
        ))}
      </ul>
      {rooms.length > 0 && <p class={warning ? 'storage-warning' : 'hint'}>{warning || t('singleFile.savedNote')}</p>}
    </div>
  );
}

function Saved({ code, name: given, lesson, startedAt }: SavedWork['rooms'][number]): VNode {
  const room = useRoom();
  const isOpen = code === room.classCode;
  const name = code === MAIN ? t('singleFile.freePlay') : translated(given ?? '') || t('singleFile.openedFile');
  const remove = async (): Promise<void> => {
    if (isOpen) navigate(roomPath(MAIN), 'replace');
    await request(`/api/rooms/${code}`, { method: 'DELETE' });
    await refreshSavedWork();
  };
  return (
    <li>
      <p class="grow">
        <b dir="auto">{name}</b> {isOpen && <span class="badge">{t('common.openNow')}</span>}
        {code !== MAIN && (
          <small>
            {[lesson && t('screens.lesson'), startedAt && describeDate(startedAt)].filter(Boolean).join(' · ')}
          </small>
        )}
      </p>
      {!isOpen && (
        <Button label={t('common.openNamed', { name })} onClick={() => navigate(roomPath(code))}>
          {t('lessons.open')}
        </Button>
      )}
      {code !== MAIN && (
        <ConfirmButton
          icon={trash}
          label={t('common.deleteNamed', { name })}
          question={t('singleFile.confirmDeleteWork', { name })}
          onClick={() => attempt(remove)}
        />
      )}
    </li>
  );
}

/** Offers what is worth saving from this room: a lesson's report, or else its run. */
export function KeepACopy(): VNode {
  const room = useRoom();
  const keep = (): unknown => (room.view.value.lesson ? showTool('work') : saveRunFile(room, room.run.value.id));
  return <Button onClick={keep}>{t('files.download')}</Button>;
}

/** Loads the list of saved work. If nothing can be saved, the browser asks before leaving a page with work on it. */
export function useSavedWork(): void {
  const { view } = useRoom();
  useEffect(() => void attempt(refreshSavedWork), []);
  const { kept, rooms } = savedWork.value;
  const atRisk = !kept && (rooms.length > 1 || view.value.feed.length > 0);
  useEffect(() => {
    if (!atRisk) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [atRisk]);
}
