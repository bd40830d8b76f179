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
import { inWords, t } from '../../../shared/text/message.ts';
import { describeSpeed } from '../../../shared/text/phrases.ts';
import { Button } from '../../controls/button.tsx';
import { Icon } from '../../controls/icon.tsx';
import { Slider } from '../../controls/slider.tsx';
import { Term } from '../definitions/term.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { nearestSpeed, SPEEDS } from './speeds.ts';

/** Shows the tick, and whether the room is playing. */
export function Tick(): VNode {
  const { tick, view, live } = useRoom();
  const state = !live.value ? 'offline' : view.value.controls.playing ? 'playing' : 'paused';
  return (
    <div class="clock" data-state={state}>
      <p class="tick">
        <Term name="tick">{t('common.tick')}</Term>
        <strong data-testid="tick">{tick}</strong>
      </p>
      <p class="state" data-testid="state">
        <Icon src={state === 'playing' ? play : pause} />
        {{ offline: t('common.offline'), playing: t('playback.playing'), paused: t('common.paused') }[state]}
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
        title={t('playback.playWithShortcut')}
        onClick={() => room.send({ type: 'play' })}
      >
        {t('playback.play')}
      </Button>
      <Button
        icon={pause}
        class="pause"
        kind={playing ? 'primary' : undefined}
        title={t('playback.pauseWithShortcut')}
        onClick={() => room.send({ type: 'pause' })}
      >
        {t('playback.pause')}
      </Button>
      <Button
        icon={stepBack}
        repeats
        disabled={atStart || noRewind !== undefined}
        title={noRewind ?? (atStart ? t('playback.firstTick') : t('playback.stepBackWithShortcut'))}
        onClick={() => room.send({ type: 'stepBack' })}
      >
        {t('common.stepBack')}
      </Button>
      <Button
        icon={step}
        repeats
        disabled={room.barredFrom('step') !== undefined}
        title={room.barredFrom('step') ?? t('playback.stepWithShortcut')}
        onClick={() => room.send({ type: 'step', from: room.tick.value })}
      >
        {t('playback.step')}
      </Button>
      <Button
        icon={reset}
        disabled={noReset !== undefined}
        title={noReset ?? t('playback.startBoardAgain')}
        onClick={() => room.send({ type: 'reset' })}
      >
        {t('common.reset')}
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
          <b>{t('playback.speed')}</b>{' '}
          {goal && preview === undefined
            ? t('playback.runningToTick', { tick: goal.tick })
            : describe(preview ?? place)}
        </p>
        <Slider
          label={t('playback.speed')}
          min={0}
          max={SPEEDS.length - 1}
          value={place}
          describe={describe}
          onPreview={setPreview}
          onChoose={(stop) => room.send({ type: 'speed', ticksPerSecond: item(SPEEDS, stop) })}
        />
      </div>
      <p class="seed" title={t('playback.seedHelp')}>
        <Term name="shuffleNumber">{t('playback.seed')}</Term>
        <b data-testid="seed">{room.run.value.seed}</b>
      </p>
      {!room.barredFrom('newBoard') && (
        <Button icon={shuffle} title={t('playback.newRandomBoard')} onClick={() => room.send({ type: 'newBoard' })}>
          {t('playback.newBoard')}
        </Button>
      )}
    </Allowed>
  );
}
