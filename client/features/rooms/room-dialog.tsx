import screen from 'icon:lucide/presentation';
import type { VNode } from 'preact';
import { roomPath } from '../../connection/paths.ts';
import { CopyLink } from '../../controls/copy-link.tsx';
import { Section } from '../../controls/fields.tsx';
import { Icon } from '../../controls/icon.tsx';
import { Qr } from '../../controls/qr.tsx';
import { useRoom } from '../room/room-client.ts';
import { HostedRooms, otherRooms } from './hosted-rooms.tsx';
import { JoinForm } from './message.tsx';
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
        <JoinForm focused={otherRooms(room).length === 0} />
      ) : classroom.closed ? (
        <p>This room is closed to newcomers. Its code is {code}.</p>
      ) : (
        <div class="stack invite">
          <Qr url={url} label="A QR code of this room’s address" />
          <p class="big-code" translate={false}>
            {code}
          </p>
          <CopyLink url={url} label="This room’s address" />
        </div>
      )}
      {you.host && purpose === 'invite' && (
        <Section title="Room name">
          <RoomName />
        </Section>
      )}
      {otherRooms(room).length > 0 && (
        <Section title="Your rooms">
          <HostedRooms />
        </Section>
      )}
      <Section title="Go somewhere else">
        {purpose === 'invite' && <JoinForm />}
        <div class="row">
          <NewRoomButton />
          <a class="button" href={roomPath(code, true)}>
            <Icon src={screen} />
            <span>Projector view</span>
          </a>
        </div>
      </Section>
      <ThisDevice />
    </>
  );
}
