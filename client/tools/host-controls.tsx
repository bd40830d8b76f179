import key from 'icon:lucide/key-round';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../shared/wording.ts';
import { hostKey, setHostKey } from '../connection/identity.ts';
import { Button, ConfirmButton } from '../controls/button.tsx';
import { CopyLink } from '../controls/copy-link.tsx';
import { Section, Switch } from '../controls/fields.tsx';
import { Qr } from '../controls/qr.tsx';
import { useVisit } from '../state/visit.ts';

export function HostControls(): VNode {
  const visit = useVisit();
  const { controls, classroom, address } = visit.view.value;
  const [shownKey, showKey] = useState<string | undefined>(undefined);
  const link = `${address}/r/${visit.classCode}#host=${shownKey}`;
  const replaceKey = async (): Promise<void> => {
    const answer = await visit.send({ type: 'newHostKey' });
    if (!answer.ok) return;
    setHostKey(visit.code, answer.hostKey);
    showKey(answer.hostKey);
  };
  return (
    <Section title="You are the host">
      <div>
        <Switch on={controls.locked} onChange={(locked) => visit.send({ type: 'lock', locked })}>
          Only the host can steer
        </Switch>
        <Switch
          on={classroom.generatedNames}
          onChange={(generatedNames) => visit.send({ type: 'policy', generatedNames })}
        >
          Generated names only
        </Switch>
        <Switch on={classroom.closed} onChange={(closed) => visit.send({ type: 'policy', closed })}>
          Closed to newcomers
        </Switch>
      </div>
      <div class="row">
        {classroom.removed > 0 && (
          <Button onClick={() => visit.send({ type: 'readmit' })}>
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
            onClick={() => showKey(hostKey(visit.code))}
          >
            Host from another device
          </ConfirmButton>
        )}
        {!visit.inTeam && (
          <ConfirmButton
            icon={trash}
            question="Delete this room, with its runs, teams and names, for good?"
            onClick={() => visit.send({ type: 'deleteRoom' })}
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
    </Section>
  );
}
