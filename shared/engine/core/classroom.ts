import type { Thumbnail } from '../../protocol/events.ts';
import type { HostView, PersonalView } from '../../protocol/view.ts';
import type { Refusal } from '../../refusal.ts';
import type { IdleCache } from '../scheduling/idle-cache.ts';
import type { Queue } from '../scheduling/queue.ts';
import type { ClassState } from '../storage/class-state.ts';
import type { RunId } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Availability } from './availability.ts';
import type { StoredOutcome } from './outcome.ts';
import type { Participants } from './participants.ts';
import type { FeatureSections, Room } from './room.ts';
import type { Sender, Viewer } from './viewer.ts';

/** A class in memory: its records, its own room, its teams' rooms, and the people in them. */
export interface Classroom {
  readonly state: ClassState;
  readonly rooms: IdleCache<Room>;
  readonly participants: Participants;
  readonly wall: Wall;
  readonly features: Features;
  /** Ensures that only one garbage collection of deleted runs is under way at a time. */
  readonly collectionQueue: Queue;
  /** Takes this class out of memory. */
  evict(): void;
}

/** Returns a run's timeline if its room is in memory and has that run open. It may be ahead of what is stored. */
export function liveTimeline({ rooms }: Classroom, { room, id }: RunId): Timeline | undefined {
  const timeline = rooms.peek(room)?.timeline;
  return timeline?.id === id ? timeline : undefined;
}

/** Identifies the sender of a command or request, and the class and room that it is for. */
export interface Context {
  readonly classroom: Classroom;
  readonly code: string;
  readonly sender: Sender;
}

/** A `Context` whose room has been loaded into memory. */
export interface RoomContext extends Context {
  readonly room: Room;
}

/** The wall sends thumbnails of the teams' boards to the screens that are watching it. */
export interface Wall {
  has(viewer: Viewer): boolean;
  add(viewer: Viewer): void;
  delete(viewer: Viewer): void;
  snapshot(): Thumbnail[];
  close(): void;
}

/**
 * Everything that the core asks of the features. The core imports none of them: `features/index.ts` answers these calls,
 * and the engine hands it to each class.
 */
export interface Features {
  /**
   * Returns the features' sections of the view for everyone. The next two methods do so for hosts and for one person.
   */
  sharedSections(room: Room): FeatureSections;
  hostSections(classroom: Classroom, viewer: Viewer): Omit<HostView, 'space'>;
  personalSections(context: Context, viewer: Viewer): Omit<PersonalView, 'you' | 'barred'>;
  /** Lists the commands that a sender may not use just now, by reason. */
  barredCommands(context: Context): PersonalView['barred'];
  /** Returns the reason that a student may not be in a team's room or on an own board, if there is one. */
  whyNotInTeamRoom(context: Context): Refusal | undefined;
  /** Returns the reason that a command is withheld from a sender who has permission for it, if there is one. */
  whyUnavailable(context: Context, availability: Availability): Refusal | undefined;
  /** Lets the features add to a board command's outcome before it is stored. */
  amendOutcome(context: RoomContext, outcome: StoredOutcome): StoredOutcome;
  /** Is called inside the transaction in which a room replaces its run without anyone having asked it to. */
  onRunReplaced(tx: Transaction, code: string): void;
  /** Lists the deleted runs that must not be erased yet. */
  runsStillNeeded(state: ClassState): RunId[];
  /** Records the animals that players adopted for the next tick, when the room has paused before that tick. */
  recordClaims(context: RoomContext, claims: ReadonlyMap<string, number>): Promise<StoredOutcome>;
}
