import compare from 'icon:lucide/chart-line';
import more from 'icon:lucide/ellipsis';
import trash from 'icon:lucide/trash-2';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MODELS, modelNamed } from '../../shared/models/index.ts';
import { LONGEST_RUN_NAME, RUNS_KEPT } from '../../shared/protocol/constants.ts';
import type { RunListing } from '../../shared/protocol/view.ts';
import { capitalised, counted } from '../../shared/wording.ts';
import { requestOfRoom } from '../connection/api.ts';
import { Button, ConfirmButton, Steering } from '../controls/button.tsx';
import { useDraft } from '../controls/draft.ts';
import { DraftInput, Fault } from '../controls/fields.tsx';
import { useVisit } from '../state/visit.ts';
import { reasonFor } from '../state/workspace.ts';
import { RunSharing } from './run-sharing.tsx';

export function Runs(): VNode {
  const { code, view } = useVisit();
  const [runs, setRuns] = useState<RunListing[]>([]);
  const [fault, setFault] = useState<string | undefined>(undefined);
  useEffect(() => {
    const fetching = new AbortController();
    requestOfRoom(code, 'runs', { signal: fetching.signal })
      .then(async (response) => setRuns(await response.json()))
      .then(
        () => setFault(undefined),
        (error: unknown) => fetching.signal.aborted || setFault(reasonFor(error)),
      );
    return () => fetching.abort();
  }, [view.value.status.runsVersion]);
  return (
    <div class="stack">
      <Fault text={fault} />
      <ul class="list">
        {runs.map((run) => (
          <RunRow key={run.id} run={run} />
        ))}
      </ul>
      <p class="hint">
        Starting again never loses a run. Named and linked runs stay until the host deletes them; of the rest, the
        newest {RUNS_KEPT} stay.
      </p>
    </div>
  );
}

function RunRow({ run }: { run: RunListing }): VNode {
  const visit = useVisit();
  const [expanded, setExpanded] = useState(false);
  const { id } = run;
  const open = visit.run.value.id === id;
  const head = useComputed(() => (visit.run.value.id === id ? visit.frame.value.chart.head : undefined)).value;
  const name = useDraft(run.name ?? '', (text) => visit.connection.send({ type: 'nameRun', run: id, name: text }));
  const when = new Date(run.startedAt).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  const about = [
    capitalised(modelNamed(MODELS, run.model).name),
    run.how,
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
          <Steering class="row tight">
            <Button label={`Open run ${id}`} onClick={() => visit.send({ type: 'reopenRun', run: id })}>
              Open
            </Button>
            {run.model === visit.model.value.id && (
              <Button
                icon={compare}
                label={`Compare run ${id}`}
                onClick={() => visit.send({ type: 'compareRun', run: id })}
              >
                Compare
              </Button>
            )}
          </Steering>
        )}
        <Button
          icon={more}
          label={`Name or share run ${id}`}
          pressed={expanded}
          onClick={() => setExpanded(!expanded)}
        />
      </div>
      {expanded && (
        <div class="stack details">
          <Steering>
            <DraftInput
              draft={name}
              label={`Name of run ${id}`}
              placeholder="Give it a name"
              maxLength={LONGEST_RUN_NAME}
            />
            <Fault text={name.fault} />
          </Steering>
          <RunSharing run={id} />
          {visit.view.value.you.host && !open && (
            <ConfirmButton
              icon={trash}
              question={`Delete run ${id} for good? Links to it will stop working.`}
              onClick={() => visit.send({ type: 'deleteRun', run: id })}
            >
              Delete run
            </ConfirmButton>
          )}
        </div>
      )}
    </li>
  );
}
