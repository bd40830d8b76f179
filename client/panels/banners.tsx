import flag from 'icon:lucide/flag';
import repeat from 'icon:lucide/repeat';
import alert from 'icon:lucide/triangle-alert';
import offline from 'icon:lucide/wifi-off';
import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../../shared/wording.ts';
import { Button, Steering } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';
import { useVisit } from '../state/visit.ts';

/** What the room has to say, over the board: trouble at the top, and how the run ended at the bottom. */
export function Banners(): VNode {
  const { view, link } = useVisit();
  const isOffline = link.value.state !== 'live';
  const trouble = isOffline ? 'Offline. Reconnecting by itself…' : view.value.status.trouble?.message;
  const stalled = !isOffline && view.value.status.trouble?.kind === 'store';
  return (
    <div class="banners">
      <div role="alert">
        {trouble && (
          <p class="banner trouble">
            <Icon src={isOffline ? offline : alert} />
            {trouble}
            {stalled && ' The room is paused, and will carry on by itself.'}
          </p>
        )}
      </div>
      <div role="status">
        <Ending />
      </div>
    </div>
  );
}

function Ending(): VNode | null {
  const visit = useVisit();
  const { status, controls } = visit.view.value;
  const { notice } = status;
  const name = `${visit.run.value.id} ${notice?.tick}`;
  const [dismissed, dismiss] = useState('');
  if (!notice || dismissed === name) return null;
  const stopped = notice.kind !== 'loop' && !controls.playing;
  const restarting = notice.kind !== 'loop' && controls.playing && controls.onSettle === 'restart';
  const heading = { settled: 'Settled', loop: 'A loop was found', limit: 'Stopped' }[notice.kind];
  return (
    <div class="banner ending">
      <Icon src={notice.kind === 'loop' ? repeat : flag} />
      <p>
        <small>
          {heading} at tick {figure(notice.tick)}
          {restarting && '. Starting over…'}
        </small>
        <b>{notice.message}.</b>
      </p>
      <Button kind="quiet" icon={close} label="Dismiss" onClick={() => dismiss(name)} />
      {stopped && !visit.barred.value && (
        <Steering class="row">
          <Button kind="primary" onClick={() => visit.send({ type: 'seek', tick: 0 })}>
            Rewind
          </Button>
          {notice.kind === 'settled' && <Button onClick={() => visit.send({ type: 'play' })}>Keep going</Button>}
          <Button onClick={() => visit.send({ type: 'newBoard' })}>Try another</Button>
        </Steering>
      )}
    </div>
  );
}

export function Toasts(): VNode {
  const toast = useVisit().workspace.toast.value;
  return (
    <div class="toasts" role="status">
      {toast && <p class={toast.bad ? 'toast bad' : 'toast'}>{toast.text}</p>}
    </div>
  );
}
