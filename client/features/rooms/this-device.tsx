import key from 'icon:lucide/key-round';
import leave from 'icon:lucide/log-out';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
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
    'Leave this device? This browser will forget who you are, and whoever joins from it next will be a newcomer.',
    hosted.length > 0 &&
      (several
        ? `You will lose the ${hosted.length} rooms that you host, unless you have kept their host links.`
        : 'You will lose the room that you host, unless you have kept its host link.'),
    storageBlocked && 'Close every Wildlife tab afterwards, since each has its own memory.',
  ];
  return (
    <Section title="This device">
      {storageBlocked && <p>{storageWarning(hosted.length > 0)}</p>}
      {shown &&
        hosted.map(([code, hostKey]) => (
          <div key={code} class="stack">
            <b translate={false}>{code}</b>
            <CopyLink url={hostLink(address, code, hostKey)} label={`The private host link of ${code}`} />
          </div>
        ))}
      <div class="row leaving">
        {hosted.length > 0 && !shown && (
          <ConfirmButton
            icon={key}
            question="Anyone who sees a host link can become the host. Is this screen private?"
            onClick={() => setShown(true)}
          >
            {several ? 'Show my host links' : 'Show my host link'}
          </ConfirmButton>
        )}
        <ConfirmButton icon={leave} question={question.filter(Boolean).join(' ')} onClick={leaveDevice}>
          Leave this device
        </ConfirmButton>
      </div>
    </Section>
  );
}
