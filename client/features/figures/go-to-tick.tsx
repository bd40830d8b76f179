import rewind from 'icon:lucide/history';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Allowed } from '../room/allowed.tsx';
import { stopReading } from '../room/reading.ts';
import { useRoom } from '../room/room-client.ts';

export const GO_TO_TICK = 'go-to-tick';

/** Takes the room to the tick being read. It is the only way in which reading the chart moves the room. */
export function GoToTick({ tick }: { tick: number }): VNode | null {
  const room = useRoom();
  const there = useComputed(() => !room.view.value.controls.playing && room.tick.value).value === tick;
  if (there) return null;
  const go = async (): Promise<void> => {
    if ((await room.send({ type: 'seek', tick })).ok) stopReading();
  };
  return (
    <Allowed to="seek" class="row">
      <Button id={GO_TO_TICK} kind="primary" icon={rewind} onClick={go}>
        {t('figures.goToTick', { tick })}
      </Button>
    </Allowed>
  );
}
