import { type Envelope, isClassCommand } from '../../shared/protocol/commands.ts';
import type { Keyframe, Result } from '../../shared/protocol/events.ts';
import type { View } from '../../shared/protocol/view.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { generatedNamesOnly } from '../refusals.ts';
import type { Room } from '../rooms/room.ts';
import type { Actor } from '../rooms/services.ts';
import { Queue } from '../scheduling/queue.ts';
import type { Participant } from '../store/records.ts';
import type { Classroom } from './classroom.ts';
import { govern } from './governing.ts';

const MOST_WAITING = 100;

/** What a class may ask of one viewer's connection. */
export interface Connection {
  send(view: Partial<View>): void;
  /** Closes it for good, saying why. */
  dismiss(reason: Refusal): void;
  /** Closes it so that it reconnects, perhaps to another server. */
  drop(): void;
}

/** One socket's place in a room. */
export class Seat implements Actor {
  private connection: Connection | undefined;
  private farewell: ((connection: Connection) => void) | undefined;
  private readonly queue = new Queue();

  constructor(
    readonly classroom: Classroom,
    readonly room: Room,
    public participant: Participant,
    /** Set only while it is the class's key. */
    public hostKey: string | undefined,
  ) {}

  get code(): string {
    return this.room.state.code;
  }

  get host(): boolean {
    return this.hostKey !== undefined;
  }

  snapshot(): { keyframe: Keyframe | undefined; view: Omit<View, 'address'> } {
    const { keyframe, view } = this.room.snapshot();
    const { classroom } = this;
    const you = { id: this.participant.id, host: this.host };
    return { keyframe, view: { ...view, classroom: classroom.view(), people: classroom.roster.people(), you } };
  }

  /** One viewer's commands take effect in the order that they were sent. */
  command({ epoch, command }: Envelope): Promise<Result> {
    return this.queue.offer(MOST_WAITING, async () => {
      if (this.host) await this.classroom.checkHosts();
      if (!this.host) this.classroom.checkNotRemoved(this.participant.id);
      if (command.type === 'nameRun' && this.classroom.record.generatedNames && !this.host) {
        throw generatedNamesOnly();
      }
      return isClassCommand(command) ? govern(this, epoch, command) : this.room.command(this, epoch, command);
    });
  }

  /** The socket opens a moment after the seat is given, and may have been sent away in between. */
  connect(connection: Connection): void {
    this.connection = connection;
    this.farewell?.(connection);
  }

  dismiss(reason: Refusal): void {
    this.end((connection) => connection.dismiss(reason));
  }

  drop(): void {
    this.end((connection) => connection.drop());
  }

  demote(): void {
    this.hostKey = undefined;
    this.connection?.send({ you: { id: this.participant.id, host: false } });
    this.classroom.roster.touch(this.participant.id);
  }

  private end(farewell: (connection: Connection) => void): void {
    if (this.farewell) return;
    this.farewell = farewell;
    if (this.connection) farewell(this.connection);
  }
}
