// Splits the change in a trait's mean, over any span of ticks, into its causes.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHANGE_PARTS, type ChangePart, type TraitReport } from '../../../shared/models/genes.ts';
import { changeBetween } from '../../../shared/runs/selection.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { NumberField } from '../../controls/form.tsx';
import { formatSigned } from '../../controls/signed-number.ts';
import { attempt } from '../../controls/toasts.tsx';
import { roomBatch } from '../experiment/batch.ts';
import { BatchStatus } from '../experiment/batch-status.tsx';
import { fetchRun } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';

const NAMES: Record<ChangePart, string> = {
  eaten: t('genes.part.eaten'),
  starved: t('genes.part.starved'),
  aged: t('genes.part.aged'),
  bred: t('genes.part.bred'),
  variation: t('genes.part.variation'),
  disturbed: t('genes.part.disturbed'),
};

/** `about` names the run, its changes and the gene, since a span's figures hold only for those. */
const spans = roomBatch<string>();

export function WhatMovedIt({ gene, report }: { gene: number; report: TraitReport }): VNode {
  const room = useRoom();
  const { run, marks, tick, chart } = room.frame.value;
  const [span, setSpan] = useState<{ from?: number; to?: number }>({});
  const { from = 0, to = tick } = span;
  const about = JSON.stringify([run.id, marks, gene]);
  const batch = spans.value;
  const progress = batch.progress.value;
  const isChosen = span.from !== undefined || span.to !== undefined;
  const done = isChosen && progress?.stage === 'done' && progress.about === about ? progress : undefined;
  const [first, last] = done?.trials[0]?.traits ?? [];
  const [shownFrom = 0, shownTo = tick] = done?.tasks[0]?.trait?.ticks ?? [];
  const { parts, whole } = changeBetween(first, last ?? report);
  const hasBothEnds = [first?.bars ?? report.barsAtStart, (last ?? report).bars].every((bars) => bars.some(Boolean));
  const widest = Math.max(1, ...Object.values(parts).map(Math.abs));
  const measure = (): Promise<void> =>
    attempt(
      async () =>
        void batch.start(about, [
          { run: await fetchRun(room.code, run.id), ticks: to, trait: { gene, ticks: [from, to] } },
        ]),
    );
  const range = { min: 0, max: chart.head };
  return (
    <>
      {!hasBothEnds && <p class="news">{t('genes.noMeanToExplain')}</p>}
      <table class="moved" data-testid="what-moved-it" hidden={!hasBothEnds}>
        <caption>{t('genes.spanCaption', { from: shownFrom, to: shownTo })}</caption>
        <tbody>
          {CHANGE_PARTS.filter((part) => parts[part] !== 0 || (part !== 'disturbed' && part !== 'aged')).map((part) => (
            <tr key={part}>
              <th scope="row">{NAMES[part]}</th>
              <td aria-hidden="true">
                <i data-down={parts[part] < 0} style={{ width: `${(50 * Math.abs(parts[part])) / widest}%` }} />
              </td>
              <td>{formatSigned(parts[part])}</td>
            </tr>
          ))}
          <tr>
            <th scope="row" colSpan={2}>
              <b>{t('genes.wholeChange')}</b>
            </th>
            <td>
              <b>{formatSigned(whole)}</b>
            </td>
          </tr>
        </tbody>
      </table>
      <p class="hint">{t('genes.partsHelp')}</p>
      {!room.view.value.predicting && (
        <details class="group">
          <summary>{t('genes.otherTicks')}</summary>
          <div class="row bottoms">
            <NumberField
              label={t('keys.fromTick')}
              range={range}
              value={span.from}
              placeholder={0}
              onChange={(value) => setSpan({ ...span, from: value })}
            />
            <NumberField
              label={t('keys.toTick')}
              range={range}
              value={span.to}
              placeholder={tick}
              onChange={(value) => setSpan({ ...span, to: value })}
            />
            <Button disabled={!isChosen || from >= to || !room.live.value} onClick={measure}>
              {t('genes.workItOut')}
            </Button>
          </div>
          <Fault text={isChosen && from >= to ? t('genes.emptySpan') : undefined} />
          <BatchStatus batch={batch} />
        </details>
      )}
    </>
  );
}
