// The records that every class stores, and their keys. A feature declares its own in its `records.ts`. All of them are the
// stored format: a new optional field needs nothing more, but any other change needs an upgrade in `upgrades.ts`.

import type { Ending } from '../../models/model.ts';
import type { Params } from '../../models/parameters.ts';
import { USUAL_SPEED } from '../../protocol/constants.ts';
import type { Controls, RunListing } from '../../protocol/view.ts';
import type { Chart } from '../../runs/chart.ts';
import type { Change, Start } from '../../runs/run.ts';
import type { Message } from '../../text/message.ts';
import type { Range } from './store.ts';

export interface TeamRecord {
  code: string;
  hidden: boolean;
  /** Ids of the participants who may steer it, and whether others may join them. */
  members: string[];
  closed: boolean;
  /** Set for one student's own board. */
  owner?: string;
  /** The student who started it. It counts towards their share of the class's teams. */
  startedBy?: string;
}

export const newTeamRecord = (code: string, members: string[] = []): TeamRecord => ({
  code,
  hidden: false,
  members,
  closed: false,
});

export interface ClassRecord {
  name: string | null;
  closed: boolean;
  generatedNames: boolean;
  playersUnnamed?: boolean;
  teamsWhileLocked: boolean;
  teamsLocked: boolean;
  teams: TeamRecord[];
  lastTeam: number;
  /** Ids of participants. */
  removed: string[];
  recalls: number;
  /** How often anyone has been renamed. */
  renames?: number;
}

export const NEW_CLASS: ClassRecord = {
  name: null,
  closed: false,
  generatedNames: false,
  teamsWhileLocked: false,
  teamsLocked: false,
  teams: [],
  lastTeam: 0,
  removed: [],
  recalls: 0,
};

export interface Participant {
  /** A hash of the token that their browser holds. */
  id: string;
  /** The generated name. */
  alias: string;
  /** The one that they or the host chose. */
  name: string | null;
  colour: string;
}

/** What a team started with, to tell what it has changed. */
export interface ForkRecord {
  model: string;
  /** These two tell its board and its model's data from others. */
  board: string;
  data: string;
  params: Params;
  /** How many paints its run had at tick 0, which a reset keeps. */
  startingPaint: number;
  /** The run that it began on, and how many changes that had. Those changes are not the team's own. */
  origin?: RunId & { changes: number };
}

/** Whoever is adding to a run, and so is charged for the space that it takes. */
export interface Spender {
  /** A participant's id. All hosts have one id between them, and so do all requests that name nobody. */
  id: string;
  /** Set for what a lesson or a question does by itself, which may use the class's reserve. */
  forLesson?: true;
}

/** A setting that Wildlife altered to suit a board. It goes back to what was `chosen` when that suits again. */
export interface Adjustment {
  chosen: number | string;
  adjusted: number | string;
}

export interface RoomRecord {
  fork?: ForkRecord;
  /** The step of the lesson that its board was last set up for. */
  step?: { lesson: number; index: number };
  controls: Controls;
  /** Whoever last pressed Play or Step, who is charged for the ticks. */
  driver?: Spender;
  /** By parameter of the present model. */
  adjustments?: Record<string, Adjustment>;
  /** The open run, and the highest number that a run here has had. */
  run: number;
  lastRun: number;
  /** By model, the parameters that the room had when it last left that model. */
  settings: Record<string, Params>;
  /** Likewise its data, for a model that is made from data. */
  data?: Record<string, object>;
}

export function newRoomRecord(run = 1, speed = USUAL_SPEED): RoomRecord {
  const controls: Controls = { playing: false, speed, goal: null, onSettle: 'pause', pending: {}, locked: false };
  return { controls, run, lastRun: run, settings: {} };
}

/** A participant, and whether they were a host when they acted. */
export type Author = Participant & { host?: true };

export interface FeedDetails {
  /** One person's entries on the same topic, in quick succession, replace each other. */
  topic?: string;
  /** Whom it was done to. Their name, as it now is, is the message's argument `name`. */
  about?: Participant;
  /** The tick from which a run to a goal began, while that is under way. */
  goalFrom?: number;
}

export interface FeedRecord extends FeedDetails {
  id: number;
  by: Author | null;
  message: Message;
  at: number;
}

export interface OverlayRecord {
  label: Message;
  model: string;
  chart: Chart;
  /** Where it came from. It is taken off the chart when that run is deleted, or opened here. */
  source?: RunId;
}

export interface RunId {
  room: string;
  id: number;
}

/** The part of a run that another one shares: up to a tick, with that many of its changes. */
export interface Past extends RunId {
  tick: number;
  changes: number;
}

export interface RunRecord extends RunId {
  model: string;
  world?: RunListing['world'];
  seed: number;
  how: Message;
  startedAt: number;
  usedAt: number;
  /** True if someone brought its board or its file, which makes it worth keeping from the start. */
  given: boolean;
  /** The first two who started or moved it. A run is somebody's own only while they are alone here. */
  people: string[];
  name: string | null;
  linked: boolean;
  /** The secret in its links. A run that was linked before links had one is reached by its room's code. */
  linkToken?: string;
  /** The student who gave it its name, and the one who alone has linked it. It counts towards their share of such runs. */
  namedBy?: string;
  linkedBy?: string;
  /** By spender, the bytes that they have added to it. */
  spent?: Record<string, number>;
  /** A deleted run is unlisted at once, and its record stays for as long as another run shares its past. */
  deleted: boolean;
  /** Only a run without one has a start. It stores only the changes and checkpoints that come after this. */
  parent: Past | null;
  /** Its newest tick, the tick at which its room stood, and how many changes it has in all. */
  head: number;
  tick: number;
  changes: number;
  ending: (Ending & { tick: number }) | null;
}

/** `by` is the student who made it. It is not part of the run, and never leaves the engine. */
export type StoredChange = Change & { by?: string };

/** A key that knows the type of its record. */
export type Key<T> = string & { readonly holds?: T };

/** The keys under it are those of one run's records, each with a number. */
export type Series<T> = string & { readonly holdsMany?: T };

/** The records under this prefix are small, and are all in memory while their class is. */
export const STATE = 'state/';

export const keys = {
  class: `${STATE}class` as Key<ClassRecord>,
  hostKeyHash: `${STATE}host` as Key<string>,
  /** The ids of the latest participants to have acted as host, whose names nobody else may take. */
  hosts: `${STATE}hosts` as Key<string[]>,
  room: (code: string): Key<RoomRecord> => `${STATE}room/${code}`,
  feed: (code: string): Key<FeedRecord[]> => `${STATE}feed/${code}`,
  overlay: (code: string): Key<OverlayRecord> => `${STATE}overlay/${code}`,
  run: ({ room, id }: RunId): Key<RunRecord> => `${STATE}run/${room}/${id}`,
  runs: (code?: string): string => `${STATE}run/${code ? `${code}/` : ''}`,
  /** Says which run a link's token stands for. */
  link: (token: string): Key<RunId> => `link/${token}`,
  participant: (id: string): Key<Participant> => `participant/${id}`,
  start: ({ room, id }: RunId): Key<Start> => `start/${room}/${id}`,
  /** By position in the run. */
  changes: ({ room, id }: RunId): Series<StoredChange> => `change/${room}/${id}/`,
  /** These two are caches, numbered by the tick at which a segment ends. */
  checkpoints: ({ room, id }: RunId): Series<Uint8Array> => `checkpoint/${room}/${id}/`,
  counts: ({ room, id }: RunId): Series<Uint8Array> => `counts/${room}/${id}/`,
};

export const numbered = <T>(series: Series<T>, number: number): Key<T> => series + String(number).padStart(10, '0');
export const numberOf = (key: string): number => Number(key.slice(key.lastIndexOf('/') + 1));

/** The first key after this one. */
export const after = (key: string): string => `${key}!`;

export const only = (key: string): Range => ({ from: key, to: after(key) });
export const under = (prefix: string): Range => ({ from: prefix, to: `${prefix}~` });

/** The records numbered from `first` to `last`, or from `first` on. */
export function between(series: Series<unknown>, first: number, last = Number.POSITIVE_INFINITY): Range {
  return { from: numbered(series, first), to: Number.isFinite(last) ? numbered(series, last + 1) : under(series).to };
}
