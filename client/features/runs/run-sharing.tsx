import save from 'icon:lucide/download';
import link from 'icon:lucide/link';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button.tsx';
import { CopyLink } from '../../controls/copy-link.tsx';
import { Allowed } from '../room/allowed.tsx';
import { download } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';

/** A run as a file and as a link. Either replays it exactly, in a new room. */
export function RunSharing({ run }: { run: number }): VNode {
  const room = useRoom();
  const [made, setMade] = useState<{ path?: string; stage: string } | undefined>(undefined);
  // A link says how far its run had come.
  const stage = useComputed(() => {
    const { run: open, chart, marks } = room.frame.value;
    return open.id === run ? `${chart.head} ${marks.length}` : '';
  }).value;
  const path = made?.path;
  const makeLink = async (): Promise<void> => {
    const answer = await room.send({ type: 'linkRun', run });
    if (answer.ok) setMade({ path: answer.path, stage });
  };
  return (
    <>
      <Allowed to="linkRun" class="row">
        <Button icon={save} onClick={() => download(room, `runs/${run}`, `wildlife-${room.code}-run-${run}.json`)}>
          Whole run (file)
        </Button>
        <Button icon={link} onClick={makeLink}>
          Link to this run
        </Button>
      </Allowed>
      {path && <CopyLink url={room.view.value.address + path} label="A link that replays this run" />}
      {path && made.stage !== stage && (
        <p class="hint">The run has gone further since. This link replays it as it was; link again for the rest.</p>
      )}
    </>
  );
}
