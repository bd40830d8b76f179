import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import type { Model } from '../../shared/models/model.ts';
import type { Chart } from '../../shared/runs/chart.ts';
import { formatNumber } from '../../shared/text/wording.ts';
import { canvasOf, INK, MUTED, type Pen } from '../board/pen.ts';
import { imageOf } from '../board/sprites.ts';
import type { Frame } from '../connection/replica.ts';
import { spreadOut } from './labels.ts';
import { markedPoints, markerOf } from './markers.ts';
import { marksBetween } from './scale.ts';
import { linesOf, momentsOf } from './series.ts';

const SHORTEST_AXIS = 20;
const GRID = '#ebe8dc';
/** The margins around the plotted lines, in ems. */
const MARGIN = { left: 3.2, right: 0.4, top: 0.8, bottom: 1.5 };
/** The space that each species' picture takes at the end of its line, in ems. */
const BADGE = 1.35;
/** The distance between a line's markers, in ems. */
const MARKER_GAP = 6;

export interface Plotted {
  frame: Frame;
  overlay: Chart | undefined;
  hidden: readonly string[];
}

/** The positions of things on the canvas, in CSS pixels. */
interface Layout {
  em: number;
  font: string;
  /** `end` is the last tick on the x axis, and `most` is the greatest count on the y axis. */
  end: number;
  most: number;
  /** The number of columns of pictures, to the right of the lines. */
  badgeColumns: number;
  x(tick: number): number;
  y(count: number): number;
}

interface LastValue {
  value: number;
  colour: string;
  top: number;
}

type Lines = ReturnType<typeof linesOf>;

/** The population chart: a solid line with its own marker for each species, and a dashed one for the run laid over it. */
export class Plot {
  private readonly pen = canvasOf(1);
  private readonly reading = Object.assign(document.createElement('div'), { className: 'reading-line', hidden: true });
  private marked: number | undefined;
  private shown: { layout: Layout; head: number } | undefined;

  constructor(private readonly holder: HTMLElement) {
    holder.append(this.pen.canvas, this.reading);
  }

  show({ frame, overlay, hidden }: Plotted): void {
    const { pen } = this;
    const { model, chart } = frame;
    const [own, other] = [linesOf(chart), overlay && linesOf(overlay)];
    const shown = [...model.series.keys()].filter((series) => !hidden.includes(item(model.series, series).id));
    const counted = shown.filter((series) => item(model.series, series).isCount);
    const highestOf = (series: number): number =>
      Math.max(...[own, other].map((lines) => Math.max(...(lines?.[series + 1] ?? []))));
    const layout = this.layOut(
      Math.max(SHORTEST_AXIS, chart.head, overlay?.head ?? 0),
      Math.max(5, 1.08 * Math.max(...counted.map(highestOf))),
      counted.length,
    );
    this.shown = { layout, head: chart.head };

    drawAxes(pen, layout);
    const lastValues: LastValue[] = [];
    for (const series of shown) {
      const { colour, isCount, most, species } = item(model.series, series);
      // The axis is for counts. Any other series is stretched so that its greatest value comes just under the top.
      const stretch = isCount ? 1 : layout.most / (1.08 * (most ?? highestOf(series)) || 1);
      const scaled = { ...layout, y: (value: number) => layout.y(value * stretch) };
      Object.assign(pen, { strokeStyle: colour, lineWidth: layout.em / (isCount ? 6.5 : 13), lineJoin: 'round' });
      drawLine(pen, scaled, series, own, [], species);
      if (other) drawLine(pen, scaled, series, other, [layout.em / 2, layout.em / 3], species);
      drawMarkers(pen, scaled, series, model, own);
      const value = own[series + 1]?.at(-1);
      const isGone = species !== undefined && own[species + 1]?.at(-1) === 0;
      if (!isCount && value !== undefined && !isGone) lastValues.push({ value, colour, top: scaled.y(value) });
    }
    if (chart.head > 0) drawLastValues(pen, layout, lastValues, chart.head);
    drawMoments(pen, layout, frame, overlay === undefined);
    if (chart.head > 0) drawBadges(pen, layout, model, counted, own, Math.max(chart.head, overlay?.head ?? 0));
    this.mark(this.marked);
  }

  /** Draws a line at the tick that is being read. */
  mark(tick: number | undefined): void {
    this.marked = tick;
    this.reading.hidden = tick === undefined;
    this.reading.style.left = `${this.shown?.layout.x(tick ?? 0)}px`;
  }

  tickAt(clientX: number): number | undefined {
    if (!this.shown) return undefined;
    const {
      layout: { x },
      head,
    } = this.shown;
    const tick = (clientX - this.holder.getBoundingClientRect().left - x(0)) / (x(1) - x(0));
    return clamp(Math.round(tick), 0, head);
  }

  /** Clears the canvas, fits it to its holder, and returns its layout. */
  private layOut(end: number, most: number, badges: number): Layout {
    const { pen, holder } = this;
    const { clientWidth: width, clientHeight: height } = holder;
    const { fontSize, fontFamily: font } = getComputedStyle(holder);
    const em = Number.parseFloat(fontSize);
    Object.assign(pen.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    pen.scale(devicePixelRatio, devicePixelRatio);
    const needed = Math.max(1, Math.ceil(badges / Math.max(1, Math.floor((height / em - MARGIN.bottom) / BADGE))));
    // The pictures are left out where they would take more than a third of the width from the lines.
    const badgeColumns = needed * BADGE * em > width / 3 ? 0 : needed;
    const right = MARGIN.right + BADGE * badgeColumns;
    return {
      em,
      badgeColumns,
      font,
      end,
      most,
      x: (tick) => em * MARGIN.left + (tick / end) * (width - em * (MARGIN.left + right)),
      y: (count) => em * MARGIN.top + (1 - count / most) * (height - em * (MARGIN.top + MARGIN.bottom)),
    };
  }
}

function drawAxes(pen: Pen, { em, font, end, most, x, y }: Layout): void {
  const [width, height] = [x(end) - x(0), y(0) - y(most)];
  const label = (text: string, across: number, down: number, textAlign: CanvasTextAlign): void => {
    Object.assign(pen, { fillStyle: MUTED, textAlign });
    pen.fillText(text, across, down);
    pen.fillStyle = GRID;
  };
  Object.assign(pen, { font: `${Math.round(em * 0.8)}px ${font}`, textBaseline: 'middle' });
  for (const tick of marksBetween(0, end, clamp(width / (em * 4.5), 1, end))) {
    label(formatNumber(tick), x(tick), y(0) + em * 0.8, 'center');
    pen.fillRect(Math.round(x(tick)), y(most), 1, height);
  }
  for (const count of marksBetween(0, most, clamp(height / (em * 1.5), 1, most))) {
    label(formatNumber(count), x(0) - em / 3, y(count), 'right');
    pen.fillRect(x(0), Math.round(y(count)), width, 1);
  }
}

function drawLine(
  pen: Pen,
  { x, y }: Layout,
  series: number,
  [ticks, ...lines]: Lines,
  dash: number[],
  species = -1,
): void {
  pen.setLineDash(dash);
  pen.beginPath();
  for (const [at, value] of (lines[series] ?? []).entries()) {
    // A series about one species, such as a gene's mean, has a gap wherever that species is gone.
    if (lines[species]?.[at] === 0) pen.moveTo(x(item(ticks, at)), y(value));
    else pen.lineTo(x(item(ticks, at)), y(value));
  }
  pen.stroke();
  pen.setLineDash([]);
}

/**
 * Marks the run's changes and extinctions, and the current tick if the run is rewound. The future is faded, except in a
 * comparison, where it is the part that differs.
 */
function drawMoments(pen: Pen, { em, font, most, x, y }: Layout, frame: Frame, fadesFuture: boolean): void {
  const [top, height] = [y(most), y(0) - y(most)];
  if (frame.tick < frame.chart.head) {
    pen.fillStyle = '#ffffff66';
    if (fadesFuture) pen.fillRect(x(frame.tick), top, x(frame.chart.head) - x(frame.tick) + 2, height);
    pen.fillStyle = INK;
    pen.fillRect(x(frame.tick) - em / 16, top, em / 8, height);
  }
  Object.assign(pen, { textAlign: 'center', font: `700 ${em}px ${font}` });
  const moments = momentsOf(frame);
  for (const [at, { tick, species }] of moments.entries()) {
    if (species === undefined) {
      pen.fillStyle = MUTED;
      pen.fillText('▼', x(tick), top - em / 4);
      pen.fillRect(x(tick), top, 1, height);
      continue;
    }
    // Species that die out together stand one above another.
    const below = moments.slice(0, at).filter((other) => other.tick === tick && other.species !== undefined).length;
    pen.fillStyle = item(frame.model.species, species).colour;
    pen.fillText('✕', x(tick), y(0) - em / 8 - below * em * 0.8);
  }
}

function drawMarkers(pen: Pen, { em, x, y }: Layout, series: number, model: Model, [ticks, ...lines]: Lines): void {
  const { path, fill, stroke } = markerOf(series, item(model.series, series).colour);
  const shape = new Path2D(path);
  for (const point of markedPoints(ticks.map(x), series, model.series.length, em * MARKER_GAP)) {
    const value = lines[series]?.[point];
    if (!value || lines[item(model.series, series).species ?? -1]?.[point] === 0) continue;
    pen.save();
    pen.translate(x(item(ticks, point)), y(value));
    pen.scale(em / 4, em / 4);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 0.4 });
    pen.fill(shape);
    pen.stroke(shape);
    pen.restore();
  }
}

/** Writes the latest value above each line that is on a scale of its own, so that it is not read from the axis. */
function drawLastValues(pen: Pen, { em, font, x, y }: Layout, values: LastValue[], tick: number): void {
  const inOrder = values.sort((a, b) => a.top - b.top);
  const heights = spreadOut(
    inOrder.map(({ top }) => top - em * 0.6),
    em,
    em / 2,
    y(0) - em / 2,
  );
  Object.assign(pen, {
    textAlign: 'right',
    font: `700 ${em * 0.85}px ${font}`,
    strokeStyle: 'white',
    lineWidth: em / 4,
  });
  for (const [at, { value, colour }] of inOrder.entries()) {
    const placed = [formatNumber(value), Math.max(x(tick), x(0) + 2 * em), item(heights, at)] as const;
    pen.fillStyle = colour;
    pen.strokeText(...placed);
    pen.fillText(...placed);
  }
}

/** Puts each living species' picture past the end of all the lines, as near to the height of its own as there is room. */
function drawBadges(
  pen: Pen,
  { em, badgeColumns, x, y }: Layout,
  model: Model,
  counted: number[],
  [ticks, ...lines]: Lines,
  lastTick: number,
): void {
  const lastOf = (species: number): number => item(item(lines, species), ticks.length - 1);
  const living = counted.filter((species) => lastOf(species) > 0).sort((a, b) => lastOf(b) - lastOf(a));
  const [size, start] = [em * BADGE, x(item(ticks, ticks.length - 1))];
  const badges = Array.from({ length: badgeColumns }, (_, column) => {
    const members = living.filter((_, rank) => rank % badgeColumns === column);
    const heights = spreadOut(
      members.map((species) => y(lastOf(species))),
      size,
      size / 2,
      y(0) - size / 2,
    );
    return members.map((species, at) => ({
      species,
      left: x(lastTick) + em * MARGIN.right + size * (column + 0.5) - 1,
      top: item(heights, at),
    }));
  }).flat();
  for (const { species, left, top } of badges) {
    Object.assign(pen, { strokeStyle: item(model.species, species).colour, lineWidth: em / 16 });
    pen.beginPath();
    // A shorter run than the one that it is compared with gets no leader, which would look like more of its line.
    if (start === x(lastTick)) pen.moveTo(start, y(lastOf(species)));
    pen.lineTo(left, top);
    pen.stroke();
  }
  for (const { species, left, top } of badges) {
    const { id, picture = id, colour } = item(model.species, species);
    Object.assign(pen, { fillStyle: 'white', strokeStyle: colour, lineWidth: em / 12 });
    pen.beginPath();
    pen.arc(left, top, size * 0.46, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    pen.drawImage(imageOf(picture), left - size * 0.37, top - size * 0.37, size * 0.74, size * 0.74);
  }
}
