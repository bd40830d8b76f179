import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { differencesOf } from '../../../shared/runs/differences.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { reasonFor, showError } from '../../controls/toasts.tsx';
import { fetchRun, isComparable, useRuns } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { fetchCounts } from './exact-counts.ts';
import type { LabelledRun } from './figures.ts';

const MOST_OTHERS = 3;

/** Fetches the other runs' counts, and labels each run, including the open one, with how it differs. */
export function useOtherRuns(ids: readonly number[], onLost: () => void): { label: string; others: LabelledRun[] } {
  const room = useRoom();
  const { run, marks, model } = room.frame.peek();
  const wanted = JSON.stringify([run.id, ids]);
  const [found, setFound] = useState({ wanted: '', label: '', others: [] as LabelledRun[] });
  useEffect(() => {
    if (ids.length === 0 || !room.live.value) return;
    const all = [run.id, ...ids];
    const load = async (): Promise<void> => {
      const runs = await Promise.all(all.map((id) => fetchRun(room.code, id)));
      const rows = await Promise.all(ids.map((id) => fetchCounts(room.code, id, 0)));
      const [label = '', ...labels] = differencesOf(model, runs).map(
        (differs, at) => `${t('run', { run: item(all, at) })}: ${inWords(differs)}`,
      );
      setFound({ wanted, label, others: labels.map((text, at) => ({ label: text, rows: item(rows, at) })) });
    };
    load().catch((error: unknown) => {
      showError(reasonFor(error));
      onLost();
    });
  }, [wanted, JSON.stringify(marks.at(-1)), room.live.value]);
  return found.wanted === wanted ? found : { label: '', others: [] };
}

export function RunPicker({ ids, onChange }: { ids: readonly number[]; onChange(ids: number[]): void }): VNode {
  const room = useRoom();
  const { runs, fault } = useRuns();
  const alike = runs.filter(
    (run) => run.id !== room.run.value.id && run.ticks > 0 && isComparable(run, room.model.value),
  );
  if (alike.length === 0) return <p class="hint">{fault ?? t('graph.noRunsToCompare')}</p>;
  return (
    <div class="row">
      {alike.map(({ id, name, ticks, howMessage }) => (
        <Button
          key={id}
          pressed={ids.includes(id)}
          disabled={!ids.includes(id) && ids.length >= MOST_OTHERS}
          onClick={() => onChange(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])}
        >
          {t('run', { run: id })}{' '}
          <small dir="auto">{name ?? `${inWords(howMessage)}, ${t('common.ticks', { count: ticks })}`}</small>
        </Button>
      ))}
    </div>
  );
}
