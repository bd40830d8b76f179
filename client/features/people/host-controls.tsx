import key from 'icon:lucide/key-round';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TEACHER_HEADER } from '../../../shared/protocol/teacher.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { hostKey, hostLink, setHostKey } from '../../connection/identity.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { CopyLink } from '../../controls/copy-link.tsx';
import { Switch } from '../../controls/fields.tsx';
import { Qr } from '../../controls/qr.tsx';
import { attempt, tell } from '../../controls/toasts.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { RoomName } from '../rooms/room-name.tsx';
import { adoptBrowser } from '../teacher/adoption.ts';

export function HostControls(): VNode {
  const room = useRoom();
  const { controls, classroom, address } = room.view.value;
  const [shownKey, showKey] = useState<string | undefined>(undefined);
  const link = hostLink(address, room.code, shownKey ?? '');
  const replaceKey = async (): Promise<void> => {
    const reply = await room.send({ type: 'newHostKey' });
    if (!reply.ok) return;
    setHostKey(room.code, reply.hostKey);
    showKey(reply.hostKey);
    await adoptBrowser().catch(() => undefined);
  };
  // A browser that came by the teacher's link has no host key of its own, or an old one, so it gets a new one.
  const showLink = async (): Promise<void> => {
    const held = await requestOfRoom(room.code, 'whoami', { headers: { [TEACHER_HEADER]: '' } }).then(
      async (response): Promise<boolean> => (await response.json()).host,
      (error: Refusal) => (error.code === 'closed' ? false : Promise.reject(error)),
    );
    if (held) showKey(hostKey(room.code));
    else {
      await replaceKey();
      tell(t('people.newHostLinkMade'));
    }
  };
  return (
    <Allowed to="policy">
      <h3>{t('common.roomName')}</h3>
      <RoomName />
      <div>
        <Switch on={controls.locked} onChange={(locked) => room.send({ type: 'lock', locked })}>
          {t('people.lockControls')}
        </Switch>
        <Switch
          on={classroom.generatedNames}
          onChange={(generatedNames) => room.send({ type: 'policy', generatedNames })}
        >
          {t('people.generatedNamesOnly')}
        </Switch>
        <Switch on={classroom.closed} onChange={(closed) => room.send({ type: 'policy', closed })}>
          {t('people.closedToNewcomers')}
        </Switch>
      </div>
      <div class="row">
        {classroom.removed > 0 && (
          <Button onClick={() => room.send({ type: 'readmit' })}>
            {t('people.readmitRemoved', { count: classroom.removed })}
          </Button>
        )}
        {shownKey ? (
          <Button icon={key} onClick={() => showKey(undefined)}>
            {t('people.hideHostLink')}
          </Button>
        ) : (
          <ConfirmButton icon={key} question={t('people.confirmShowHostLink')} onClick={() => attempt(showLink)}>
            {t('people.hostFromAnotherDevice')}
          </ConfirmButton>
        )}
        {!room.inTeam && (
          <ConfirmButton
            icon={trash}
            question={t('people.confirmDeleteRoom')}
            onClick={() => room.send({ type: 'deleteRoom' })}
          >
            {t('people.deleteRoom')}
          </ConfirmButton>
        )}
      </div>
      {shownKey && (
        <div class="stack">
          <Qr url={link} label={t('people.hostLinkQrCode')} />
          <CopyLink url={link} label={t('people.privateHostLink')} />
          <Button onClick={replaceKey}>{t('people.replaceHostLink')}</Button>
        </div>
      )}
    </Allowed>
  );
}
