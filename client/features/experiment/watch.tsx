import '../../board/palette-art.ts';
import pause from 'icon:lucide/pause';
import play from 'icon:lucide/play';
import again from 'icon:lucide/rotate-ccw';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Model } from '../../../shared/models/model.ts';
import { valuesOf } from '../../../shared/models/series.ts';
import { Replay } from '../../../shared/runs/replay.ts';
import type { Task } from '../../../shared/runs/trial.ts';
import { t } from '../../../shared/text/message.ts';
import { Board } from '../../board/board.ts';
import { Fitted } from '../../chart/fitted.tsx';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { showError } from '../../controls/toasts.tsx';
import { overTime } from '../graph/figures.ts';

const FRAME_MS = 100;
/** A long run shows several ticks per frame, so that it lasts about this many frames. */
const MOST_FRAMES = 300;

/** Replays one run of an experiment, on this screen alone. */
export function Watch({
  model,
  task: { run, ticks },
  title,
  onClose,
}: {
  model: Model;
  task: Task;
  title: string;
  onClose(): void;
}): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const begin = (): { replay: Replay; rows: (readonly number[])[] } => {
    const replay = new Replay(model, run);
    return { replay, rows: [valuesOf(model, replay.world)] };
  };
  const [{ replay, rows }, setState] = useState(begin);
  const [board, setBoard] = useState<Board | undefined>(undefined);
  const [paused, setPaused] = useState(false);
  const playing = !paused && replay.tick < ticks;
  const stride = Math.min(20, Math.ceil(ticks / MOST_FRAMES));
  useEffect(() => {
    const created = Board.create(holder.current as HTMLElement, () => undefined).catch(
      () => void showError(t('board.cannotDraw')),
    );
    void created.then(setBoard);
    return () => void created.then((made) => made?.destroy());
  }, []);
  useEffect(() => {
    board?.show(
      { model, world: replay.world, stepped: stride === 1 && replay.tick > 0 },
      { playing, intervalMs: FRAME_MS },
    );
    if (!board || !playing) return undefined;
    const timer = setTimeout(() => {
      for (let left = stride; left > 0 && replay.tick < ticks; left--) {
        replay.step();
        rows.push(valuesOf(model, replay.world));
      }
      setState({ replay, rows });
    }, FRAME_MS);
    return () => clearTimeout(timer);
  }, [board, replay, replay.tick, playing]);
  const graph = overTime(model.series, [...model.series.keys()], [{ label: '', rows }], [0, ticks], 'shared');
  return (
    <Dialog title={t('experiment.oneRun')} wide onClose={onClose}>
      <div class="row">
        <p class="grow">
          <b>{title}</b> <small>{t('experiment.watchedTick', { tick: replay.tick })}</small>
        </p>
        <Button
          icon={playing ? pause : play}
          label={playing ? t('experiment.pauseThisRun') : t('experiment.playThisRun')}
          disabled={replay.tick === ticks}
          onClick={() => setPaused(playing)}
        />
        <Button icon={again} label={t('experiment.watchItAgain')} onClick={() => setState(begin)} />
      </div>
      <div class="columns">
        <div ref={holder} class="watched" />
        <Fitted figure={{ ...graph, source: '', spans: [], changes: [], findings: [] }} />
      </div>
    </Dialog>
  );
}
