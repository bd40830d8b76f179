import { type ReadonlySignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { GROUNDS } from '../../../shared/models/scene.ts';
import { t } from '../../../shared/text/message.ts';
import { GROUND } from '../../board/artwork.ts';
import { GROUND_TINTS } from '../../board/scenery.ts';
import type { Viewport } from '../../board/viewport.ts';
import { answeredSquares } from '../room/asked-squares.ts';
import { activeBrush } from '../room/brush.ts';
import { openTool } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { isAsked, selectionIn } from '../room/selection.ts';

const POINTER_MS = 120_000;
const MOST_SHADED = 2500;

/** Draws this screen's selection and stroke over the board, and the square that someone is pointing at. */
export function BoardMarks({
  sight,
  stroke,
}: {
  sight: ReadonlySignal<Viewport>;
  stroke: ReadonlySignal<ReadonlySet<number>>;
}): VNode | null {
  const room = useRoom();
  const chosen = selectionIn(room).chosen.value;
  const pointer = room.pointer.value;
  useSignalEffect(() => {
    if (!room.pointer.value) return undefined;
    const timer = setTimeout(() => {
      room.pointer.value = undefined;
    }, POINTER_MS);
    return () => clearTimeout(timer);
  });
  const answered = answeredSquares(room);
  if (!chosen && !pointer && !answered && stroke.value.size === 0) return null;

  const { size } = room.frame.value.world;
  const { left, top, across } = sight.value;
  const path = (squares: Iterable<number>): string =>
    Array.from(squares, (square) => `M${square % size} ${Math.floor(square / size)}h1v1h-1z`).join('');
  // On small squares the outline is drawn outside the square, or it would hide what it marks.
  const clear = across / 130;
  const frameAround = (square: number): string =>
    `M${(square % size) - clear} ${Math.floor(square / size) - clear}h${1 + 2 * clear}v${1 + 2 * clear}h${-1 - 2 * clear}z`;
  const spot = Math.max(0.36, across / 55);
  const around = selectionIn(room).explanation.value?.around ?? [];
  const active = activeBrush(room);
  const ground = GROUNDS.find((name) => name === active);
  const paint = ground
    ? GROUND_TINTS[ground]
    : (room.model.value.species.find(({ id }) => id === active)?.tint ?? GROUND);
  // Close up, the pointer keeps to its own square, so that the neighbours can be read.
  const close = across <= 12;
  const share = (line: number, first: number): number => ((line + 0.5 - first) / across) * 100;
  const at = pointer && { x: share(pointer.square % size, left), y: share(Math.floor(pointer.square / size), top) };

  return (
    <div class="marks" aria-hidden="true">
      <svg viewBox={`${left} ${top} ${across} ${across}`} aria-hidden="true">
        {around.length <= MOST_SHADED && openTool.value !== 'paint' && <path class="around" d={path(around)} />}
        <path d={path(stroke.value)} fill={paint} opacity="0.8" />
        {[...(answered?.heat ?? [])].map(([square, times]) => (
          <g
            key={square}
            class="heat"
            transform={`translate(${(square % size) + 0.5} ${Math.floor(square / size) + 0.5})`}
          >
            <circle r={spot} opacity={0.4 + (0.5 * times) / Math.max(...(answered?.heat.values() ?? []))} />
            <text font-size={spot * 1.2}>{times}</text>
          </g>
        ))}
        {answered?.own !== undefined &&
          ['halo', 'answer'].map((name) => <path key={name} class={name} d={frameAround(answered.own ?? 0)} />)}
        {chosen &&
          !chosen.lost &&
          ['halo', chosen.gone ? 'chosen gone' : 'chosen'].map((name) => (
            <path key={name} class={name} d={frameAround(chosen.square)} />
          ))}
      </svg>
      {pointer && at && (
        <div
          key={pointer}
          class="pointer"
          data-testid="pointer"
          data-close={close}
          data-side={`${at.y < 25 ? 'below' : 'above'} ${at.x < 35 ? 'right' : at.x > 65 ? 'left' : ''}`}
          style={{
            left: `${at.x}%`,
            top: `${at.y}%`,
            width: `${(close ? 106 : 135) / across}%`,
            '--who': pointer.who?.colour,
          }}
        >
          <span>
            {t('board.pointer', {
              name: pointer.who?.name ?? '',
              host: pointer.who?.host === true,
              asks: isAsked(room),
            })}
          </span>
        </div>
      )}
    </div>
  );
}
