import dice from 'icon:lucide/dices';
import table from 'icon:lucide/table';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import type { Model, Species } from '../../../shared/models/model.ts';
import { type Luck as Outcome, SEEDS, type Spread, seedMatters } from '../../../shared/runs/luck.ts';
import { capitalised, formatNumber, listed } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { save } from '../../controls/save.ts';
import { attempt } from '../../controls/toasts.tsx';
import { NumberInput, wholeIn } from '../../controls/whole-number.tsx';
import { useRoom } from '../room/room-client.ts';
import { cancelTrial, startTrial, trial } from './trial.ts';

const MOST_TICKS = 100_000;
const USUAL_TICKS = 100;

export function Luck(): VNode {
  const room = useRoom();
  const id = useId();
  const { head } = room.frame.peek().chart;
  const [text, setText] = useState(String(Math.min(Math.max(head, USUAL_TICKS), 2000)));
  const state = trial.value;
  const ticks = wholeIn(text, 1, MOST_TICKS);
  const model = room.model.value;
  const { loaded } = room.run.value;
  const begin = (): unknown => ticks && attempt(() => startTrial(room, ticks));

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
      {state && 'done' in state ? (
        <div class="row tight">
          <progress class="grow" max={SEEDS} value={state.done} aria-label="Seeds done" />
          <span>
            {state.done} of {SEEDS}
          </span>
          <Button onClick={cancelTrial}>Cancel</Button>
        </div>
      ) : (
        <div class="row">
          <Button kind="primary" icon={dice} disabled={!ticks || !room.live.value} onClick={begin}>
            Try {SEEDS} seeds
          </Button>
          <NumberInput id={id} text={text} onText={setText} onEnter={begin} />
          <label for={id}>ticks each</label>
        </div>
      )}
      <Fault text={ticks ? undefined : `Use a whole number from 1 to ${formatNumber(MOST_TICKS)}.`} />
      {state && 'outcome' in state ? (
        <>
          <p class="news">{verdict(state.model, state.outcome)}</p>
          <ul class="spreads" aria-label="Results">
            {state.model.species.map((species, index) => (
              <SpreadChart
                key={species.id}
                species={species}
                spread={item(state.outcome.species, index)}
                ticks={state.outcome.ticks}
              />
            ))}
          </ul>
          <p class="hint">
            For run {state.run}. The line is the middle result, and 80 of the {SEEDS} runs lie inside the band.
          </p>
          <Button
            icon={table}
            onClick={() => save(`wildlife-${room.code}-luck.csv`, new Blob([state.outcome.csv], { type: 'text/csv' }))}
          >
            Download the results (CSV)
          </Button>
        </>
      ) : (
        <p class="hint">
          Runs these settings again from {SEEDS} different seeds, with the same changes at the same ticks, but no paint.
          It happens on this device only.
        </p>
      )}
    </div>
  );
}

/** A species' fate is down to luck unless it is the same in nine runs out of ten. */
function verdict({ species }: Model, outcome: Outcome): string {
  const chancy = species.filter((_, index) => Math.abs(item(outcome.species, index).survived / SEEDS - 0.5) < 0.4);
  if (chancy.length === 0) return 'Not luck: nearly every seed leaves the same species alive.';
  return `Luck matters for ${listed(chancy.map(({ plural }) => plural))}: alive with some seeds, and gone with others.`;
}

function SpreadChart({ species, spread, ticks }: { species: Species; spread: Spread; ticks: number[] }): VNode {
  const { low, median, high, survived } = spread;
  const [end, top] = [ticks.at(-1) || 1, Math.max(1, ...high)];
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
        aria-label={`The middle count of ${species.plural} over time, with its band`}
        style={{ color: species.colour }}
      >
        <polygon points={[...points(high), ...points(low).reverse()].join(' ')} />
        <polyline points={points(median).join(' ')} />
      </svg>
      <small>
        Peak {formatNumber(Math.round(Math.max(...median)))} · at tick {formatNumber(end)}: {last(median)} ({last(low)}{' '}
        to {last(high)})
      </small>
    </li>
  );
}
