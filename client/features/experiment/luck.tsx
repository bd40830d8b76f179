import dice from 'icon:lucide/dices';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { MODELS } from '../../../shared/models/index.ts';
import { modelOf } from '../../../shared/models/lookup.ts';
import type { Model, Species } from '../../../shared/models/model.ts';
import { fullNameOf, pluralTerm, pluralTitle } from '../../../shared/models/terms.ts';
import { describeChange } from '../../../shared/protocol/marks.ts';
import { MOST_TICKS } from '../../../shared/runs/experiment.ts';
import { luckOf, luckTasks, SEEDS, type Spread, seedMatters, verdictsOf } from '../../../shared/runs/luck.ts';
import type { Trial } from '../../../shared/runs/trial.ts';
import { allOf, inWords, message, t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { handedOver } from '../../connection/handover.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { NumberInput, numberIn } from '../../controls/number-input.tsx';
import { rich } from '../../controls/rich.ts';
import { TableDownload } from '../../controls/table-download.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { Explained } from '../definitions/explained.tsx';
import { downloadName, fetchRun } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { isUnderWay, type Progress, roomBatch } from './batch.ts';
import { BatchStatus } from './batch-status.tsx';

const USUAL_TICKS = 100;

interface About {
  model: Model;
  run: number;
  /** Identifies the state of the run when it was tested. A verdict holds only while this is unchanged. */
  edition: string;
}

const batches = roomBatch<About>();

const handed = handedOver('luck', () => {
  const progress = batches.peek().progress.peek();
  if (!progress || !(progress.stage === 'done' || isUnderWay(progress))) return undefined;
  const { model: _, ...about } = progress.about;
  return { about, own: item(progress.tasks, 0), trials: progress.trials };
});
if (handed) {
  const { about, own, trials } = handed;
  const [model, tasks] = [modelOf(MODELS, own.run), luckTasks(own.run, own.ticks)];
  void batches.value.resume({ about: { ...about, model }, tasks, trials, stage: 'long', expectedMs: 0 });
}

export function Luck(): VNode {
  const room = useRoom();
  const id = useId();
  const batch = batches.value;
  const { head } = room.frame.peek().chart;
  const [text, setText] = useState(String(Math.min(head || USUAL_TICKS, 2000)));
  const progress = batch.progress.value;
  const { value: ticks, fault } = numberIn(text, { min: 1, max: MOST_TICKS });
  const edition = useComputed(() => JSON.stringify([room.run.value.id, room.frame.value.marks])).value;
  const finished = progress?.stage === 'done' ? progress : undefined;
  const model = room.model.value;
  const { loaded, id: run } = room.run.value;
  const begin = (): unknown =>
    ticks &&
    attempt(async () => void batch.start({ model, run, edition }, luckTasks(await fetchRun(room.code, run), ticks)));

  if (!seedMatters(model, loaded)) {
    return (
      <p>
        <b>{t('luck.noLuckInvolved')}</b> {t('luck.deterministicNote')}
      </p>
    );
  }
  return (
    <div class="stack">
      <BatchStatus batch={batch} />
      {!(progress && isUnderWay(progress)) && (
        <div class="row">
          <Button kind="primary" icon={dice} disabled={!ticks || !room.live.value} onClick={begin}>
            {t('luck.tryCountSeeds', { count: SEEDS })}
          </Button>
          <NumberInput id={id} text={text} onText={setText} onEnter={begin} />
          <label for={id}>{t('luck.ticksEach')}</label>
        </div>
      )}
      <Fault text={fault} />
      {finished?.about.edition === edition ? (
        <Results progress={finished} />
      ) : (
        <p class="hint">
          {finished && <b>{t('luck.resultsOutdated')} </b>}
          <Explained text={t('luck.help', { count: SEEDS })} />
        </p>
      )}
    </div>
  );
}

function Results({ progress: { about, tasks, trials } }: { progress: Progress<About> }): VNode {
  const room = useRoom();
  const { model, run } = about;
  const outcome = useMemo(() => luckOf(model, tasks, trials as Trial[]), [trials]);
  const end = outcome.ticks.at(-1) ?? 0;
  const unreached = useComputed(() => room.frame.value.chart.head).value < end;
  const shared = item(tasks, 1).run.changes.flatMap((change) =>
    change.type === 'disturb' && change.tick <= end
      ? message('differs.change', { change: describeChange(model, change), tick: change.tick })
      : [],
  );
  return (
    <>
      <div class="news stack" role="status">
        <small>
          <bdi>{t('graph.runSource', { world: fullNameOf(model), run, seed: item(tasks, 0).run.seed })}</bdi>
          <br />
          {t('luck.verdictHeading', { end, unreached })}
        </small>
        {verdictsOf(model, outcome, unreached)
          .map(inWords)
          .map((verdict, place) => (
            <p key={verdict}>{place === 0 ? <b>{verdict}</b> : verdict}</p>
          ))}
      </div>
      {shared.length > 0 && <p>{t('luck.sharedChangesNote', { changes: allOf(shared) })}</p>}
      {outcome.leftOut > 0 && <p>{t('luck.paintOmittedNote', { count: outcome.leftOut })}</p>}
      {outcome.steered && <p>{t('luck.steeringOmittedNote')}</p>}
      <ul class="spreads" aria-label={t('common.results')}>
        {model.species.map((species, index) => (
          <SpreadChart key={species.id} species={species} spread={item(outcome.species, index)} ticks={outcome.ticks} />
        ))}
      </ul>
      <p class="hint">
        <Explained text={t('luck.chartLegend', { count: SEEDS })} />
      </p>
      <TableDownload
        label={t('download.results')}
        name={() => downloadName(room, run, '-luck')}
        table={() => outcome.table}
      />
    </>
  );
}

function SpreadChart({ species, spread, ticks }: { species: Species; spread: Spread; ticks: number[] }): VNode {
  const { own, low, median, high, survived } = spread;
  const [end, top] = [ticks.at(-1) || 1, Math.max(1, ...high, ...own)];
  const points = (values: number[]): string[] =>
    values.map((value, at) => `${(item(ticks, at) / end) * 100},${39 - (value / top) * 38}`);
  const last = (values: number[]): string => formatNumber(Math.round(values.at(-1) ?? 0));
  return (
    <li>
      <p class="row tight">
        <Tile species={species} />
        <b class="grow">{pluralTitle(species)}</b>
        <span>{rich('luck.survivalCount', { count: <b>{survived}</b>, all: SEEDS })}</span>
      </p>
      <svg
        viewBox="0 0 100 40"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('luck.chartDescription', { species: pluralTerm(species) })}
        style={{ color: species.colour }}
      >
        <polygon points={[...points(high), ...points(low).reverse()].join(' ')} />
        <polyline points={points(median).join(' ')} stroke-dasharray="4 4" opacity={0.7} />
        <polyline points={points(own).join(' ')} />
      </svg>
      <small>
        {t('luck.chartSummary', {
          end,
          own: last(own),
          others: last(low) === last(high) ? last(low) : t('common.range', { low: last(low), high: last(high) }),
        })}
      </small>
    </li>
  );
}
