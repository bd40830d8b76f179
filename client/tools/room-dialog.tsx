import plus from 'icon:lucide/plus';
import screen from 'icon:lucide/presentation';
import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hostedRooms } from '../connection/identity.ts';
import { Button } from '../controls/button.tsx';
import { CopyLink } from '../controls/copy-link.tsx';
import { Section } from '../controls/fields.tsx';
import { Icon } from '../controls/icon.tsx';
import { Qr } from '../controls/qr.tsx';
import { JoinForm } from '../pages/message.tsx';
import { newRoom } from '../panels/top-bar.tsx';
import { useVisit } from '../state/visit.ts';

const MOST_LISTED = 8;

export function RoomDialog({ purpose, onClose }: { purpose: 'invite' | 'join'; onClose(): void }): VNode {
  const visit = useVisit();
  const { code } = visit;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (purpose === 'join') dialog.current?.querySelector('input')?.focus();
  }, []);
  const url = `${visit.view.value.address}/r/${code}`;
  const hosted = [...hostedRooms().keys()]
    .filter((other) => other !== code)
    .reverse()
    .slice(0, MOST_LISTED);
  return (
    <dialog ref={dialog} class="card" aria-labelledby="dialog-title" onClose={onClose}>
      <div class="dialog-head">
        <h2 id="dialog-title">{purpose === 'invite' ? 'Invite others' : 'Join a room'}</h2>
        <Button kind="quiet" icon={close} label="Close" onClick={() => dialog.current?.close()} />
      </div>
      <div class="sections">
        {purpose === 'invite' ? (
          <>
            <div class="stack invite">
              <Qr url={url} label="A QR code of this room’s address" />
              <p class="big-code">{code}</p>
              <CopyLink url={url} label="This room’s address" />
            </div>
            <Section title="Go somewhere else">
              <JoinForm />
              <div class="row">
                <Button icon={plus} onClick={() => newRoom(visit)}>
                  New room
                </Button>
                <a class="button" href={`/r/${code}/projector`}>
                  <Icon src={screen} />
                  <span>Projector view</span>
                </a>
              </div>
            </Section>
          </>
        ) : (
          <JoinForm />
        )}
        {hosted.length > 0 && (
          <Section title="Rooms that you host">
            <div class="row">
              {hosted.map((other) => (
                <a key={other} class="button" href={`/r/${other}`}>
                  {other}
                </a>
              ))}
            </div>
          </Section>
        )}
      </div>
    </dialog>
  );
}
