import key from 'icon:lucide/key-round';
import leave from 'icon:lucide/log-out';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { hostedRooms, hostLink } from '../../connection/identity.ts';
import { leaveDevice } from '../../connection/leaving.ts';
import { storageBlocked } from '../../connection/memory.ts';
import { ConfirmButton } from '../../controls/button.tsx';
import { CopyLink } from '../../controls/copy-link.tsx';
import { Section } from '../../controls/fields.tsx';
import { useRoom } from '../room/room-client.ts';
import { storageWarning } from './storage-warning.ts';

/** What this browser remembers of its user, and the way to keep it or be rid of it. */
export function ThisDevice(): VNode {
  const { address } = useRoom().view.value;
  const [shown, setShown] = useState(false);
  const hosted = [...hostedRooms()].reverse();
  const several = hosted.length > 1;
  const question = [
    t('rooms.leaveDeviceBrowser'),
    hosted.length > 0 && (several ? t('rooms.loseCountRooms', { count: hosted.length }) : t('rooms.loseRoomHost')),
    storageBlocked && t('rooms.closeEveryWildlife'),
  ];
  return (
    <Section title={t('rooms.thisDevice')}>
      {storageBlocked && <p>{storageWarning(hosted.length > 0)}</p>}
      {shown &&
        hosted.map(([code, hostKey]) => (
          <div key={code} class="stack">
            <b translate={false}>{code}</b>
            <CopyLink url={hostLink(address, code, hostKey)} label={t('rooms.privateHostLink', { code })} />
          </div>
        ))}
      <div class="row leaving">
        {hosted.length > 0 && !shown && (
          <ConfirmButton icon={key} question={t('rooms.anyoneWhoSees')} onClick={() => setShown(true)}>
            {several ? t('rooms.showHostLinks') : t('rooms.showHostLink')}
          </ConfirmButton>
        )}
        <ConfirmButton icon={leave} question={question.filter(Boolean).join(' ')} onClick={leaveDevice}>
          {t('rooms.leaveThisDevice')}
        </ConfirmButton>
      </div>
    </Section>
  );
}
