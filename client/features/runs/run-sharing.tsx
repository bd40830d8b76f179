import save from 'icon:lucide/download';
import link from 'icon:lucide/link';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { CopyLink } from '../../controls/copy-link.tsx';
import { Allowed } from '../room/allowed.tsx';
import { download, downloadName } from '../room/fetching.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';

export function saveRunFile(room: RoomClient, run: number): Promise<void> {
  const shown = room.run.value.id === run ? `?tick=${room.tick.value}` : '';
  return download(room, `runs/${run}${shown}`, downloadName(room, run, '.json'));
}

/** Offers a run as a file and as a link. Either replays it exactly, in a new room. */
export function RunSharing({ run }: { run: number }): VNode {
  const room = useRoom();
  const [made, setMade] = useState<{ path?: string; stage: string } | undefined>(undefined);
  // A link records the run's progress and current tick, so it goes out of date when they change.
  const stage = useComputed(() => {
    const { run: open, tick, marks } = room.frame.value;
    return open.id === run ? JSON.stringify([tick, marks]) : '';
  }).value;
  const path = made?.path;
  const makeLink = async (): Promise<void> => {
    const reply = await room.send({ type: 'linkRun', run });
    if (reply.ok) setMade({ path: reply.path, stage });
  };
  return (
    <>
      <div class="row">
        <Button icon={save} disabled={!room.live.value} onClick={() => saveRunFile(room, run)}>
          {t('runs.wholeRunFile')}
        </Button>
        <Allowed to="linkRun" class="contents">
          <Button icon={link} onClick={makeLink}>
            {t('runs.linkToRun')}
          </Button>
        </Allowed>
      </div>
      {path && <CopyLink url={room.view.value.address + path} label={t('runs.replayLinkLabel')} />}
      {path && made.stage !== stage && <p class="hint">{t('runs.linkOutdated')}</p>}
    </>
  );
}
