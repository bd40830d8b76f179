// Everything that a screen shows about a room, apart from the board.

import type { AnswerValue } from '../lessons/question-kinds/kind.ts';
import type { Params } from '../models/parameters.ts';
import type { Steering } from '../models/steering.ts';
import type { Chart } from '../runs/chart.ts';
import type { Edit } from '../runs/run.ts';
import type { Message, Worded } from '../text/message.ts';
import type { Asked, GivenAnswer, LessonView } from './lesson-view.ts';
import type { Projection } from './projection.ts';
import type { SignInRequest } from './students.ts';

export interface Controls {
  playing: boolean;
  /** The speed, in ticks a second. */
  speed: number;
  /** Set while running a given number of ticks; `fast` ignores the speed. */
  goal: { tick: number; fast: boolean } | null;
  onSettle: 'pause' | 'continue' | 'restart';
  /** Changed parameters that act only at the start of a run, and so wait for the next one. */
  pending: Params;
  locked: boolean;
}

export interface Notice extends Worded {
  kind: 'settled' | 'loop' | 'limit';
  tick: number;
}

export interface Trouble extends Worded {
  kind: 'store' | 'slow' | 'fault';
}

export interface Status {
  notice: Notice | null;
  trouble: Trouble | null;
  /** Set while a lesson's step is taking a noticeable time to set up. `cancelStep` ends that. */
  preparing?: true;
  /** A version number that changes whenever the list of runs does. */
  runsVersion: number;
}

export interface Identity {
  id: string;
  name: string;
  colour: string;
  /** Set for a host, who is marked as one wherever their name shows. */
  host?: boolean;
}

export interface Person extends Identity {
  host: boolean;
  /** The rooms of this class that the person has open. */
  rooms: string[];
}

export interface FeedEntry extends Worded<'text'> {
  id: number;
  /** The person who acted, or null for the room itself or for a request that named nobody. */
  who: Identity | null;
  at: number;
}

/** Another run, drawn over the chart as it stood when it was chosen. */
export interface Overlay {
  label: string;
  labelMessage: Message;
  model: string;
  chart: Chart;
}

export interface Team {
  code: string;
  name: string;
  hidden: boolean;
  /** The ids of those who may steer the team's board. If `closed` is set, nobody else may join them. */
  members: string[];
  closed: boolean;
  /** True if the host has locked the team from inside it. */
  locked: boolean;
}

/** A board that one student works on alone. Only they and hosts may open it. */
export interface OwnBoard {
  owner: string;
  /** True if the student is catching up on an assignment here, whatever the class is doing. */
  catchingUp: boolean;
  /** True if the board is locked, by itself or along with the class. */
  locked: boolean;
}

export interface ClassView {
  name: string | null;
  closed: boolean;
  generatedNames: boolean;
  /** A version that changes whenever anyone's shown name may have, so that a list of names is worth fetching again. */
  namesVersion: string;
  /** Whether played animals, and a round's results, are shown without names. */
  playersUnnamed?: boolean;
  /** Whether anyone may start a team while the class's own room is locked. */
  teamsWhileLocked: boolean;
  /** Whether every team is locked at once. */
  teamsLocked: boolean;
  teams: Team[];
  /** How many participants the host has removed. */
  removed: number;
  /** Goes up when the host calls everyone back, so that a screen that slept through the call still hears it. */
  recalls: number;
}

/** The next paint or disturbance that a rewound run will replay, so that a screen's forecast can allow for it. */
export interface Upcoming {
  run: number;
  tick: number;
  edits: Edit[];
  /** The players' steering in the step that leads to these edits. */
  steering?: Steering;
}

/** What everyone in a room is sent. */
export interface SharedView {
  upcoming: Upcoming | null;
  controls: Controls;
  /** The models that the room has left, and whose settings it would go back to. */
  remembered: string[];
  status: Status;
  overlay: Overlay | null;
  classroom: ClassView;
  /** Null unless this room is a student's own board. */
  ownBoard: OwnBoard | null;
  /** The assignment that this room's lesson and questions belong to, or null if the class has had none. */
  assignment: number | null;
  lesson: LessonView | null;
  /** The questions that are shown in this room. In the class's own room, `answered` counts those who have answered each. */
  questions: Asked[];
  answered: Record<number, number>;
  /** True while a prediction is open, so that nothing may give its outcome away. */
  predicting: boolean;
  /**
   * Version numbers of the class's plot and of the snapshot that the host is showing. Each is 0 while there is none.
   */
  exhibits: { pool: number; snapshot: number };
  /** What the host last put on the projector. It is null until they first do, and outside the class's own room. */
  projection: Projection | null;
}

/** What only hosts are sent. For anyone else each section is null. */
export interface HostView {
  /** The class's use of the disk, rounded up to 100 kB, or to a hundredth of a small limit. */
  space: { usedBytes: number; limitBytes: number } | null;
  /** A version that changes whenever anyone's work does, so that the host's screen fetches it again. */
  workVersion: string | null;
  /** A version that changes whenever the list of students does. */
  studentsVersion: number | null;
  /** Those who wait for a host to allow the name that they typed. A projector is sent none. */
  signInRequests: SignInRequest[] | null;
}

/** The commands that a screen would be refused just now, for one reason. */
export interface Barred {
  reason: Message;
  commands: string[];
}

/** The latest thing that a screen may undo. */
export interface UndoOffer {
  id: number;
  kind: 'board' | 'move' | 'paint' | 'disturbance';
  /** The id of the feed entry that tells of the act. */
  entry?: number;
  /** The tick that undoing a move goes back to, or the run for a change of board. */
  to?: number;
}

/** What one participant is sent. */
export interface PersonalView {
  you: { id: string; host: boolean };
  barred: Barred[];
  undo: UndoOffer | null;
  /** The controls that the lesson's step allows this screen, or null for all. */
  allowed: string[] | null;
  /** The participant's own answers, by question. A projector is sent neither these nor `drafts`. */
  answers: Record<number, GivenAnswer>;
  drafts: Record<number, AnswerValue>;
  /** The student that this screen is signed in as, or null for a visitor and for a projector. */
  student: { name: string; code: string } | null;
  /** What stands between this screen and its first answer, or null if nothing does. */
  signIn: 'needed' | 'needed-for-roster' | 'waiting' | 'declined' | null;
  /** The assignments that the host has opened for this student to catch up on. */
  catchUps: { assignment: number; title: string }[];
  /** The assignment whose work was last returned to this student. `version` changes whenever its marks may have. */
  returned: { assignment: number; at: number; version: number } | null;
}

export interface View extends SharedView, HostView, PersonalView {
  feed: FeedEntry[];
  people: Person[];
  /** The address at which other devices can reach this server. */
  address: string;
}

export interface RunListing {
  id: number;
  model: string;
  /** The model's name and its species' ids, for a model that is made from data. */
  world?: { name: string; lineup: string };
  seed: number;
  ticks: number;
  /** How the run came about, such as "Loaded board". */
  how: string;
  howMessage: Message;
  startedAt: number;
  name: string | null;
  linked: boolean;
  /** Roughly how many bytes people have stored by playing and changing the run. */
  bytes: number;
}
