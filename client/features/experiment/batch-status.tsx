import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import type { Batch } from './batch.ts';

/** Shows the state of an unfinished batch: a warning that it is large, or its progress. */
export function BatchStatus<About>({ batch }: { batch: Batch<About> }): VNode | null {
  const progress = batch.progress.value;
  if (!progress || progress.stage === 'done') return null;
  const { stage, trials, tasks, expectedMs } = progress;
  const minutes = t('common.minutes', { count: Math.ceil(expectedMs / 60_000) });
  const cancel = <Button onClick={() => batch.cancel()}>{t('common.cancel')}</Button>;
  if (stage === 'too-long') {
    return (
      <div class="row">
        <div class="grow">
          <Fault text={t('experiment.tooLargeForDevice', { minutes })} />
        </div>
        {cancel}
      </div>
    );
  }
  if (stage === 'long') {
    return (
      <div class="news row" role="alert">
        <p class="grow">{t('experiment.durationWarning', { minutes })}</p>
        <Button onClick={() => void batch.go()}>{t('experiment.runItAnyway')}</Button>
        {cancel}
      </div>
    );
  }
  return (
    <div class="row tight">
      <progress
        class="grow"
        max={tasks.length}
        value={trials.filter(Boolean).length}
        aria-label={t('experiment.runsDone')}
      />
      {cancel}
    </div>
  );
}
