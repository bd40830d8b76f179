import dice from 'icon:lucide/dices';
import table from 'icon:lucide/table';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import type { Model, Species } from '../../../shared/models/model.ts';
import { describeChange } from '../../../shared/protocol/marks.ts';
import { MOST_TICKS } from '../../../shared/runs/experiment.ts';
import { luckOf, luckTasks, SEEDS, type Spread, seedMatters, verdictsOf } from '../../../shared/runs/luck.ts';
import type { Trial } from '../../../shared/runs/trial.ts';
import { inWords } from '../../../shared/text/message.ts';
import { capitalised, counted, formatNumber, listed } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { save } from '../../controls/save.ts';
import { attempt } from '../../controls/toasts.tsx';
import { NumberInput, numberIn } from '../../controls/whole-number.tsx';
import { Batch, type Progress } from '../experiment/batch.ts';
import { BatchStatus } from '../experiment/batch-status.tsx';
import { fetchRun } from '../graph/exact-counts.ts';
import { useRoom } from '../room/room-client.ts';
import { downloadName } from '../runs/download-name.ts';

const USUAL_TICKS = 100;

interface About {
  model: Model;
  run: number;
  /** What the run was then. A verdict holds only while that is the same. */
  edition: string;
}

const batch = new Batch<About>();

export function Luck(): VNode {
  const room = useRoom();
  const id = useId();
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
        <b>No luck is involved here.</b> This board was loaded, and its rules leave nothing to chance, so every seed
        gives exactly the same run. Try it on a new random board.
      </p>
    );
  }
  return (
    <div class="stack">
      <BatchStatus batch={batch} />
      {progress?.stage !== 'timing' && progress?.stage !== 'running' && (
        <div class="row">
          <Button kind="primary" icon={dice} disabled={!ticks || !room.live.value} onClick={begin}>
            Try {SEEDS} seeds
          </Button>
          <NumberInput id={id} text={text} onText={setText} onEnter={begin} />
          <label for={id}>ticks each</label>
        </div>
      )}
      <Fault text={fault} />
      {finished?.about.edition === edition ? (
        <Results progress={finished} />
      ) : (
        <p class="hint">
          {finished && <b>The run has changed since you last tried. </b>}
          Runs this again from {SEEDS} other seeds, with the same settings changed at the same ticks, and shows where
          your run stands among them. It happens on this device only.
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
      ? `${inWords(describeChange(model, change))} at tick ${formatNumber(change.tick)}`
      : [],
  );
  const saveCsv = async (): Promise<void> =>
    save(await downloadName(room, run, '-luck.csv'), new Blob([outcome.csv], { type: 'text/csv' }));
  return (
    <>
      <div class="news stack" role="status">
        <small>
          At tick {formatNumber(end)}
          {unreached && ', if your run goes on with no more changes'}
        </small>
        {verdictsOf(model, outcome, unreached)
          .map(inWords)
          .map((verdict, place) => (
            <p key={verdict}>{place === 0 ? <b>{verdict}</b> : verdict}</p>
          ))}
      </div>
      {shared.length > 0 && <p>Every one of these runs has what was done to yours: {listed(shared)}.</p>}
      {outcome.leftOut > 0 && (
        <p>
          The other runs leave out your {counted(outcome.leftOut, 'stroke')} of paint, which{' '}
          {outcome.leftOut === 1 ? 'was' : 'were'} aimed at this one board.
        </p>
      )}
      {outcome.steered && <p>In the other runs nobody steers: every animal goes by instinct.</p>}
      <ul class="spreads" aria-label="Results">
        {model.species.map((species, index) => (
          <SpreadChart key={species.id} species={species} spread={item(outcome.species, index)} ticks={outcome.ticks} />
        ))}
      </ul>
      <p class="hint">
        The solid line is your run. The dashed one is the middle of the others, and at each tick at least 80 of the{' '}
        {SEEDS} lie in the band.
      </p>
      <Button icon={table} onClick={saveCsv}>
        Download the results (CSV)
      </Button>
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
        <b class="grow">{capitalised(species.plural)}</b>
        <span>
          survived <b>{survived}</b> of {SEEDS}
        </span>
      </p>
      <svg
        viewBox="0 0 100 40"
        preserveAspectRatio="none"
        role="img"
        aria-label={`The count of ${species.plural} over time in your run, among the others`}
        style={{ color: species.colour }}
      >
        <polygon points={[...points(high), ...points(low).reverse()].join(' ')} />
        <polyline points={points(median).join(' ')} stroke-dasharray="4 4" opacity={0.7} />
        <polyline points={points(own).join(' ')} />
      </svg>
      <small>
        At tick {formatNumber(end)}: {last(own)} in your run, and {[...new Set([last(low), last(high)])].join(' to ')}{' '}
        in most others
      </small>
    </li>
  );
}
