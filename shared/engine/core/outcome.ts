// An outcome describes what a command or a tick is to do. Working one out changes nothing, and `commit` carries it out.

import type { Result } from '../../protocol/events.ts';
import type { Controls } from '../../protocol/view.ts';
import type { Edit } from '../../runs/run.ts';
import type { Message } from '../../text/message.ts';
import type { FeedDetails } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Room } from './room.ts';

/** The parts that any stored outcome may have, whatever it does to the board. */
interface Effects extends FeedDetails {
  controls?: Partial<Controls>;
  /** The entry for the feed. It is left out if the outcome turns out to change nothing. */
  feed?: Message;
  /** The folders of records that `write` needs in memory, if they may not be open. */
  folders?: readonly string[];
  /** Changes other records. It sees them as they stand at the time of storing, and may still refuse by throwing. */
  write?(tx: Transaction): void;
  /** Is called as soon as everything is stored, before any screen is told. */
  stored?(): void;
  /** The fields that the sender gets in the command's reply. */
  result?: Result;
  /** Set if the space that the outcome takes is charged to the lesson, and not to the sender. */
  forLesson?: true;
  /** Set if the outcome leaves the board as it is, but asks the class to look at it or at its chart. */
  drawsAttention?: true;
  /**
   * Set if the outcome is about one student's work. If `holds` is true of every key that changes, only that student,
   * the hosts and the class's own room are told.
   */
  workOf?: { student: string; holds(key: string): boolean };
  /** Set if the outcome cannot be undone, such as a deletion or an undo. */
  final?: true;
}

/** Changes records, and leaves the board as it is. */
export interface RecordsOutcome extends Effects {
  kind: 'records';
}

/** Steps the board on from where it is, by one tick or by as many as fit in a slice of time. */
export interface StepOutcome extends Effects {
  kind: 'step';
  extent: 'one-tick' | 'one-slice';
}

/** Edits the board at the tick on screen. `timeline` is a copy on which the edit has been made. */
export interface EditOutcome extends Effects {
  kind: 'edit';
  edit: Edit;
  timeline: Timeline;
}

/** Takes the room to another tick or another run. */
export interface JumpOutcome extends Effects {
  kind: 'jump';
  timeline: Timeline;
  /** Another room whose past `timeline` shares. That room's ticks are stored too. */
  source?: Room;
}

/** Notes a player's input, which waits in memory for the next tick. Nothing is stored or sent. */
interface InputOutcome {
  kind: 'input';
  note(): void;
  result?: Result;
}

interface DeleteClassOutcome {
  kind: 'delete-class';
}

export type StoredOutcome = RecordsOutcome | StepOutcome | EditOutcome | JumpOutcome;

/** The outcomes that a board command may return. */
export type Outcome = StoredOutcome | InputOutcome;

/** The outcomes that a class command may return. */
export type ClassOutcome = RecordsOutcome | DeleteClassOutcome;

export const NO_CHANGE: RecordsOutcome = { kind: 'records' };

/** Takes the room to `timeline`, or leaves the board as it is if there is none. */
export function jumpIfAny(timeline: Timeline | undefined): JumpOutcome | RecordsOutcome {
  return timeline ? { kind: 'jump', timeline } : NO_CHANGE;
}

/** Returns the timeline that an outcome puts in place of the room's own, if it has one. */
export function newTimelineOf(outcome: StoredOutcome): Timeline | undefined {
  return outcome.kind === 'edit' || outcome.kind === 'jump' ? outcome.timeline : undefined;
}
