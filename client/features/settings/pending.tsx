import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
/** Stays in view under the settings, whichever of them has been scrolled to. */
export function Pending(): VNode | null {
  const room = useRoom();
  const waiting = Object.keys(room.view.value.controls.pending).length;
  if (waiting === 0) return null;
  // What waits is for a random board, so a loaded one has to go.
  const { loaded, seed } = room.run.value;
  return (
    <Allowed to="newBoard" class="pending">
      <p role="status">{t('common.changesWait', { count: waiting })}.</p>
      <Button kind="primary" onClick={() => room.send(loaded ? { type: 'newBoard', seed } : { type: 'reset' })}>
        {t('settings.applyStartAgain')}
      </Button>
    </Allowed>
  );
}
