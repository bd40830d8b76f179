import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../shared/refusal.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { hostedRooms, setHostKey } from '../../connection/identity.ts';
import { roomPath } from '../../connection/paths.ts';
import { ConfirmButton } from '../../controls/button.tsx';
import { readMemory } from '../../controls/remembered.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';

/** Returns the other rooms that this browser hosts, newest first. */
export function otherRooms({ classCode }: RoomClient): string[] {
  return [...readMemory(hostedRooms).keys()].filter((code) => code !== classCode).reverse();
}

export function HostedRooms(): VNode {
  return (
    <ul class="hosted">
      {otherRooms(useRoom()).map((code) => (
        <HostedRoom key={code} code={code} />
      ))}
    </ul>
  );
}

function HostedRoom({ code }: { code: string }): VNode {
  const [about, setAbout] = useState<{ name?: string | null; gone?: boolean }>({});
  useEffect(() => {
    requestOfRoom(code, 'about')
      .then(async (response) => setAbout(await response.json()))
      .catch((error: unknown) => setAbout({ gone: error instanceof Refusal && error.code === 'unknown-room' }));
  }, []);
  // The server may only have been started on the wrong data folder, so the key stays until its owner lets it go.
  if (about.gone)
    return (
      <li class="row">
        <p class="grow">
          <b translate={false}>{code}</b> <small>{t('rooms.hostedRoomNotFound')}</small>
        </p>
        <ConfirmButton
          icon={trash}
          label={t('rooms.forgetHostedRoom', { code })}
          question={t('rooms.confirmForgetHostedRoom')}
          onClick={() => setHostKey(code, undefined)}
        />
      </li>
    );
  return (
    <li>
      <a class="button" href={roomPath(code)}>
        <bdi>{translated(about.name ?? '') || t('rooms.room')}</bdi> <small translate={false}>{code}</small>
      </a>
    </li>
  );
}
