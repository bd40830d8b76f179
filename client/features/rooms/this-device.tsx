import key from 'icon:lucide/key-round';
import leave from 'icon:lucide/log-out';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { Collection } from '../../connection/collection.ts';
import { hostedRooms, hostLink } from '../../connection/identity.ts';
import { LESSONS_KEY, leaveDevice } from '../../connection/leaving.ts';
import { needsThisTab } from '../../connection/memory.ts';
import { ConfirmButton } from '../../controls/button.tsx';
import { CopyLink } from '../../controls/copy-link.tsx';
import { Section } from '../../controls/fields.tsx';
import { readMemory } from '../../controls/remembered.ts';
import { useRoom } from '../room/room-client.ts';
import { storageWarning } from './storage-warning.ts';

const lessons = new Collection<{ lesson: unknown }>(LESSONS_KEY);

/** Leaves this device. The lessons stay, but not the codes of the rooms that they were taught in. */
function leaveKeepingLessons(): void {
  for (const [id, { lesson }] of Object.entries(lessons.items())) lessons.set(id, { lesson });
  leaveDevice();
}

/** Shows what this browser remembers of its user, with ways to keep it or erase it. */
export function ThisDevice(): VNode {
  const room = useRoom();
  const { address } = room.view.value;
  const warning = storageWarning(room);
  const lessonIds = Object.keys(lessons.items());
  const unstored = lessonIds.filter((id) => lessons.isOnlyInTab(id)).length;
  const stored = lessonIds.length - unstored;
  const [shown, setShown] = useState(false);
  const hosted = [...readMemory(hostedRooms)].reverse();
  const several = hosted.length > 1;
  const question = [
    t('rooms.confirmLeaveDevice'),
    t('rooms.leavingErasesWork'),
    hosted.length > 0 &&
      (several ? t('rooms.leavingLosesRooms', { count: hosted.length }) : t('rooms.leavingLosesRoom')),
    stored > 0 && t('rooms.leavingKeepsLessons', { count: stored }),
    unstored > 0 && t('rooms.leavingUnstoredLessons', { count: unstored }),
    needsThisTab() && t('rooms.leavingCloseTabs'),
  ];
  return (
    <Section title={t('rooms.thisDevice')}>
      {warning && <p>{warning}</p>}
      {shown &&
        hosted.map(([code, hostKey]) => (
          <div key={code} class="stack">
            <b translate={false}>{code}</b>
            <CopyLink url={hostLink(address, code, hostKey)} label={t('rooms.privateHostLink', { code })} />
          </div>
        ))}
      <div class="row leaving">
        {hosted.length > 0 && !shown && (
          <ConfirmButton icon={key} question={t('rooms.confirmShowHostLinks')} onClick={() => setShown(true)}>
            {several ? t('rooms.showHostLinks') : t('rooms.showHostLink')}
          </ConfirmButton>
        )}
        <ConfirmButton icon={leave} question={question.filter(Boolean).join('\n\n')} onClick={leaveKeepingLessons}>
          {t('rooms.leaveThisDevice')}
        </ConfirmButton>
      </div>
    </Section>
  );
}
