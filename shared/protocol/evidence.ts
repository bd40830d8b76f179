// Describes graphs as data, so that one can be kept, sent and drawn again at any size.

import type { Series } from '../models/model.ts';
import type { Params } from '../models/parameters.ts';
import type { Axes } from '../runs/experiment.ts';
import type { Message } from '../text/message.ts';

export interface Stroke {
  colour: string;
  /** The dash pattern: 0 is solid, and 1 to 3 are different dashes. */
  dash: number;
  /** The number of the shape that is repeated along the line, so that colour is not the only way to tell it apart. */
  marker?: number;
}

export interface Line extends Stroke {
  /** A label that is written beside the line, where there is room. Stored snapshots whose lines have no markers have these. */
  name?: string;
  /** The line's coordinates as a flat list: x, y, x, y and so on. */
  points: number[];
}

export interface Dot {
  x: number;
  y: number;
  colour: string;
  /** Set for a result that is really beyond where it is drawn. */
  hollow?: boolean;
}

/** A box plot's box: the median and the interquartile range. */
export interface Box {
  x: number;
  low: number;
  median: number;
  high: number;
  colour: string;
}

export interface Panel {
  label: string;
  top: number;
  log?: boolean;
  lines: Line[];
  dots?: Dot[];
  boxes?: Box[];
}

export interface Figure {
  title: string;
  /** A description of the world and the seeds that the figure came from. */
  source: string;
  /** The numbers along a `calendar` axis are written as years are, with no separator. */
  x: { label: string; from: number; to: number; marks?: number[]; calendar?: boolean };
  /** The panels are stacked one above another, and share the x axis. */
  panels: Panel[];
  spans: { from: number; to: number; label: string }[];
  /** The x positions at which something was changed. */
  changes: number[];
  legend: (Stroke & { label: string })[];
  /** The measurements that were read off the figure, in words. */
  findings: string[];
}

export interface Snapshot {
  figure: Figure;
  caption: string;
  /** A JPEG of the board, as a data URL. */
  board?: string;
  /** The path of a link that opens the run at the moment of the snapshot. */
  link?: string;
}

/** One run of an experiment. */
export type Pooled = [value: number, seed: number, result: number | null];

/** All the runs that a class has sent of one world with the same settings. */
export interface PoolSeries {
  axes: Axes;
  world: string;
  /** The world's parameters, without the one that the experiment varies. */
  params: Params;
  runs: Pooled[];
}

/** A plot of series that share their axes. Each series has a label that says how it differs. */
export interface PoolPlot {
  axes: Axes;
  setting: Message;
  /** The series that the plot measures. */
  measured: Series;
  series: (PoolSeries & { label: Message })[];
}
