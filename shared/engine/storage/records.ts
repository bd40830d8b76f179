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
  /** The ids of the participants who may steer the team's board. If `closed` is set, nobody else may join them. */
  members: string[];
  closed: boolean;
  /** The student who started the team. It counts towards their share of the class's teams. */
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
  /** The highest number that a team or a student's own board has had in its code. */
  lastTeam: number;
  /** The ids of the participants whom the host has removed. */
  removed: string[];
  recalls: number;
  /** The number of times that anyone has been renamed. */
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
  /** A public id. It begins as the id of the device on which they first joined. */
  id: string;
  /** The generated name. */
  alias: string;
  /** The name that the participant or the host chose, if any. */
  name: string | null;
  /** Set to 2 for the second student with this name, and so on. It is shown after the name. */
  namesake?: number;
  colour: string;
}

/** Every device that has joined a class has this record. While it is signed in, the student's record stands in its place. */
export interface VisitorRecord extends Participant {
  /** Set once the visitor has become a student or been erased. The record then only keeps their generated name taken. */
  gone?: true;
}

/** Someone who is on the roster, has signed in, or has begun an answer. */
export interface StudentRecord {
  participant: Participant;
  /** The secret that brings their work to another device. */
  code: string;
  /** The ids of the devices that are signed in as them, oldest first. */
  devices: string[];
  onRoster?: true;
  /** Their id in the school's own records, if the roster gave one. */
  schoolId?: string;
  /** Set on a roster entry that nobody has signed in to yet. It has no work, so typing its name is enough. */
  unclaimed?: true;
  /** Set once they have signed in. After that only a host can rename them. */
  signedIn?: true;
  /** The time of the latest visit in their attendance record. */
  lastVisit?: number;
  /** The assignment whose work was last returned to them, and when. */
  returned?: { assignment: number; at: number };
}

/** What a team started with, which is compared with its run to tell what it has changed. */
export interface ForkRecord {
  model: string;
  /** `board` and `data` are fingerprints of the starting board and of the model's data. */
  board: string;
  data: string;
  params: Params;
  /** The number of paint changes that the run had at tick 0, which a reset keeps. */
  startingPaint: number;
  /** The run that the team began on, and how many changes that had. Those changes are not the team's own. */
  origin?: RunId & { changes: number };
}

/** Whoever is adding to a run, and so is charged for the space that it takes. */
export interface Spender {
  /** A participant's id. All hosts share one id, and so do all requests that name nobody. */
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
  /** The student whose own board this is. Only they and hosts may open it. */
  owner?: string;
  /** The assignment that the owner catches up on here. Such a board goes on whatever the class is doing. */
  catchUp?: number;
  fork?: ForkRecord;
  /** The step of the lesson that the room's board was last set up for. */
  step?: { lesson: number; index: number };
  controls: Controls;
  /** The person who last pressed Play or Step, or switched run. They are charged for the ticks. */
  driver?: Spender;
  /** The adjusted settings of the present model, by parameter key. */
  adjustments?: Record<string, Adjustment>;
  /** The id of the open run. `lastRun` is the highest id that a run in this room has had. */
  run: number;
  lastRun: number;
  /** The parameters that the room had when it last left each model, by model id. */
  settings: Record<string, Params>;
  /** The data that the room had when it last left each model that is made from data, by model id. */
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
  /** The person that the action was done to. Their present name is the message's `name` argument. */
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
  /** The run that the overlay shows. The overlay is removed when that run is deleted, or opened in this room. */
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
  /** True if someone supplied the run's board or file, which makes the run worth keeping from the start. */
  given: boolean;
  /**
   * The first two people who started or moved the run. It is somebody's own only while they are the only one listed.
   */
  people: string[];
  name: string | null;
  linked: boolean;
  /** The secret in the run's links. A linked run with no token is reached by its room's code. */
  linkToken?: string;
  /**
   * `namedBy` is the student who named the run, and `linkedBy` the one who alone has linked it. The run counts towards
   * their share of named and linked runs.
   */
  namedBy?: string;
  linkedBy?: string;
  /** The number of bytes that each spender has added to the run. */
  spent?: Record<string, number>;
  /** A deleted run is unlisted at once, and its record stays for as long as another run shares its past. */
  deleted: boolean;
  /**
   * The past that this run shares. A run with a parent stores no start, and only the changes and checkpoints after it.
   */
  parent: Past | null;
  /**
   * The run's newest tick. `tick` is where its room stood, and `changes` counts all its changes, shared ones included.
   */
  head: number;
  tick: number;
  changes: number;
  ending: (Ending & { tick: number }) | null;
}

/**
 * A change as it is stored. `by` is the student who made it, which is not part of the run and never leaves the engine.
 */
export type StoredChange = Change & { by?: string };

/** A key that carries the type of its record. */
export type Key<T> = string & { readonly holds?: T };

/** A key prefix for a numbered series of one run's records. */
export type Series<T> = string & { readonly holdsMany?: T };

/** The records under this prefix are small, and are all in memory while their class is. */
export const STATE = 'state/';

export const keys = {
  class: `${STATE}class` as Key<ClassRecord>,
  /** The number of class upgrades that the records have had. */
  layout: `${STATE}layout` as Key<number>,
  /** The folders outside `STATE` that are in memory too, such as those of the assignment being taught. */
  openFolders: `${STATE}folders` as Key<string[]>,
  hostKeyHash: `${STATE}host` as Key<string>,
  /** The id of the teacher who stays a host whatever happens to the host key. */
  teacher: `${STATE}teacher` as Key<string>,
  /** The id of the first teacher who added a class that has no teacher of its own. */
  firstTeacher: `${STATE}first-teacher` as Key<string>,
  student: (id: string): Key<StudentRecord> => `${STATE}student/${id}`,
  /** The ids of students who were merged or erased. Nobody gets one again, so an old reference never means someone new. */
  retiredIds: `${STATE}retired` as Key<string[]>,
  /** The times at which a student came to the class, oldest first. */
  attendance: (id: string): Key<number[]> => `attendance/${id}`,
  /** The ids of the latest participants to have acted as host, whose names nobody else may take. */
  hosts: `${STATE}hosts` as Key<string[]>,
  room: (code: string): Key<RoomRecord> => `${STATE}room/${code}`,
  feed: (code: string): Key<FeedRecord[]> => `${STATE}feed/${code}`,
  overlay: (code: string): Key<OverlayRecord> => `${STATE}overlay/${code}`,
  run: ({ room, id }: RunId): Key<RunRecord> => `${STATE}run/${room}/${id}`,
  runs: (code?: string): string => `${STATE}run/${code ? `${code}/` : ''}`,
  /** A link's record says which run its token stands for. */
  link: (token: string): Key<RunId> => `link/${token}`,
  participant: (id: string): Key<VisitorRecord> => `participant/${id}`,
  start: ({ room, id }: RunId): Key<Start> => `start/${room}/${id}`,
  /** A run's changes are numbered by their position in it. */
  changes: ({ room, id }: RunId): Series<StoredChange> => `change/${room}/${id}/`,
  /** Checkpoints and counts are caches, numbered by the tick at which their segment ends. */
  checkpoints: ({ room, id }: RunId): Series<Uint8Array> => `checkpoint/${room}/${id}/`,
  counts: ({ room, id }: RunId): Series<Uint8Array> => `counts/${room}/${id}/`,
};

/** Returns a key's first two parts, such as `state/room/`, or an empty string if it has no more than two. */
export const folderOf = (key: string): string => key.slice(0, key.indexOf('/', key.indexOf('/') + 1) + 1);

/** Records that can be read at once, without waiting for the store. */
export interface Records {
  get<T>(key: Key<T>): T | undefined;
  /** Returns the undamaged records under a prefix, by the rest of their keys. */
  all<T>(prefix: Key<T>): Map<string, T>;
}

export const numbered = <T>(series: Series<T>, number: number): Key<T> => series + String(number).padStart(10, '0');
export const numberOf = (key: string): number => Number(key.slice(key.lastIndexOf('/') + 1));

/** Returns the first possible key after `key`. */
export const after = (key: string): string => `${key}!`;

export const only = (key: string): Range => ({ from: key, to: after(key) });
export const under = (prefix: string): Range => ({ from: prefix, to: `${prefix}~` });

/** Returns the range of the records numbered from `first` to `last` inclusive, or from `first` on. */
export function between(series: Series<unknown>, first: number, last = Number.POSITIVE_INFINITY): Range {
  return { from: numbered(series, first), to: Number.isFinite(last) ? numbered(series, last + 1) : under(series).to };
}
