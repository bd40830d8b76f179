import './experiment.css';
import flask from 'icon:lucide/flask-conical';
import { dequal } from 'dequal/lite';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { settingOf } from '../../../shared/models/parameters.ts';
import { seriesNamed } from '../../../shared/models/series.ts';
import { describeMeasure, tasksOf } from '../../../shared/runs/experiment.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { handedOver } from '../../connection/handover.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { rich } from '../../controls/rich.ts';
import { reasonFor, tell } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';
import { Snapshots } from '../snapshots/snapshots.tsx';
import { Batch, isUnderWay } from './batch.ts';
import { BatchStatus } from './batch-status.tsx';
import { ClassPlots } from './class-plot.tsx';
import { keepResults, lastResults, packResults, unpackResults } from './last-results.ts';
import {
  BLANKS,
  type Blank,
  comparableData,
  designFrom,
  isOfThisWorld,
  measuresFor,
  numberParametersOf,
  type Planned,
  planIn,
  rangeAround,
  setPlan,
} from './plan.ts';
import { Results } from './results.tsx';

const batch = new Batch<Planned>(lastResults(), keepResults);

const unfinished = handedOver('experiment', () => {
  const progress = batch.progress.peek();
  return progress && isUnderWay(progress) ? packResults(progress) : undefined;
});
if (unfinished) void batch.resume(unpackResults(unfinished));

export function Experiment(): VNode {
  const room = useRoom();
  const [fault, setFault] = useState<string | undefined>(undefined);
  const model = room.model.value;
  const plan = planIn(room);
  const progress = batch.progress.value?.about.code === room.code ? batch.progress.value : undefined;
  const numeric = numberParametersOf(model);
  const measures = measuresFor(model, comparableData(room));
  const start = (): void => {
    try {
      const planned = designFrom(room, plan);
      setFault(undefined);
      if (planned.plan.steps !== plan.steps) {
        setPlan(planned.plan);
        tell(t('experiment.fewerValues', { count: planned.design.vary.values.length }));
      }
      void batch.start(planned, tasksOf(planned.design));
    } catch (error) {
      setFault(reasonFor(error));
    }
  };
  const blank = (name: Blank): VNode => (
    <input
      type="text"
      class="number"
      inputMode="decimal"
      aria-label={BLANKS[name]}
      value={plan[name]}
      onInput={({ currentTarget }) => setPlan({ ...plan, [name]: currentTarget.value })}
    />
  );
  const setting = (
    <select
      aria-label={t('experiment.whatToChange')}
      value={plan.key}
      onChange={({ currentTarget }) => {
        const parameter = numeric[currentTarget.selectedIndex];
        if (parameter) setPlan({ ...plan, ...rangeAround(parameter, room.params.value) });
      }}
    >
      {numeric.map((parameter) => (
        <option key={parameter.key} value={parameter.key}>
          {inWords(settingOf(parameter))}
        </option>
      ))}
    </select>
  );
  const measure = (
    <select
      aria-label={t('experiment.whatToMeasure')}
      value={JSON.stringify(
        measures.find((one) => (one.what === 'gap' ? plan.measure.what === 'gap' : dequal(one, plan.measure))),
      )}
      onChange={({ currentTarget }) => setPlan({ ...plan, measure: JSON.parse(currentTarget.value) })}
    >
      {measures.map((one) => (
        <option key={one.species + one.what} value={JSON.stringify(one)}>
          {inWords(describeMeasure(seriesNamed(model, one.species), one))}
        </option>
      ))}
    </select>
  );
  const showsResults = progress?.stage === 'running' || progress?.stage === 'done';
  const worldHasChanged = showsResults && !isOfThisWorld(room, progress.about);
  const busy = progress !== undefined && isUnderWay(progress);
  return (
    <div class="stack">
      <p class="sentence">
        {rich('experiment.planSentence', {
          setting,
          measure,
          from: blank('from'),
          to: blank('to'),
          steps: blank('steps'),
          repeats: blank('repeats'),
          ticks: blank('ticks'),
        })}
      </p>
      <Fault text={fault} />
      {!busy && (
        <div class="row tight">
          <Button kind="primary" icon={flask} onClick={start}>
            {t('experiment.run')}
          </Button>
          <p class="hint">{t('experiment.help')}</p>
        </div>
      )}
      {progress && <BatchStatus batch={batch} />}
      {worldHasChanged && (
        <p class="hint">
          <b>{t('experiment.worldHasChanged')}</b>
        </p>
      )}
      {progress?.stage === 'done' && !worldHasChanged && !dequal(progress.about.plan, plan) && (
        <p class="hint">
          <b>{t('experiment.resultsOutdated')}</b> {t('experiment.rerunHint')}
        </p>
      )}
      {showsResults && <Results progress={progress} />}
      <ClassPlots />
      <Snapshots />
    </div>
  );
}
