import screen from 'icon:lucide/presentation';
import type { VNode } from 'preact';
import { MAIN } from '../../../shared/protocol/codes.ts';
import { t } from '../../../shared/text/message.ts';
import { roomPath } from '../../connection/paths.ts';
import { CopyLink } from '../../controls/copy-link.tsx';
import { Section } from '../../controls/fields.tsx';
import { Icon } from '../../controls/icon.tsx';
import { Qr } from '../../controls/qr.tsx';
import { LanguageMenu } from '../language/language.tsx';
import { useRoom } from '../room/room-client.ts';
import { DownloadCopy } from '../single-file/copy.tsx';
import { hasTeachersThings } from '../teacher/teacher-state.ts';
import { ToTeacherPage } from '../teacher/to-teacher-page.tsx';
import { JoinForm } from './join-form.tsx';
import { NewRoomButton } from './new-room.tsx';
import { RoomName } from './room-name.tsx';
import { ThisDevice } from './this-device.tsx';

export function RoomDialog({ purpose }: { purpose: 'invite' | 'join' }): VNode {
  const room = useRoom();
  const { code } = room;
  const { address, classroom, you } = room.view.value;
  const url = `${address}/r/${code}`;
  return (
    <>
      {purpose === 'join' ? (
        <JoinForm focused={!hasTeachersThings()} />
      ) : classroom.closed ? (
        <p>{t('rooms.closedToNewcomersWithCode', { code })}</p>
      ) : (
        <div class="stack invite">
          <Qr url={url} label={t('common.roomQrCode')} />
          <p class="big-code" translate={false}>
            {code}
          </p>
          <CopyLink url={url} label={t('rooms.thisRoomAddress')} />
        </div>
      )}
      {you.host && purpose === 'invite' && (
        <Section title={t('common.roomName')}>
          <RoomName />
        </Section>
      )}
      {(you.host || room.code === MAIN || hasTeachersThings()) && (
        <Section title={t('teacher.forTeachers')}>
          <ToTeacherPage />
        </Section>
      )}
      <Section title={t('rooms.goSomewhereElse')}>
        {purpose === 'invite' && <JoinForm />}
        <div class="row">
          <NewRoomButton />
          <a class="button" href={roomPath(code, true)}>
            <Icon src={screen} />
            <span>{t('rooms.projectorView')}</span>
          </a>
        </div>
      </Section>
      <Section title={t('singleFile.withoutAServer')}>
        <p class="hint">{t('singleFile.description')}</p>
        <div class="row">
          <DownloadCopy />
        </div>
      </Section>
      <Section title={t('language.title')}>
        <LanguageMenu />
      </Section>
      <ThisDevice />
    </>
  );
}
