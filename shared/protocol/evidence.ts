// Graphs as data, so that one can be kept, sent and drawn again at any size.

import type { Series } from '../models/model.ts';
import type { Params } from '../models/parameters.ts';
import type { Axes } from '../runs/experiment.ts';
import type { Message } from '../text/message.ts';

export interface Stroke {
  colour: string;
  /** 0 is solid, and 1 to 3 are the ways of dashing. */
  dash: number;
}

export interface Line extends Stroke {
  /** Written along it, so that it is not told by colour alone. */
  name?: string;
  /** x and y in turn. */
  points: number[];
}

export interface Dot {
  x: number;
  y: number;
  colour: string;
  /** For a result that is really beyond where it is drawn. */
  hollow?: boolean;
}

/** A median and the middle half. */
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
  /** The world and its seeds. */
  source: string;
  x: { label: string; from: number; to: number; marks?: number[] };
  /** One above another, over the same x. */
  panels: Panel[];
  spans: { from: number; to: number; label: string }[];
  /** Where something was changed. */
  changes: number[];
  legend: (Stroke & { label: string })[];
  /** What was read off it, in words. */
  findings: string[];
}

export interface Snapshot {
  figure: Figure;
  caption: string;
  /** A JPEG, as a data URL. */
  board?: string;
  /** The path of a link that opens that moment. */
  link?: string;
}

/** One run of an experiment. */
export type Pooled = [value: number, seed: number, result: number | null];

/** All the runs that a class has sent of one world with the same settings. */
export interface PoolSeries {
  axes: Axes;
  world: string;
  /** Without the one that is varied. */
  params: Params;
  runs: Pooled[];
}

/** Series that can share a plot. Each has a label that says how it differs. */
export interface PoolPlot {
  axes: Axes;
  setting: Message;
  /** The series that the plot measures. */
  measured: Series;
  series: (PoolSeries & { label: Message })[];
}
