import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Qr } from '../../controls/qr.tsx';
import { rich } from '../../controls/rich.ts';
import { useRoom } from '../room/room-client.ts';

/** Shows on the projector how to join. A closed room invites nobody. */
export function Invitation({ large }: { large: boolean }): VNode {
  const { code, view } = useRoom();
  const { people, address, classroom } = view.value;
  const here = t('rooms.peopleHere', { count: people.length });
  if (classroom.closed)
    return (
      <p class="card invitation">
        {here}. {t('rooms.closedToNewcomers')}
      </p>
    );
  return (
    <section class="card invitation" data-large={large} aria-label={t('rooms.howToJoin')}>
      <Qr url={`${address}/r/${code}`} label={t('common.roomQrCode')} />
      <div>
        <p>
          {rich('rooms.joinInstructions', { address: <b translate={false}>{address.replace(/^https?:\/\//, '')}</b> })}
        </p>
        <p class="big-code" translate={false} data-testid="room-code" style={{ '--letters': code.length }}>
          {code}
        </p>
        <p>{here}</p>
      </div>
    </section>
  );
}
