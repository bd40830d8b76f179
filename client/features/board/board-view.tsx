import maximize from 'icon:lucide/maximize';
import minus from 'icon:lucide/minus';
import plus from 'icon:lucide/plus';
import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { Board } from '../../board/board.ts';
import type { Viewport } from '../../board/viewport.ts';
import { Button } from '../../controls/button.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { outlinesAll } from '../room/outlines.ts';
import { followedAnimal, playersIn, useStage } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';
import { selectionIn } from '../room/selection.ts';
import { BoardInput } from './board-input.ts';
import { BoardMarks } from './board-marks.tsx';

const PlayerMarks = lazy(async () => (await import('../play/player-marks.tsx')).PlayerMarks);

const HuntMarks = lazy(async () => (await import('../hunt/hunt-marks.tsx')).HuntMarks);

const STEP_MS = 1000;
const ZOOM = 1.7;
/** Boards up to this size have no zoom-in button, since it would only hide a square. */
const LARGE_SQUARES_UP_TO = 10;

export function BoardView(): VNode {
  const room = useRoom();
  const holder = useRef<HTMLDivElement>(null);
  const board = useSignal<Board | 'failed' | undefined>(undefined);
  const sight = useSignal<Viewport>({ left: 0, top: 0, across: room.frame.peek().world.size });
  const zoomed = useComputed(() => sight.value.across < room.frame.value.world.size - 0.01);
  const canZoomIn = useComputed(() => room.frame.value.world.size > LARGE_SQUARES_UP_TO);
  const played = useStage(room) !== 'none';
  const isHunt = useComputed(() => playersIn(room)?.round?.hunt === true).value;
  const withBoard = (action: (ready: Board) => void): void => {
    if (board.value instanceof Board) action(board.value);
  };
  const moveCamera = (move: (camera: Board['camera']) => void): void =>
    withBoard((ready) => {
      move(ready.camera);
      ready.redraw();
    });
  const input = useMemo(() => new BoardInput(room, sight, moveCamera), []);

  useEffect(() => {
    if (!holder.current) return undefined;
    const created = Board.create(holder.current, (now) => {
      sight.value = now;
    }).catch(() => 'failed' as const);
    void created.then((outcome) => {
      if (outcome !== 'failed') outcome.yieldsToInput = !room.projector;
      board.value = outcome;
    });
    return () => void created.then((outcome) => outcome !== 'failed' && outcome.destroy());
  }, []);

  useSignalEffect(() => {
    const frame = room.frame.value;
    const { playing, speed } = room.view.peek().controls;

    withBoard((ready) => ready.show(frame, { playing, intervalMs: playing ? 1000 / speed : STEP_MS }));
  });
  useSignalEffect(() =>
    withBoard(({ camera }) => {
      camera.drags = !input.painting.value && !followedAnimal.value;
    }),
  );
  useSignalEffect(() => withBoard((ready) => ready.outlineAll(outlinesAll.value)));
  const showsGrid = useComputed(() => input.painting.value || selectionIn(room).chosen.value !== undefined);
  useSignalEffect(() => withBoard((ready) => ready.showGrid(showsGrid.value)));
  useSignalEffect(() => {
    const square = room.pointer.value?.square;
    if (square !== undefined) moveCamera((camera) => camera.reveal(square));
  });

  useSignalEffect(() => {
    const chosen = selectionIn(room).chosen.value;
    if (chosen?.followed && !chosen.gone && zoomed.peek()) moveCamera((camera) => camera.reveal(chosen.square));
  });

  return (
    <div class="board" data-testid="board" data-painting={input.painting.value} data-zoomed={zoomed.value}>
      <div
        ref={holder}
        class="board-canvas"
        role="application"
        aria-roledescription={t('board.role')}
        aria-label={t('board.keyboardHelp')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application region takes its own keys.
        tabIndex={0}
        onPointerDown={(event) => input.press(event)}
        onPointerMove={(event) => input.drag(event)}
        onPointerUp={(event) => input.release(event)}
        onPointerCancel={() => input.cancel()}
        onKeyDown={(event) => input.key(event)}
      />
      {board.value === 'failed' && <p class="board-failed">{t('board.cannotDraw')}</p>}
      <BoardMarks sight={sight} stroke={input.stroke} />
      {played && board.value instanceof Board && (
        <div class="marks quiet">
          {isHunt ? <HuntMarks board={board.value} sight={sight} /> : <PlayerMarks board={board.value} sight={sight} />}
        </div>
      )}
      <div class="zoom" hidden={followedAnimal.value !== undefined}>
        {zoomed.value && (
          <Button
            icon={maximize}
            label={t('board.showWholeBoard')}
            onClick={() => moveCamera((camera) => camera.zoomBy(0))}
          />
        )}
        {zoomed.value && (
          <Button
            repeats
            icon={minus}
            label={t('board.zoomOut')}
            onClick={() => moveCamera((camera) => camera.zoomBy(1 / ZOOM))}
          />
        )}
        {canZoomIn.value && (
          <Button
            repeats
            icon={plus}
            label={t('board.zoomIn')}
            onClick={() => moveCamera((camera) => camera.zoomBy(ZOOM))}
          />
        )}
      </div>
    </div>
  );
}
