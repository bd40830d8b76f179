import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../shared/refusal.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { hostedRooms } from '../../connection/identity.ts';
import { roomPath } from '../../connection/paths.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
/** The other rooms that this browser hosts, newest first. */
export function otherRooms({ classCode }: RoomClient): string[] {
  return [...hostedRooms().keys()].filter((code) => code !== classCode).reverse();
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

function HostedRoom({ code }: { code: string }): VNode | null {
  const [about, setAbout] = useState<{ name?: string | null; gone?: boolean }>({});
  useEffect(() => {
    requestOfRoom(code, 'about')
      .then(async (response) => setAbout(await response.json()))
      .catch((error: unknown) => setAbout({ gone: error instanceof Refusal && error.code === 'unknown-room' }));
  }, []);
  if (about.gone) return null;
  return (
    <li>
      <a class="button" href={roomPath(code)}>
        <bdi>{translated(about.name ?? '') || t('rooms.room')}</bdi> <small translate={false}>{code}</small>
      </a>
    </li>
  );
}
