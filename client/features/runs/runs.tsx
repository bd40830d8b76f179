import compare from 'icon:lucide/chart-line';
import more from 'icon:lucide/ellipsis';
import trash from 'icon:lucide/trash-2';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GIVEN_MODELS } from '../../../shared/models/given.ts';
import { modelNamed } from '../../../shared/models/lookup.ts';
import { fullNameOf } from '../../../shared/models/terms.ts';
import { LONGEST_RUN_NAME, RUNS_KEPT } from '../../../shared/protocol/constants.ts';
import type { RunListing } from '../../../shared/protocol/view.ts';
import { inWords, type Message, t } from '../../../shared/text/message.ts';
import { describeBytes } from '../../../shared/text/phrases.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { useDraft } from '../../controls/draft.ts';
import { DraftInput, Fault } from '../../controls/fields.tsx';
import { describeDate } from '../../controls/locale.ts';
import { Allowed } from '../room/allowed.tsx';
import { isComparable, useRuns } from '../room/fetching.ts';
import { revealChart } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { RunSharing } from './run-sharing.tsx';

/** Sizes are rounded to this many bytes. A smaller run is not worth deleting for space, so its size is left out. */
const SIZE_STEP = 100_000;

const inMegabytes = (bytes: number): Message => describeBytes(Math.round(bytes / SIZE_STEP) * SIZE_STEP);

export function Runs(): VNode {
  const { space } = useRoom().view.value;
  const { runs, fault } = useRuns();
  return (
    <div class="stack">
      <Fault text={fault} />
      <ul class="list">
        {runs.map((run) => (
          <RunRow key={run.id} run={run} />
        ))}
      </ul>
      {runs.length === 1 && <p class="news">{t('runs.compareHelp')}</p>}
      <p class="hint">{t('runs.retentionNote', { count: RUNS_KEPT })}</p>
      {space && (
        <p class="hint">
          {t('runs.spaceUsed', {
            used: space.usedBytes < SIZE_STEP ? describeBytes(space.usedBytes) : inMegabytes(space.usedBytes),
            limit: describeBytes(space.limitBytes),
          })}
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

  const about = [
    fullNameOf(run.world ?? modelNamed(GIVEN_MODELS, run.model)),
    inWords(run.howMessage),
    t('differs.seed', { seed: run.seed }),
    t('common.ticks', { count: head ?? run.ticks }),
    describeDate(run.startedAt),
    ...(run.bytes >= SIZE_STEP ? [inWords(inMegabytes(run.bytes))] : []),
  ];
  return (
    <li>
      <p class="grow">
        <b>
          {t('run', { run: id })}
          {run.name && <bdi>: {run.name}</bdi>}
        </b>{' '}
        {open && <span class="badge">{t('common.openNow')}</span>}{' '}
        {run.linked && <span class="badge">{t('runs.linked')}</span>}
        <small>{about.join(' · ')}</small>
      </p>
      <div class="row tight">
        {!open && (
          <Allowed to="reopenRun" class="row tight">
            <Button label={t('runs.openRunId', { id })} onClick={() => room.send({ type: 'reopenRun', run: id })}>
              {t('runs.open')}
            </Button>
            {isComparable(run, room.model.value) && (
              <Button
                icon={compare}
                label={t('runs.compareRunId', { id })}
                onClick={() => room.send({ type: 'compareRun', run: id }).then(revealChart)}
              >
                {t('common.compare')}
              </Button>
            )}
          </Allowed>
        )}
        <Button
          icon={more}
          label={t('runs.nameOrShare', { id })}
          expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        />
      </div>
      {expanded && (
        <div class="stack details">
          <Allowed to="nameRun">
            <DraftInput
              draft={name}
              label={t('runs.nameField', { id })}
              placeholder={t('runs.namePlaceholder')}
              maxLength={LONGEST_RUN_NAME}
            />
            <Fault text={name.fault} />
          </Allowed>
          <RunSharing run={id} />
          <Allowed to="deleteRun">
            {' '}
            <ConfirmButton
              icon={trash}
              question={t('runs.confirmDelete', { id, open })}
              onClick={() => room.send({ type: 'deleteRun', run: id, restart: open })}
            >
              {t('runs.deleteRun')}
            </ConfirmButton>
          </Allowed>
        </div>
      )}
    </li>
  );
}
