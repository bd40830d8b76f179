import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import { roundTo } from '../../shared/models/series.ts';
import { t } from '../../shared/text/message.ts';
import { formatNumber } from '../../shared/text/wording.ts';
import { INK, MUTED } from '../board/pen.ts';
import { marksBetween } from './scale.ts';

const [WIDTH, HEIGHT] = [400, 220];
const BOX = { left: 44, right: WIDTH - 14, top: 10, bottom: HEIGHT - 22 };
const SEGMENTS = 40;
/** An arrow key moves the pen `KEY_STRIDE` points sideways, or `KEY_RISE` of the scale up or down. */
const KEY_STRIDE = 4;
const KEY_RISE = 1 / 20;
const PEN_COLOUR = '#0b5fd0';

export type Line = readonly (readonly [tick: number, count: number])[];

interface SketchProps {
  label: string;
  colour: string;
  /** The sketch covers `ticks` ticks starting at `from`, and `top` is the top of the scale. */
  from: number;
  ticks: number;
  top: number;
  /** What is drawn is rounded to this many decimal places. */
  decimals: number;
  /** What really happened, before `from` and after it. */
  real: Line;
  others?: readonly number[][];
  own?: number[];
  /** Giving this makes the chart drawable. `begins` is true at the start of a stroke. */
  onDraw?(counts: number[], begins: boolean): void;
}

/** One species' count, with sketches of its future. It is styled by attributes alone, so that a saved copy looks the same. */
export function Sketch({
  label,
  colour,
  from,
  ticks,
  top,
  decimals,
  real,
  others = [],
  own,
  onDraw,
}: SketchProps): VNode {
  const first = Math.min(from, real[0]?.[0] ?? from);
  const x = (tick: number): number => BOX.left + ((tick - first) / (from + ticks - first)) * (BOX.right - BOX.left);
  const y = (count: number): number => BOX.bottom - (Math.min(count, top) / top) * (BOX.bottom - BOX.top);
  const points = (line: Line): string =>
    line.map(([tick, count]) => `${x(tick).toFixed(1)},${y(count).toFixed(1)}`).join(' ');
  const spread = (counts: number[]): Line =>
    counts.map((count, at) => [from + (ticks * at) / (counts.length - 1), count]);
  const now = real.filter(([tick]) => tick <= from).at(-1)?.[1] ?? 0;
  const counts = own?.length === SEGMENTS + 1 ? own : new Array<number>(SEGMENTS + 1).fill(now);

  const rounded = (values: number[]): number[] => values.map((value) => roundTo(value, decimals));

  const [cursor, setCursor] = useState(KEY_STRIDE);
  const stroke = useRef<{ at: number; counts: number[]; fresh: boolean } | undefined>(undefined);
  const follow = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const pen = new DOMPoint(clientX, clientY).matrixTransform(
      (currentTarget as SVGSVGElement).getScreenCTM()?.inverse(),
    );
    const at = clamp(Math.round(((pen.x - x(from)) / (BOX.right - x(from))) * SEGMENTS), 0, SEGMENTS);
    const count = clamp(((BOX.bottom - pen.y) / (BOX.bottom - BOX.top)) * top, 0, top);
    // A first stroke is joined to the present count, and carries on level to the end.
    const last = stroke.current ?? { at: own ? at : 0, counts, fresh: !own };
    const begins = !stroke.current;
    const fresh = last.fresh && at >= last.at;
    stroke.current = { at, fresh, counts: rounded(withStroke(last.counts, last.at, at, count, fresh)) };
    onDraw?.(stroke.current.counts, begins);
  };
  const lift = (): void => {
    stroke.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const along = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const up = { ArrowDown: -1, ArrowUp: 1, PageDown: -5, PageUp: 5 }[event.key];
    if (along) setCursor(clamp(cursor + along * KEY_STRIDE, KEY_STRIDE, SEGMENTS));
    else if (!up) return;
    else {
      const count = clamp(item(counts, cursor) + up * top * KEY_RISE, 0, top);
      const level = counts.slice(cursor).every((later) => later === counts[cursor]);
      const raised = rounded(withStroke(counts, cursor - KEY_STRIDE, cursor, count, level));
      onDraw?.(level ? raised : rounded(withStroke(raised, cursor + KEY_STRIDE, cursor, count, false)), true);
    }
    event.preventDefault();
  };
  const drawing = onDraw && {
    role: 'slider' as const,
    tabindex: 0,
    'aria-label': t('chart.sketchKeyboardHelp', { label }),
    'aria-valuenow': item(counts, cursor),
    'aria-valuemax': top,
    'aria-valuetext': t('chart.countAtTick', {
      count: item(counts, cursor),
      tick: Math.round(from + (ticks * cursor) / SEGMENTS),
    }),
    onPointerDown(event: PointerEvent): void {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      follow(event);
    },
    onPointerMove: (event: PointerEvent) => stroke.current && event.isPrimary && follow(event),
    onPointerUp: lift,
    onPointerCancel: lift,
    onKeyDown,
  };
  return (
    <svg class="sketch" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label} {...drawing}>
      <rect
        x={x(from)}
        y={BOX.top}
        width={BOX.right - x(from)}
        height={BOX.bottom - BOX.top}
        fill={onDraw ? '#e2edfd' : '#f7f6ef'}
      />
      <g font-size={12} fill={MUTED}>
        {marksBetween(0, top, 5).map((count) => (
          <g key={count}>
            <path d={`M${BOX.left} ${y(count)}H${BOX.right}`} stroke={INK} opacity={0.1} />
            <text x={BOX.left - 5} y={y(count) + 4} text-anchor="end">
              {formatNumber(count)}
            </text>
          </g>
        ))}
        {marksBetween(first, from + ticks, Math.min(6, ticks)).map((tick) => (
          <text key={tick} x={x(tick)} y={HEIGHT - 6} text-anchor="middle">
            {formatNumber(tick)}
          </text>
        ))}
        <text x={0} y={HEIGHT - 6}>
          {t('common.tick')}
        </text>
        {onDraw && !own && (
          <text x={(x(from) + BOX.right) / 2} y={BOX.top + 22} text-anchor="middle" font-size={15} fill={PEN_COLOUR}>
            {t('chart.drawHere')}
          </text>
        )}
      </g>
      <g fill="none" stroke-linejoin="round" stroke-linecap="round">
        {others.map((other, at) => (
          <polyline key={at} class="other" points={points(spread(other))} stroke={MUTED} opacity={0.4} />
        ))}
        {own && (
          <polyline
            class="own"
            points={points(spread(own))}
            stroke={PEN_COLOUR}
            stroke-width={2.5}
            stroke-dasharray="6 4"
          />
        )}
        <polyline points={points(real)} stroke="white" stroke-width={5} />
        <polyline class="real" points={points(real)} stroke={colour} stroke-width={3} />
      </g>
      {real.length > 0 && <circle cx={x(real.at(-1)?.[0] ?? from)} cy={y(real.at(-1)?.[1] ?? 0)} r={4} fill={colour} />}
      {onDraw && (
        <circle
          class="cursor"
          cx={x(from + (ticks * cursor) / SEGMENTS)}
          cy={y(item(counts, cursor))}
          r={6}
          fill={PEN_COLOUR}
        />
      )}
    </svg>
  );
}

/** Returns `counts` with a straight line from index `start` to `count` at `end`. If `onwards`, it stays level after. */
function withStroke(counts: number[], start: number, end: number, count: number, onwards: boolean): number[] {
  return counts.map((old, at) => {
    const share = start === end ? Number(at === end) : (at - start) / (end - start);
    if (share > 0 && share <= 1) return item(counts, start) + (count - item(counts, start)) * share;
    return onwards && at > end ? count : old;
  });
}
