import type { VNode } from 'preact';
import { counted } from '../../../shared/text/wording.ts';
import { Qr } from '../../controls/qr.tsx';
import { useRoom } from '../room/room-client.ts';
/** How to join, for the projector. A closed room invites nobody. */
export function Invitation({ large }: { large: boolean }): VNode {
  const { code, view } = useRoom();
  const { people, address, classroom } = view.value;
  const here = `${counted(people.length, 'person', 'people')} here`;
  if (classroom.closed) return <p class="card invitation">{here}. The room is closed to newcomers.</p>;
  return (
    <section class="card invitation" data-large={large} aria-label="How to join">
      <Qr url={`${address}/r/${code}`} label="A QR code of this room’s address" />
      <div>
        <p>
          Scan, or go to <b translate={false}>{address.replace(/^https?:\/\//, '')}</b> and join
        </p>
        <p class="big-code" translate={false} data-testid="room-code" style={{ '--letters': code.length }}>
          {code}
        </p>
        <p>{here}</p>
      </div>
    </section>
  );
}
