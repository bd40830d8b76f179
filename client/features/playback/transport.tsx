import pause from 'icon:lucide/pause';
import play from 'icon:lucide/play';
import reset from 'icon:lucide/rotate-ccw';
import shuffle from 'icon:lucide/shuffle';
import stepBack from 'icon:lucide/step-back';
import step from 'icon:lucide/step-forward';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { inWords } from '../../../shared/text/message.ts';
import { describeSpeed } from '../../../shared/text/phrases.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Icon } from '../../controls/icon.tsx';
import { Slider } from '../../controls/slider.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { nearestSpeed, SPEEDS } from './speeds.ts';

/** The tick, and whether the room is playing. */
export function Tick(): VNode {
  const { tick, view, live } = useRoom();
  const state = !live.value ? 'Offline' : view.value.controls.playing ? 'Playing' : 'Paused';
  return (
    <div class="clock" data-state={state}>
      <p class="tick">
        <span>Tick</span>
        <strong data-testid="tick">{tick}</strong>
      </p>
      <p class="state" data-testid="state">
        <Icon src={state === 'Playing' ? play : pause} />
        {state}
      </p>
    </div>
  );
}

export function Transport(): VNode {
  const room = useRoom();
  const { playing } = room.view.value.controls;
  const untouched = useComputed(() => room.frame.value.chart.head === 0).value;
  const atStart = useComputed(() => room.tick.value === 0).value;
  const [noRewind, noReset] = [room.barredFrom('stepBack'), room.barredFrom('reset')];
  return (
    <Allowed to="play" class="transport">
      <Button
        icon={play}
        class={untouched && !playing ? 'play inviting' : 'play'}
        kind={playing ? undefined : 'primary'}
        title="Play (Space)"
        onClick={() => room.send({ type: 'play' })}
      >
        Play
      </Button>
      <Button
        icon={pause}
        class="pause"
        kind={playing ? 'primary' : undefined}
        title="Pause (Space)"
        onClick={() => room.send({ type: 'pause' })}
      >
        Pause
      </Button>
      <Button
        icon={stepBack}
        repeats
        disabled={atStart || noRewind !== undefined}
        title={noRewind ?? (atStart ? 'This is the first tick' : 'Step back (,)')}
        onClick={() => room.send({ type: 'stepBack' })}
      >
        Step back
      </Button>
      <Button icon={step} repeats title="Step (.)" onClick={() => room.send({ type: 'step', from: room.tick.value })}>
        Step
      </Button>
      <Button
        icon={reset}
        disabled={noReset !== undefined}
        title={noReset ?? 'Start this board again, for everyone'}
        onClick={() => room.send({ type: 'reset' })}
      >
        Reset
      </Button>
    </Allowed>
  );
}

export function Pace(): VNode {
  const room = useRoom();
  const { speed, goal } = room.view.value.controls;
  const [preview, setPreview] = useState<number | undefined>(undefined);
  const place = nearestSpeed(speed);
  const describe = (stop: number): string => inWords(describeSpeed(stop === place ? speed : item(SPEEDS, stop)));
  return (
    <Allowed to="speed" class="pace">
      <div class="speed">
        <p>
          <b>Speed</b>{' '}
          {goal && preview === undefined ? `Running to tick ${formatNumber(goal.tick)}` : describe(preview ?? place)}
        </p>
        <Slider
          label="Speed"
          min={0}
          max={SPEEDS.length - 1}
          value={place}
          describe={describe}
          onPreview={setPreview}
          onChoose={(stop) => room.send({ type: 'speed', ticksPerSecond: item(SPEEDS, stop) })}
        />
      </div>
      <p
        class="seed"
        title="The same seed, settings and changes always give the same run. Change the seed in Settings."
      >
        <span>Seed</span>
        <b data-testid="seed">{room.run.value.seed}</b>
      </p>
      {!room.barredFrom('newBoard') && (
        <Button icon={shuffle} title="A new random board, for everyone" onClick={() => room.send({ type: 'newBoard' })}>
          New board
        </Button>
      )}
    </Allowed>
  );
}
