import type { VNode } from 'preact';
import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import type { Figure, Line, Panel } from '../../shared/protocol/evidence.ts';
import { asTyped, formatNumber } from '../../shared/text/wording.ts';
import { INK, MUTED } from '../board/pen.ts';
import { placeLabels, type Rectangle } from './labels.ts';
import { MarkerAt } from './marker.tsx';
import { markedPoints } from './markers.ts';
import { marksBetween } from './scale.ts';

const DASHES = [undefined, '8 4', '2 4', '10 3 2 3'];
const SPAN_COLOURS = ['#0b5fd0', '#dd6400'];
const MARGIN = { left: 50, right: 14, bottom: 34 };
/** The height of a panel's label or of a line of the legend. */
const ROW = 18;
/** The rough width of a letter. */
const LETTER = 6.4;
const MARKER_GAP = 90;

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

/** Places the names of the spans and of the lines inside the plot. A name for which there is no room is left out. */
function labelsOf(props: FigureProps): (Rectangle & { text: string; colour: string })[] {
  const { figure, width } = props;
  const { place } = scaleAcross(props);
  const around = (text: string, x: number, top: number): Rectangle => {
    const across = text.length * LETTER * 1.15 + 4;
    return { left: clamp(x - across / 2, MARGIN.left, width - MARGIN.right - across), top, width: across, height: 15 };
  };
  const ofSpans = figure.spans.map(({ from, to, label }, at) => ({
    text: label,
    colour: SPAN_COLOURS[at] ?? INK,
    places: [2, 18].map((down) => around(label, place(clamp((from + to) / 2, figure.x.from, figure.x.to)), ROW + down)),
  }));
  const ofLines = figure.panels.flatMap(({ lines }, panel) =>
    lines.map(({ name = '', points }, at) => {
      // Each line tries a different stretch first, and then the others.
      const shares = [0, 1, 2, 3, 4, 5].map((step) => ((at + 1) / (lines.length + 1) + step * 0.38) % 1);
      const spots = points.length > 3 ? shares.map((share) => 2 * Math.floor((points.length / 2 - 1) * share)) : [];
      const up = scaleUp(props, panel);
      return {
        text: name,
        colour: INK,
        places: spots.map((spot) => around(name, place(item(points, spot)), up(item(points, spot + 1)) - 20)),
      };
    }),
  );
  const titles = figure.panels.map(({ label, top }, panel) => ({
    left: 0,
    top: scaleUp(props, panel)(top) - 21,
    width: label.length * LETTER * 1.15,
    height: 15,
  }));
  const wanted = [...ofSpans, ...ofLines].filter(({ text }) => text);
  const placed = placeLabels(
    wanted.map(({ places }) => places.filter(({ top }) => top >= 0)),
    titles,
  );
  return wanted.flatMap(({ text, colour }, at) => {
    const box = placed[at];
    return box ? { ...box, text, colour } : [];
  });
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
      {spans.map(({ from, to }, at) => (
        <g key={at} fill={SPAN_COLOURS[at]}>
          <rect
            x={inside(from)}
            y={ROW}
            width={Math.max(1, inside(to) - inside(from))}
            height={floor - ROW}
            opacity={0.13}
          />
        </g>
      ))}
      {changes.map((tick, at) => (
        <path key={at} d={`M${place(tick)} ${ROW}V${floor}`} stroke={MUTED} stroke-dasharray="3 3" />
      ))}
      {panels.map((panel, at) => (
        <PanelSvg key={at} panel={panel} x={place} y={scaleUp(props, at)} width={width} />
      ))}
      {labelsOf(props).map(({ text, colour, left, top, width: across }, at) => (
        <text
          key={at}
          class="label"
          x={left + across / 2}
          y={top + 11}
          text-anchor="middle"
          font-weight={700}
          fill={colour}
          stroke="white"
          stroke-width={3}
          paint-order="stroke"
        >
          {text}
        </text>
      ))}
      <g text-anchor="middle">
        {(x.marks ?? marksBetween(x.from, x.to, Math.min(width / 70, x.to - x.from))).map((mark) => (
          <text key={mark} x={place(mark)} y={floor + 14}>
            {(x.calendar ? asTyped : formatNumber)(mark)}
          </text>
        ))}
        <text x={(MARGIN.left + width) / 2} y={height - 4} font-weight={700} fill={INK}>
          {x.label}
        </text>
      </g>
      {legend.map(({ colour, dash, marker }, at) => (
        <g key={at} transform={`translate(${item(places, at).x} ${item(places, at).y})`}>
          <path d="M2 0h24" stroke={colour} stroke-width={3} stroke-dasharray={DASHES[dash]} />
          {marker !== undefined && <MarkerAt series={marker} colour={colour} x={14} y={0} size={4.5} />}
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
      {lines.map(({ marker, colour, points }, at) => {
        if (marker === undefined) return null;
        const across = points.filter((_, place) => place % 2 === 0).map(x);
        return markedPoints(across, at, lines.length, MARKER_GAP).map((point) => (
          <MarkerAt
            key={`${at} ${point}`}
            series={marker}
            colour={colour}
            x={item(across, point)}
            y={y(item(points, 2 * point + 1))}
          />
        ));
      })}
    </g>
  );
}
