import type { VNode } from 'preact';
import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import type { Figure, Line, Panel } from '../../shared/protocol/evidence.ts';
import { formatNumber } from '../../shared/text/wording.ts';
import { INK, MUTED } from '../board/pen.ts';
import { marksBetween } from './scale.ts';

const DASHES = [undefined, '8 4', '2 4', '10 3 2 3'];
const SPANS = ['#0b5fd0', '#dd6400'];
const MARGIN = { left: 50, right: 14, bottom: 34 };
/** `ROW` is the height of a panel's label or a legend line, and `LETTER` is the rough width of a letter. */
const [ROW, LETTER] = [18, 6.4];

export interface FigureProps {
  figure: Figure;
  /** The width and height of the plot, in pixels. The legend goes under it. */
  width: number;
  height: number;
}

export function scaleAcross({ figure: { x }, width }: FigureProps): {
  place(value: number): number;
  valueAt(place: number): number;
} {
  const perUnit = (width - MARGIN.left - MARGIN.right) / (x.to - x.from);
  return {
    place: (value) => MARGIN.left + (value - x.from) * perUnit,
    valueAt: (place) => x.from + (place - MARGIN.left) / perUnit,
  };
}

export function scaleUp({ figure: { panels }, height }: FigureProps, at: number): (value: number) => number {
  const { top, log } = item(panels, at);
  const each = (height - MARGIN.bottom) / panels.length;
  // The log scale adds 1 to each value, so that a count of 0 has a place.
  const share = (value: number): number => (log ? Math.log1p(value) / Math.log1p(top) : value / top);
  return (value) => each * (at + 1) - share(Math.min(value, top)) * (each - ROW - 6);
}

/** Returns each legend entry's position and wrapped lines, and the height of the whole figure. */
export function layOutLegend({ figure, width, height }: FigureProps): {
  places: { x: number; y: number; lines: string[] }[];
  bottom: number;
} {
  let [x, y] = [0, height + ROW / 2];
  const places = figure.legend.map(({ label }) => {
    const lines =
      label.match(new RegExp(`\\S.{0,${Math.max(10, Math.floor((width - 40) / LETTER))}}(?=\\s|$)|\\S+`, 'g')) ?? [];
    const length = 44 + label.length * LETTER;
    if (x > 0 && x + length > width) [x, y] = [0, y + ROW];
    const place = { x, y, lines };
    [x, y] = [x + length, y + (lines.length - 1) * ROW];
    return place;
  });
  return { places, bottom: places.length > 0 ? y + ROW / 2 : height };
}

/** Draws a graph with its axes and legend. It is styled by attributes alone, so it looks the same in a file. */
export function FigureSvg(props: FigureProps): VNode {
  const { figure, width, height } = props;
  const { x, panels, spans, changes, legend } = figure;
  const { place } = scaleAcross(props);
  const { places, bottom } = layOutLegend(props);
  const floor = height - MARGIN.bottom;
  const inside = (value: number): number => place(clamp(value, x.from, x.to));
  return (
    <svg
      class="figure"
      viewBox={`0 0 ${width} ${bottom}`}
      role="img"
      aria-label={figure.title}
      font-size={12}
      fill={MUTED}
    >
      {spans.map(({ from, to, label }, at) => (
        <g key={at} fill={SPANS[at]}>
          <rect
            x={inside(from)}
            y={ROW}
            width={Math.max(1, inside(to) - inside(from))}
            height={floor - ROW}
            opacity={0.13}
          />
          <text
            x={Math.max(MARGIN.left + 60, (inside(from) + inside(to)) / 2)}
            y={ROW - 3}
            font-weight={700}
            text-anchor="middle"
          >
            {label}
          </text>
        </g>
      ))}
      {changes.map((tick, at) => (
        <path key={at} d={`M${place(tick)} ${ROW}V${floor}`} stroke={MUTED} stroke-dasharray="3 3" />
      ))}
      {panels.map((panel, at) => (
        <PanelSvg key={at} panel={panel} x={place} y={scaleUp(props, at)} width={width} />
      ))}
      <g text-anchor="middle">
        {(x.marks ?? marksBetween(x.from, x.to, Math.min(width / 70, x.to - x.from))).map((mark) => (
          <text key={mark} x={place(mark)} y={floor + 14}>
            {formatNumber(mark)}
          </text>
        ))}
        <text x={(MARGIN.left + width) / 2} y={height - 4} font-weight={700} fill={INK}>
          {x.label}
        </text>
      </g>
      {legend.map(({ colour, dash }, at) => (
        <g key={at} transform={`translate(${item(places, at).x} ${item(places, at).y})`}>
          <path d="M2 0h24" stroke={colour} stroke-width={3} stroke-dasharray={DASHES[dash]} />
          {item(places, at).lines.map((line, row) => (
            <text key={row} x={31} y={4 + row * ROW} fill={INK}>
              {line}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}

function PanelSvg({
  panel,
  x,
  y,
  width,
}: {
  panel: Panel;
  x(value: number): number;
  y(value: number): number;
  width: number;
}): VNode {
  const { label, top, log, lines, dots = [], boxes = [] } = panel;
  const marks = log
    ? [0, 1, 10, 100, 1e3, 1e4, 1e5].filter((mark) => mark <= top)
    : marksBetween(0, top, Math.min(top, Math.max(2, (y(0) - y(top)) / 32)));
  const path = ({ points }: Line): string =>
    points.map((value, at) => (at % 2 ? y(value) : x(value)).toFixed(1)).join(' ');
  const named = lines.filter(({ name, points }) => name && points.length > 3);
  return (
    <g>
      <text x={0} y={y(top) - 9} font-weight={700} fill={INK}>
        {label}
      </text>
      {marks.map((mark) => (
        <g key={mark}>
          <path
            d={`M${MARGIN.left} ${y(mark)}H${width - MARGIN.right}`}
            stroke={INK}
            opacity={mark === 0 ? 0.5 : 0.1}
          />
          <text x={MARGIN.left - 5} y={y(mark) + 4} text-anchor="end">
            {formatNumber(mark)}
          </text>
        </g>
      ))}
      {lines.map((line, at) => (
        <polyline
          key={at}
          points={path(line)}
          fill="none"
          stroke={line.colour}
          stroke-width={2}
          stroke-linejoin="round"
          stroke-dasharray={DASHES[line.dash]}
        />
      ))}
      {boxes.map(({ x: at, low, high, colour }, place) => (
        <rect
          key={place}
          x={x(at) - 17}
          y={y(high)}
          width={34}
          height={y(low) - y(high)}
          fill={colour}
          opacity={0.25}
        />
      ))}
      {dots.map(({ x: across, y: up, colour, hollow }, at) => (
        <circle
          key={at}
          class="dot"
          cx={x(across)}
          cy={y(up)}
          r={dots.length === 1 ? 7 : 3.5}
          fill={hollow ? 'white' : colour}
          stroke={hollow ? colour : 'white'}
          opacity={0.85}
        />
      ))}
      {boxes.map(({ x: at, median }, place) => (
        <rect key={place} x={x(at) - 20} y={y(median) - 1.25} width={40} height={2.5} fill={INK} />
      ))}
      {named.map(({ name, colour, points }, at) => {
        const point = 2 * Math.floor(((points.length / 2 - 1) * (at + 1)) / (named.length + 1));
        return (
          <text
            key={at}
            x={x(item(points, point))}
            y={y(item(points, point + 1)) - 7}
            text-anchor="middle"
            font-weight={700}
            fill={colour}
            stroke="white"
            stroke-width={3}
            paint-order="stroke"
          >
            {name}
          </text>
        );
      })}
    </g>
  );
}
