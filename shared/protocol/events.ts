import type { Species } from '../models/model.ts';
import type { Params } from '../models/parameters.ts';
import type { RefusalBody } from '../refusal.ts';
import type { Chart, OpenPoint } from '../runs/chart.ts';
import type { Edit } from '../runs/run.ts';
import type { Message } from '../text/message.ts';
import type { Mark } from './marks.ts';
import type { FeedEntry, Identity, Person, View } from './view.ts';

export interface Keyframe {
  /** The epoch changes on a restart, a seek and a new run. */
  epoch: number;
  /** The frame's sequence number. The next frame has this number plus one. */
  seq: number;
  /** The open run. It has `data` if its model is made from data. */
  run: { id: number; model: string; data?: object; seed: number; loaded: boolean };
  tick: number;
  /** The parameters in force at this tick. */
  params: Params;
  board: string;
  chart: Chart;
  /** The run's latest changes, for the chart. */
  marks: Mark[];
}

/** The frame for a tick with edits. */
export interface Patch {
  /** The epoch that the patch applies to. `seq` is the patch's own sequence number. */
  epoch: number;
  seq: number;
  /** A step to take first, when a run replays through its recorded changes. */
  diff?: string;
  /** Set when an edit in the past starts a new run, whose chart ends at this tick. */
  branch?: { epoch: number; run: number; point: OpenPoint };
  edits: Edit[];
}

/** The frame for a screen that has skipped some: a keyframe, less what the screen already holds. Its board is deflated. */
export interface CatchUp extends Omit<Keyframe, 'params' | 'run'> {
  /** The frame that the screen must hold for this catch-up to apply. */
  after: { epoch: number; seq: number };
  /** The parameters in force, which are absent if they have not changed. */
  params?: Params;
  /** The chart, with only the points and turns from the head that the screen holds, and no `high` while `span` is 1. */
  chart: Chart;
  /** How many of the screen's latest marks go before `marks`. */
  keptMarks: number;
}

export interface Pointer {
  square: number;
  tick: number;
  /** If true, screens ask what the square will become, and keep the answer back until the tick is over. */
  ask: boolean;
  who: Identity | null;
}

export interface Thumbnail {
  code: string;
  model: string;
  /** The model's species, which are sent only for a model that is made from data. */
  species?: readonly Species[];
  tick: number;
  playing: boolean;
  counts: readonly number[];
  /** How the team's run differs from the one that it forked from, in words. */
  change: string | null;
  changeMessage: Message | null;
  /** The number of squares across. `squares` has one character for each square, as in `thumbnail.ts`. */
  size: number;
  squares: string;
}

/** What a command has to tell its sender beyond success. */
export interface Result {
  warnings?: string[];
  warningMessages?: Message[];
  /** The code of a team or an own board, or a student's personal code. */
  code?: string;
  /** Set if a host must allow the name that was typed. */
  waiting?: true;
  hostKey?: string;
  /** The path of a link that replays a run. */
  path?: string;
  /** The id of a question that was asked. */
  question?: number;
  /** The id of an animal that was adopted. */
  animal?: number;
  /** How many of an experiment's runs were new to the class's plot, or how many names were new to the roster. */
  added?: number;
}

export type CommandReply = ({ ok: true } & Result) | { ok: false; error: RefusalBody };

export interface ServerEvents {
  keyframe(frame: Keyframe): void;
  diff(epoch: number, seq: number, diff: string): void;
  patch(patch: Patch): void;
  catchUp(frame: CatchUp): void;
  /** Carries part of a long packet's JSON. Other events may come between its pieces, but no other packet's pieces. */
  piece(text: string, last: boolean): void;
  /** Asks for a `receipt`. A screen that has given one is paced by them, so it must answer all the rest. */
  receipt(): void;
  /** Says whether this screen's link is too slow to keep its board within three seconds of the room's. */
  behind(behind: boolean): void;
  /** Updates the view. Each section that is present replaces the one that the screen holds. */
  view(sections: Partial<View>): void;
  /** Changes some entries of the view's `answers` or `drafts`, and removes those that are null. It needs `entries` in the handshake. */
  ownWork(section: 'answers' | 'drafts', entries: Record<number, unknown>): void;
  /** Adds to the feed, or replaces the entry with the same id. */
  entry(entry: Omit<FeedEntry, 'text'> & { text?: string }): void;
  presence(changed: Person[], gone: string[]): void;
  pointer(pointer: Pointer): void;
  wall(boards: Thumbnail[]): void;
  /** The last thing that a socket hears before it is closed for good. */
  dismissed(reason: RefusalBody): void;
}

/** One of the server's events, with its arguments. */
export type Packet = { [Event in keyof ServerEvents]: [Event, ...Parameters<ServerEvents[Event]>] }[keyof ServerEvents];

export interface ClientEvents {
  command(envelope: { epoch: number; command: { type: string } }, answer: (answer: CommandReply) => void): void;
  /** Asks for a keyframe and the whole view. */
  sync(): void;
  /** Acknowledges the server's `receipt` event. A screen sends one for each that it gets. */
  receipt(): void;
  visible(visible: boolean): void;
  wall(watching: boolean): void;
}
