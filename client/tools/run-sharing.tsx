import save from 'icon:lucide/download';
import link from 'icon:lucide/link';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Steering } from '../controls/button.tsx';
import { CopyLink } from '../controls/copy-link.tsx';
import { download } from '../state/files.ts';
import { useVisit } from '../state/visit.ts';

/** A run as a file and as a link. Either replays it exactly, in a new room. */
export function RunSharing({ run }: { run: number }): VNode {
  const visit = useVisit();
  const [path, setPath] = useState<string | undefined>(undefined);
  const makeLink = async (): Promise<void> => {
    const answer = await visit.send({ type: 'linkRun', run });
    if (answer.ok) setPath(answer.path);
  };
  return (
    <>
      <div class="row">
        <Button icon={save} onClick={() => download(visit, `runs/${run}`, `wildlife-${visit.code}-run-${run}.json`)}>
          Whole run (file)
        </Button>
        <Steering>
          <Button icon={link} onClick={makeLink}>
            Link to this run
          </Button>
        </Steering>
      </div>
      {path && <CopyLink url={visit.view.value.address + path} label="A link that replays this run" />}
    </>
  );
}
