import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';

/** Says that a step is taking a while to set up, and offers whoever may move the lesson on a way to stop it. */
export function Preparing(): VNode | null {
  const room = useRoom();
  if (!room.view.value.status.preparing) return null;
  return (
    <div class="news row" role="status">
      <p class="grow">{t('lessons.settingUpStep')}</p>
      <Allowed to="cancelStep" class="contents">
        <Button onClick={() => room.send({ type: 'cancelStep' })}>{t('common.cancel')}</Button>
      </Allowed>
    </div>
  );
}
