import key from 'icon:lucide/key-round';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../shared/text/wording.ts';
import { hostKey, hostLink, setHostKey } from '../../connection/identity.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { CopyLink } from '../../controls/copy-link.tsx';
import { Switch } from '../../controls/fields.tsx';
import { Qr } from '../../controls/qr.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { RoomName } from '../rooms/room-name.tsx';

export function HostControls(): VNode {
  const room = useRoom();
  const { controls, classroom, address } = room.view.value;
  const [shownKey, showKey] = useState<string | undefined>(undefined);
  const link = hostLink(address, room.code, shownKey ?? '');
  const replaceKey = async (): Promise<void> => {
    const answer = await room.send({ type: 'newHostKey' });
    if (!answer.ok) return;
    setHostKey(room.code, answer.hostKey);
    showKey(answer.hostKey);
  };
  return (
    <Allowed to="policy">
      <h3>Room name</h3>
      <RoomName />
      <div>
        <Switch on={controls.locked} onChange={(locked) => room.send({ type: 'lock', locked })}>
          Only the host can steer
        </Switch>
        <Switch
          on={classroom.generatedNames}
          onChange={(generatedNames) => room.send({ type: 'policy', generatedNames })}
        >
          Generated names only
        </Switch>
        <Switch on={classroom.closed} onChange={(closed) => room.send({ type: 'policy', closed })}>
          Closed to newcomers
        </Switch>
      </div>
      <div class="row">
        {classroom.removed > 0 && (
          <Button onClick={() => room.send({ type: 'readmit' })}>
            Let {counted(classroom.removed, 'removed person', 'removed people')} back in
          </Button>
        )}
        {shownKey ? (
          <Button icon={key} onClick={() => showKey(undefined)}>
            Hide the host link
          </Button>
        ) : (
          <ConfirmButton
            icon={key}
            question="Anyone who sees this link can become the host. Is this screen private?"
            onClick={() => showKey(hostKey(room.code))}
          >
            Host from another device
          </ConfirmButton>
        )}
        {!room.inTeam && (
          <ConfirmButton
            icon={trash}
            question="Delete this room, with its runs, teams and names, for good?"
            onClick={() => room.send({ type: 'deleteRoom' })}
          >
            Delete room
          </ConfirmButton>
        )}
      </div>
      {shownKey && (
        <div class="stack">
          <Qr url={link} label="A QR code of the private host link" />
          <CopyLink url={link} label="The private host link" />
          <Button onClick={replaceKey}>Replace the link, and sign other host devices out</Button>
        </div>
      )}
    </Allowed>
  );
}
