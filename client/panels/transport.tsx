import lock from 'icon:lucide/lock';
import pause from 'icon:lucide/pause';
import play from 'icon:lucide/play';
import reset from 'icon:lucide/rotate-ccw';
import shuffle from 'icon:lucide/shuffle';
import stepBack from 'icon:lucide/step-back';
import step from 'icon:lucide/step-forward';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { item } from '../../shared/item.ts';
import { describeSpeed } from '../../shared/protocol/speed.ts';
import { figure } from '../../shared/wording.ts';
import { Button, Steering } from '../controls/button.tsx';
import { useDraft } from '../controls/draft.ts';
import { Icon } from '../controls/icon.tsx';
import { nearestSpeed, SPEEDS } from '../state/shortcuts.ts';
import { useVisit, type Visit } from '../state/visit.ts';

export function Tick(): VNode {
  return (
    <p class="tick">
      <span>Tick</span>
      <strong data-testid="tick">{useVisit().tick}</strong>
    </p>
  );
}

export function Transport(): VNode {
  const visit = useVisit();
  const { playing } = visit.view.value.controls;
  const untouched = useComputed(() => visit.frame.value.chart.head === 0).value;
  return (
    <>
      <Steering class="transport">
        <Button
          icon={play}
          class={untouched && !playing ? 'play inviting' : 'play'}
          kind={playing ? undefined : 'primary'}
          title="Play (Space)"
          onClick={() => visit.send({ type: 'play' })}
        >
          Play
        </Button>
        <Button
          icon={pause}
          class="pause"
          kind={playing ? 'primary' : undefined}
          title="Pause (Space)"
          onClick={() => visit.send({ type: 'pause' })}
        >
          Pause
        </Button>
        <Button icon={stepBack} title="Step back (,)" onClick={() => visit.send({ type: 'stepBack' })}>
          Step back
        </Button>
        <Button icon={step} title="Step (.)" onClick={() => visit.send({ type: 'step', from: visit.tick.value })}>
          Step
        </Button>
        <Button icon={reset} title="Back to the start of this board (R)" onClick={() => visit.send({ type: 'reset' })}>
          Reset
        </Button>
      </Steering>
      {visit.locked.value && (
        <p class="lock-note">
          <Icon src={lock} />
          {lockNote(visit)}
        </p>
      )}
    </>
  );
}

function lockNote({ view, inTeam }: Visit): string {
  const { you, classroom } = view.value;
  if (you.host) return 'Locked: only you can steer.';
  return classroom.teamsWhileLocked && !inTeam
    ? 'Locked here. Open Teams to start your own.'
    : 'The host has locked the controls.';
}

export function Pace(): VNode {
  const visit = useVisit();
  const { speed, goal } = visit.view.value.controls;
  const draft = useDraft(nearestSpeed(speed), (place) =>
    visit.send({ type: 'speed', ticksPerSecond: item(SPEEDS, Number(place)) }),
  );
  const text = describeSpeed(Number(draft.text) === nearestSpeed(speed) ? speed : item(SPEEDS, Number(draft.text)));
  const { seed } = visit.run.value;
  return (
    <Steering class="pace">
      <label class="speed">
        <span>
          <b>Speed</b> {goal ? `Running to tick ${figure(goal.tick)}` : text}
        </span>
        <input
          type="range"
          min={0}
          max={SPEEDS.length - 1}
          value={draft.text}
          aria-label="Speed"
          aria-valuetext={text}
          onInput={draft.edit}
          onChange={draft.commit}
        />
      </label>
      <p class="seed" title="The same seed always gives the same run. Change it in Settings.">
        <span>Seed</span>
        <b data-testid="seed">{seed}</b>
      </p>
      <Button icon={shuffle} title="A new random board (N)" onClick={() => visit.send({ type: 'newBoard' })}>
        New board
      </Button>
    </Steering>
  );
}
