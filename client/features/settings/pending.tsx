import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';

/** Shows how many changes are waiting. It stays in view under the settings as they scroll. */
export function Pending(): VNode | null {
  const room = useRoom();
  const waiting = Object.keys(room.view.value.controls.pending).length;
  if (waiting === 0) return null;
  // Pending settings apply to a random board, so a loaded board has to be replaced.
  const { loaded, seed } = room.run.value;
  return (
    <Allowed to="newBoard" class="pending">
      <p role="status">{t('common.pendingChanges', { count: waiting })}.</p>
      <Button kind="primary" onClick={() => room.send(loaded ? { type: 'newBoard', seed } : { type: 'reset' })}>
        {t('settings.applyAndRestart')}
      </Button>
    </Allowed>
  );
}
