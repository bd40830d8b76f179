// Turns taps and keys on the board into strikes, while this screen is hunting.

import './hunt.css';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { clamp } from '../../../shared/clamp.ts';
import { CATCH_EVERY_SECONDS } from '../../../shared/protocol/constants.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import type { Board } from '../../board/board.ts';
import type { Point, Pose } from '../../board/choreography.ts';
import type { Viewport } from '../../board/viewport.ts';
import { openTool } from '../room/open-tool.ts';
import { hunting, isRoundOpen, playersIn, useStage } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';
import { latestStrike } from './latest-strike.ts';

/** A strike takes an animal within this many squares. A wider one would catch what nobody saw. */
const REACH = 0.7;
/** A hunter's board is zoomed in until a square is this many pixels wide, so that a finger can pick one animal. */
const SQUARE_PIXELS = 28;
/** After a miss a hunter rests this long, so that tapping everywhere is worse than looking. */
const REST_MS = 1000;

export function HuntMarks({ board, sight }: { board: Board; sight: ReadonlySignal<Viewport> }): VNode {
  const room = useRoom();
  const stage = useStage(room);
  const cursor = useSignal<Point | undefined>(undefined);
  const isHunting = openTool.value === 'play' && !room.projector && isRoundOpen(stage);
  useEffect(() => {
    if (!isHunting) return undefined;
    const { camera } = board;
    const { size } = room.frame.peek().world;
    const across = Math.min(size, (camera.scale * camera.sight.across) / SQUARE_PIXELS);
    // Each hunter starts somewhere else, so that the class covers the board.
    camera.moveTo(Math.random() * (size - across), Math.random() * (size - across), across);
    board.redraw();
    let [poses, restUntil] = [[] as readonly Pose[], 0];
    board.onDrawn = (drawn = []) => {
      poses = drawn;
    };
    const middle = (): Point => ({
      x: camera.sight.left + camera.sight.across / 2,
      y: camera.sight.top + camera.sight.across / 2,
    });
    const strike = async (at: Point): Promise<void> => {
      if (performance.now() < restUntil) return;
      const away = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
      const { species = [] } = playersIn(room)?.round ?? {};
      const [nearest] = poses
        .filter((pose) => species.includes(pose.piece.species) && away(pose) <= REACH)
        .sort((a, b) => away(a) - away(b));
      const animal = nearest?.piece.id;
      restUntil = performance.now() + REST_MS;
      const reply = animal === undefined ? undefined : await room.ask({ type: 'hunt', animal, tick: room.tick.peek() });
      if (reply?.ok) restUntil = performance.now() + 1000 * CATCH_EVERY_SECONDS;
      const text = !reply ? t('hunt.missed') : reply.ok ? t('hunt.caughtOne') : inWords(reply.error);
      latestStrike.value = { ...at, text, isCatch: reply?.ok === true, at: performance.now() };
    };
    hunting.value = {
      strike: (at = cursor.peek() ?? middle()) => void strike(at),
      aim({ rows, cols }) {
        const { x, y } = cursor.peek() ?? middle();
        const next = { x: clamp(x + cols, 0.5, size - 0.5), y: clamp(y + rows, 0.5, size - 0.5) };
        cursor.value = { x: Math.floor(next.x) + 0.5, y: Math.floor(next.y) + 0.5 };
        camera.reveal(Math.floor(next.y) * size + Math.floor(next.x));
        board.redraw();
      },
    };
    return () => {
      [hunting.value, latestStrike.value, cursor.value, board.onDrawn] = [undefined, undefined, undefined, undefined];
      camera.zoomBy(0);
      board.redraw();
    };
  }, [isHunting, board]);
  const { left, top, across } = sight.value;
  const [aimed, struck] = [cursor.value, latestStrike.value];
  return (
    <svg class="hunt-marks" viewBox={`${left} ${top} ${across} ${across}`} aria-hidden="true">
      {aimed && ['halo', 'aim'].map((name) => <circle key={name} class={name} cx={aimed.x} cy={aimed.y} r={REACH} />)}
      {struck && (
        <circle key={struck.at} class="strike" data-catch={struck.isCatch} cx={struck.x} cy={struck.y} r={REACH} />
      )}
    </svg>
  );
}
