import compare from 'icon:lucide/chart-line';
import more from 'icon:lucide/ellipsis';
import trash from 'icon:lucide/trash-2';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GIVEN_MODELS } from '../../../shared/models/given.ts';
import { lineupOf, modelNamed } from '../../../shared/models/lookup.ts';
import { LONGEST_RUN_NAME, RUNS_KEPT } from '../../../shared/protocol/constants.ts';
import type { RunListing } from '../../../shared/protocol/view.ts';
import { inWords } from '../../../shared/text/message.ts';
import { describeBytes } from '../../../shared/text/phrases.ts';
import { capitalised, counted } from '../../../shared/text/wording.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { useDraft } from '../../controls/draft.ts';
import { DraftInput, Fault } from '../../controls/fields.tsx';
import { revealChart } from '../figures/chart-view.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { RunSharing } from './run-sharing.tsx';

export function Runs(): VNode {
  const { space, status } = useRoom().view.value;
  const { data: runs = [], fault } = useFetched<RunListing[]>('runs', status.runsVersion);
  return (
    <div class="stack">
      <Fault text={fault} />
      <ul class="list">
        {runs.map((run) => (
          <RunRow key={run.id} run={run} />
        ))}
      </ul>
      {runs.length === 1 && (
        <p class="news">
          To compare two runs, play this one, and then press Reset and change something. This run then stays here, with
          a Compare button.
        </p>
      )}
      <p class="hint">
        Starting again keeps a run that was played or changed. Of each person’s own runs the newest {RUNS_KEPT} stay,
        and so do the newest {RUNS_KEPT} that the room played by itself. Named, linked and shared runs stay until they
        are deleted.
      </p>
      {space && (
        <p class="hint">
          This class uses {inWords(describeBytes(space.usedBytes))} of its {inWords(describeBytes(space.limitBytes))}.
          Deleting runs and teams frees space.
        </p>
      )}
    </div>
  );
}

function RunRow({ run }: { run: RunListing }): VNode {
  const room = useRoom();
  const [expanded, setExpanded] = useState(false);
  const { id } = run;
  const open = room.run.value.id === id;
  const head = useComputed(() => (room.run.value.id === id ? room.frame.value.chart.head : undefined)).value;
  const name = useDraft(run.name ?? '', (text) => room.ask({ type: 'nameRun', run: id, name: text }));
  const when = new Date(run.startedAt).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  const about = [
    capitalised(run.world?.name ?? modelNamed(GIVEN_MODELS, run.model).name),
    inWords(run.howMessage),
    `seed ${run.seed}`,
    counted(head ?? run.ticks, 'tick'),
    when,
  ];
  return (
    <li>
      <p class="grow">
        <b>
          Run {id}
          {run.name && <bdi>: {run.name}</bdi>}
        </b>{' '}
        {open && <span class="badge">Open now</span>} {run.linked && <span class="badge">Linked</span>}
        <small>{about.join(' · ')}</small>
      </p>
      <div class="row tight">
        {!open && (
          <Allowed to="reopenRun" class="row tight">
            <Button label={`Open run ${id}`} onClick={() => room.send({ type: 'reopenRun', run: id })}>
              Open
            </Button>
            {run.model === room.model.value.id && (!run.world || run.world.lineup === lineupOf(room.model.value)) && (
              <Button
                icon={compare}
                label={`Compare run ${id}`}
                onClick={() => room.send({ type: 'compareRun', run: id }).then(revealChart)}
              >
                Compare
              </Button>
            )}
          </Allowed>
        )}
        <Button
          icon={more}
          label={`Name or share run ${id}`}
          expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        />
      </div>
      {expanded && (
        <div class="stack details">
          <Allowed to="nameRun">
            <DraftInput
              draft={name}
              label={`Name of run ${id}`}
              placeholder="Give it a name"
              maxLength={LONGEST_RUN_NAME}
            />
            <Fault text={name.fault} />
          </Allowed>
          <RunSharing run={id} />
          <Allowed to="deleteRun">
            {' '}
            <ConfirmButton
              icon={trash}
              question={`Delete run ${id} for good? Links to it will stop working.${open ? ' Its board starts again from tick 0.' : ''}`}
              onClick={() => room.send({ type: 'deleteRun', run: id, restart: open })}
            >
              Delete run
            </ConfirmButton>
          </Allowed>
        </div>
      )}
    </li>
  );
}
