import lock from 'icon:lucide/lock';
import unlock from 'icon:lucide/lock-open';
import screen from 'icon:lucide/presentation';
import type { VNode } from 'preact';
import { Button } from '../controls/button.tsx';
import { Card, Scrolls } from '../controls/card.tsx';
import { Icon } from '../controls/icon.tsx';
import { Presence } from '../features/people/presence.tsx';
import { useRoom } from '../features/room/room-client.ts';
import { Desk } from './desk.tsx';

export function HostScreen(): VNode {
  const room = useRoom();
  const { locked } = room.view.value.controls;
  const bar = (
    <>
      <Button
        icon={locked ? unlock : lock}
        class="compact"
        disabled={!room.live.value}
        onClick={() => room.send({ type: 'lock', locked: !locked })}
      >
        {locked ? 'Unlock' : 'Lock'}
      </Button>
      <a class="button to-projector" href={`/r/${room.code}/projector`} target="_blank" rel="noopener">
        <Icon src={screen} />
        <span>Projector</span>
      </a>
    </>
  );
  return (
    <Desk bar={bar}>
      <Card title="Who is here">
        <Scrolls>
          <Presence />
        </Scrolls>
      </Card>
    </Desk>
  );
}
