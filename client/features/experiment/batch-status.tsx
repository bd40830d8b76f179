import type { VNode } from 'preact';
import { counted } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import type { Batch } from './batch.ts';

/** What stands between a press and its results: a warning that it is large, or its progress. */
export function BatchStatus<About>({ batch }: { batch: Batch<About> }): VNode | null {
  const progress = batch.progress.value;
  if (!progress || progress.stage === 'done') return null;
  const { stage, trials, tasks, expectedMs } = progress;
  const minutes = counted(Math.ceil(expectedMs / 60_000), 'minute');
  if (stage === 'too-long')
    return (
      <Fault text={`That is too large for this device: it would take about ${minutes}. Use fewer runs or ticks.`} />
    );
  const cancel = <Button onClick={() => batch.cancel()}>Cancel</Button>;
  if (stage === 'long') {
    return (
      <div class="news row" role="alert">
        <p class="grow">That may take about {minutes} on this device.</p>
        <Button onClick={() => void batch.go()}>Run it anyway</Button>
        {cancel}
      </div>
    );
  }
  return (
    <div class="row tight">
      <progress class="grow" max={tasks.length} value={trials.filter(Boolean).length} aria-label="Runs done" />
      {cancel}
    </div>
  );
}
