import type { Participants } from './participants.ts';
import type { Room } from './room.ts';
import type { IdleCache } from './scheduling/idle-cache.ts';
import type { Queue } from './scheduling/queue.ts';
import type { ClassState } from './storage/class-state.ts';
import type { Sender } from './viewer.ts';
import type { Wall } from './wall.ts';

/** A class in memory: its records, its own room and its teams' rooms, and the people in them. */
export interface Classroom {
  readonly state: ClassState;
  readonly rooms: IdleCache<Room>;
  readonly participants: Participants;
  readonly wall: Wall;
  /** So that only one sweep of deleted runs is under way at a time. */
  readonly sweeps: Queue;
  /** Takes this class out of memory. */
  evict(): void;
}

/** Who is asking, and in which room of which class. */
export interface Context {
  readonly classroom: Classroom;
  readonly code: string;
  readonly sender: Sender;
}

/** The same, with that room's board in memory. */
export interface RoomContext extends Context {
  readonly room: Room;
}
