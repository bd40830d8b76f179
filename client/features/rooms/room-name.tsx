import type { VNode } from 'preact';
import { LONGEST_ROOM_NAME } from '../../../shared/protocol/constants.ts';
import { t } from '../../../shared/text/message.ts';
import { useDraft } from '../../controls/draft.ts';
import { DraftInput, Fault } from '../../controls/fields.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';

export function RoomName(): VNode {
  const room = useRoom();
  const draft = useDraft(room.view.value.classroom.name ?? '', (name) => room.ask({ type: 'nameRoom', name }));
  return (
    <Allowed to="nameRoom">
      <DraftInput
        draft={draft}
        label={t('common.roomName')}
        placeholder={t('rooms.namePlaceholder')}
        maxLength={LONGEST_ROOM_NAME}
      />
      <Fault text={draft.fault} />
    </Allowed>
  );
}
