// Everything that a screen shows about a room, apart from the board.
import type { Params } from '../models/parameters.ts';
import type { Chart } from '../runs/chart.ts';

export interface Controls {
  playing: boolean;
  /** Ticks a second. */
  speed: number;
  /** Set while running a given number of ticks; `fast` ignores the speed. */
  goal: { tick: number; fast: boolean } | null;
  onSettle: 'pause' | 'continue' | 'restart';
  /** On-start parameters that wait for the next run. */
  pending: Params;
  locked: boolean;
}

export interface Notice {
  kind: 'settled' | 'loop' | 'limit';
  tick: number;
  message: string;
}

export interface Trouble {
  kind: 'store' | 'slow' | 'fault';
  message: string;
}

export interface Status {
  notice: Notice | null;
  trouble: Trouble | null;
  /** Changes whenever the list of runs does. */
  runsVersion: number;
}

export interface Identity {
  id: string;
  name: string;
  colour: string;
}

export interface Person extends Identity {
  host: boolean;
  /** The rooms of this class that they have open. */
  rooms: string[];
}

export interface FeedEntry {
  id: number;
  /** Null for the room itself, or for a request that named nobody. */
  who: Identity | null;
  text: string;
  at: number;
}

/** Another run, drawn over the chart as it stood when it was chosen. */
export interface Overlay {
  label: string;
  model: string;
  chart: Chart;
}

export interface Team {
  code: string;
  name: string;
  hidden: boolean;
}

export interface ClassView {
  closed: boolean;
  generatedNames: boolean;
  /** Whether anyone may start a team while the class's own room is locked. */
  teamsWhileLocked: boolean;
  /** Locks every team at once. */
  teamsLocked: boolean;
  teams: Team[];
  /** How many participants the host has removed. */
  removed: number;
  /** Goes up when the host calls everyone back, so that a screen that slept through the call still hears it. */
  recalls: number;
}

export interface RoomView {
  controls: Controls;
  status: Status;
  overlay: Overlay | null;
  feed: FeedEntry[];
}

export interface View extends RoomView {
  classroom: ClassView;
  people: Person[];
  you: { id: string; host: boolean };
  /** Where other devices can reach this server. */
  address: string;
}

export interface RunListing {
  id: number;
  model: string;
  seed: number;
  ticks: number;
  /** How it came about, such as "Loaded board". */
  how: string;
  startedAt: number;
  name: string | null;
  linked: boolean;
}
