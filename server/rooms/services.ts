import type { Logger } from 'pino';
import type { Model } from '../../shared/models/model.ts';
import type { ServerEvents } from '../../shared/protocol/events.ts';
import type { Identity } from '../../shared/protocol/view.ts';
import type { Limits } from '../limits.ts';
import type { Clock } from '../scheduling/clock.ts';
import type { Pacer } from '../scheduling/pacer.ts';
import type { Beat } from '../scheduling/ticker.ts';
import type { Participant } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Writer } from '../store/writer.ts';

/** Who hears a broadcast: a room's viewers, everyone in a class and its teams, or those who watch its wall. */
export type Channel = `${'room' | 'class' | 'wall'}:${string}`;

export type Broadcast = <Event extends keyof ServerEvents>(
  channel: Channel,
  event: Event,
  ...args: Parameters<ServerEvents[Event]>
) => void;

/** All that rooms are handed of the world outside. */
export interface Services {
  models: readonly Model[];
  limits: Limits;
  store: Store;
  clock: Clock;
  pacer: Pacer;
  broadcast: Broadcast;
  log: Logger;
  newSeed(): number;
  onBeat(beat: Beat): void;
}

/** What a room needs of the class that it belongs to. */
export interface Home {
  /** False while this server cannot be sure that it still owns the class. */
  owned(): boolean;
  write(writes: (writer: Writer) => Promise<void>): Promise<void>;
  identify(participant: Participant): Identity;
  /** Whether the class has locked this room, whatever the room's own lock says. */
  locks(code: string): boolean;
  /** Reads the class again, after a write whose outcome is not known. */
  refresh(): Promise<unknown>;
}

export interface Actor {
  /** Null for a request that named nobody. */
  participant: Participant | null;
  host: boolean;
}

/** How long a room goes on ticking, and stays in memory, after the last viewer has left. */
export const GRACE_MS = 10_000;
