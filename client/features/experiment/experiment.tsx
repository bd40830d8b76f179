import './experiment.css';
import flask from 'icon:lucide/flask-conical';
import { dequal } from 'dequal/lite';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeMeasure, MEASURES, tasksOf } from '../../../shared/runs/experiment.ts';
import { inWords } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { reasonFor } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';
import { Snapshots } from '../snapshots/snapshots.tsx';
import { Batch } from './batch.ts';
import { BatchStatus } from './batch-status.tsx';
import { ClassPlots } from './class-plot.tsx';
import { keepResults, lastResults } from './last-results.ts';
import { BLANKS, type Blank, designFrom, numericOf, type Planned, planIn, rangeAround, setPlan } from './plan.ts';
import { Results } from './results.tsx';

const batch = new Batch<Planned>(lastResults(), keepResults);

export function Experiment(): VNode {
  const room = useRoom();
  const [fault, setFault] = useState<string | undefined>(undefined);
  const model = room.model.value;
  const plan = planIn(room);
  const progress = batch.progress.value?.about.code === room.code ? batch.progress.value : undefined;
  const numeric = numericOf(model);
  const measures = model.species.flatMap(({ id }) => MEASURES.map((what) => ({ what, species: id })));
  const start = (): void => {
    try {
      const planned = designFrom(room, plan);
      setFault(undefined);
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
      aria-label="What to change"
      value={plan.key}
      onChange={({ currentTarget }) => {
        const parameter = numeric[currentTarget.selectedIndex];
        if (parameter) setPlan({ ...plan, ...rangeAround(parameter, room.params.value) });
      }}
    >
      {numeric.map(({ key, label }) => (
        <option key={key} value={key}>
          {label.toLowerCase()}
        </option>
      ))}
    </select>
  );
  const measure = (
    <select
      aria-label="What to measure"
      value={JSON.stringify(plan.measure)}
      onChange={({ currentTarget }) => setPlan({ ...plan, measure: JSON.parse(currentTarget.value) })}
    >
      {measures.map((one) => (
        <option key={one.species + one.what} value={JSON.stringify(one)}>
          {inWords(describeMeasure(model, one))}
        </option>
      ))}
    </select>
  );
  const busy = progress?.stage === 'timing' || progress?.stage === 'running';
  return (
    <div class="stack">
      <p class="sentence">
        Change {setting} from {blank('from')} to {blank('to')} in {blank('steps')} steps, run each {blank('repeats')}{' '}
        times for {blank('ticks')} ticks, and measure {measure}
      </p>
      <Fault text={fault} />
      {!busy && (
        <div class="row tight">
          <Button kind="primary" icon={flask} onClick={start}>
            Run it
          </Button>
          <p class="hint">Each run starts a new random board, with this room’s other settings. Only you see it.</p>
        </div>
      )}
      <BatchStatus batch={batch} />
      {progress?.stage === 'done' && !dequal(progress.about.plan, plan) && (
        <p class="hint">
          <b>These results are of your earlier sentence.</b> Run it again for this one.
        </p>
      )}
      {(progress?.stage === 'running' || progress?.stage === 'done') && <Results progress={progress} />}
      <ClassPlots />
      <Snapshots />
    </div>
  );
}
