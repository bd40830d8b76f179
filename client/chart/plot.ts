import uPlot from 'uplot';
import { item, lastIndexWhere } from '../../shared/item.ts';
import type { Model } from '../../shared/models/model.ts';
import type { Chart } from '../../shared/runs/chart.ts';
import { formatNumber } from '../../shared/text/wording.ts';
import { imageOf } from '../board/sprites.ts';
import type { Frame } from '../connection/replica.ts';
import { linesOf, momentsOf } from './series.ts';

const SHORTEST_AXIS = 20;
const INK = '#1d2822';
const MUTED = '#56625b';

export interface Plotted {
  frame: Frame;
  overlay: Chart | undefined;
  hidden: readonly string[];
}

function axisEnd({ frame, overlay }: Omit<Plotted, 'hidden'>): number {
  return Math.max(SHORTEST_AXIS, frame.chart.head, overlay?.head ?? 0);
}

export function emOf(holder: HTMLElement): number {
  return Number.parseFloat(getComputedStyle(holder).fontSize);
}

/** The population chart: a solid line for each species, and a dashed one for the run laid over it. */
export class Plot {
  private readonly plot: uPlot;
  private readonly reading = Object.assign(document.createElement('div'), { className: 'reading-line' });
  private marked: number | undefined;
  /** The page's text size, which the projector view turns up. */
  readonly em: number;

  constructor(
    private readonly holder: HTMLElement,
    readonly model: Model,
    private shown: Plotted,
  ) {
    const em = emOf(holder);
    this.em = em;
    const axis: uPlot.Axis = {
      font: `${Math.round(em * 0.8)}px ${getComputedStyle(this.holder).fontFamily}`,
      stroke: MUTED,
      grid: { stroke: '#ebe8dc', width: 1 },
      ticks: { show: false },
      incrs: [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]),
      values: (_, splits) => splits.map(formatNumber),
    };
    const lines = (dash?: number[]): uPlot.Series[] =>
      model.species.map(({ colour }) => ({
        stroke: colour,
        dash,
        width: em / 6.5,
        spanGaps: true,
        points: { show: false },
      }));
    this.plot = new uPlot(
      {
        width: holder.clientWidth,
        height: holder.clientHeight,
        padding: [em * 0.8, em * 1.2, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: { time: false, range: () => [0, axisEnd(this.shown)] },
          y: { range: (_, __, max) => [0, Math.max(5, (max ?? 0) * 1.08)] },
        },
        axes: [
          { ...axis, size: em * 1.5, space: em * 4.5 },
          { ...axis, size: em * 3.2, space: em * 1.5 },
        ],
        series: [{}, ...lines(), ...lines([em / 2, em / 3])],
        hooks: { draw: [() => this.decorate()] },
      },
      this.data(),
      holder,
    );
    this.reading.hidden = true;
    this.plot.over.append(this.reading);
  }

  show(plotted: Plotted): void {
    this.shown = plotted;
    const { plot, holder } = this;
    const size = { width: holder.clientWidth, height: holder.clientHeight };
    if (size.width !== plot.width || size.height !== plot.height) plot.setSize(size);
    plot.setData(this.data());
    this.mark(this.marked);
  }

  destroy(): void {
    this.plot.destroy();
  }

  /** Draws a line at the tick that is being read. */
  mark(tick: number | undefined): void {
    this.marked = tick;
    this.reading.hidden = tick === undefined;
    this.reading.style.left = `${((tick ?? 0) / axisEnd(this.shown)) * 100}%`;
  }

  tickAt(clientX: number): number {
    const left = clientX - this.plot.over.getBoundingClientRect().left;
    return Math.max(0, Math.min(this.shown.frame.chart.head, Math.round(this.plot.posToVal(left, 'x'))));
  }

  private data(): uPlot.AlignedData {
    const { frame, overlay, hidden } = this.shown;
    const own = linesOf(frame.chart);
    const [ticks = [], ...lines] = overlay ? uPlot.join([own, linesOf(overlay)]) : own;
    const { species } = this.model;
    const blank = new Array<null>(ticks.length).fill(null);
    return [
      ticks,
      ...[...species, ...species].map(({ id }, line) => (hidden.includes(id) ? blank : (lines[line] ?? blank))),
    ];
  }

  private decorate(): void {
    const { plot, model } = this;
    if (!plot) return;
    const { ctx: pen, bbox } = plot;
    const { frame, hidden, overlay } = this.shown;
    const unit = this.em * uPlot.pxRatio;
    const x = (tick: number): number => plot.valToPos(tick, 'x', true);
    const bottom = bbox.top + bbox.height;
    pen.save();
    pen.setLineDash([]);

    if (frame.tick < frame.chart.head) {
      // The future is paler, except in a comparison, where it is the part that differs.
      pen.fillStyle = '#ffffff66';
      if (!overlay) pen.fillRect(x(frame.tick), bbox.top, x(frame.chart.head) - x(frame.tick) + 2, bbox.height);
      pen.fillStyle = INK;
      pen.fillRect(x(frame.tick) - unit / 16, bbox.top, unit / 8, bbox.height);
    }
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.font = `700 ${unit}px ${getComputedStyle(this.holder).fontFamily}`;
    const moments = momentsOf(frame);
    for (const [at, { tick, species }] of moments.entries()) {
      // Species that die out together stand one above another.
      const below = moments.slice(0, at).filter((other) => other.tick === tick && other.species !== undefined).length;
      pen.fillStyle = species === undefined ? MUTED : item(model.species, species).colour;
      pen.fillText(
        species === undefined ? '▼' : '✕',
        x(tick),
        species === undefined ? bbox.top - unit / 4 : bottom - unit / 8 - below * unit * 0.8,
      );
      if (species === undefined) pen.fillRect(x(tick), bbox.top, 1, bbox.height);
    }

    // Each line wears its sprite, at its own place along the run, so that none is told by colour alone.
    const [ticks, ...lines] = linesOf(frame.chart);
    // While the lines are too short for that, the sprites stand at their ends, and step aside for one another.
    const placed: number[] = [];
    const cramped = x(frame.chart.head) - bbox.left < Math.min(bbox.width / 3, unit * 1.5 * model.species.length);
    model.species.forEach(({ id, picture = id, colour }, species) => {
      const line = item(lines, species);
      const lastAlive = lastIndexWhere(line, (count) => count > 0);
      if (lastAlive < 0 || frame.chart.head === 0 || hidden.includes(id)) return;
      const point = cramped ? line.length - 1 : Math.round((lastAlive * (species + 1)) / (model.species.length + 0.5));
      const top = Math.min(plot.valToPos(item(line, point), 'y', true), bottom - unit * 0.6);
      const inTheWay = placed.filter((other) => Math.abs(other - top) < unit * 1.2).length;
      const left = x(item(ticks, point)) + (cramped ? unit * (0.8 + inTheWay * 1.4) : 0);
      placed.push(top);
      pen.fillStyle = 'white';
      pen.strokeStyle = colour;
      pen.lineWidth = unit / 10;
      pen.beginPath();
      pen.arc(left, top, unit * 0.72, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
      pen.drawImage(imageOf(picture), left - unit * 0.55, top - unit * 0.55, unit * 1.1, unit * 1.1);
    });
    pen.restore();
  }
}
