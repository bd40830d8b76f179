import type { Packet } from '../protocol/events.ts';
import type { Refusal } from '../refusal.ts';
import type { Classroom, Context } from './classroom.ts';
import { keyframeOf } from './frames.ts';
import type { Room } from './room.ts';
import type { Cancel } from './scheduling/clock.ts';
import { Queue } from './scheduling/queue.ts';
import type { Participant } from './storage/records.ts';
import type { Outlet, Viewer } from './viewer.ts';
import { feedOf, publishRoom, publishViewer } from './views.ts';

/** A snapshot is the dearest thing that a client can ask for. */
const SNAPSHOT_EVERY_MS = 250;

/** The engine's end of one screen's connection. It hears broadcasts only from a snapshot on, and while it keeps up. */
export class Connection implements Viewer {
  readonly context: Context;
  readonly code: string;
  readonly inOrder: Queue | undefined;
  readonly mustJoin: boolean;
  readonly recalls: number;
  listening = false;
  shown: Viewer['shown'] = {};
  private outlet: Outlet | undefined;
  private address = '';
  private visible = true;
  private behind = false;
  /** How it is to end. The outlet opens a moment after the screen has joined, and it may be sent away in between. */
  private farewell: Refusal | 'drop' | undefined;
  private lastSnapshot = Number.NEGATIVE_INFINITY;
  private cancelSnapshot: Cancel | undefined;

  constructor(
    private readonly classroom: Classroom,
    private readonly room: Room,
    public participant: Participant,
    public keyHash: string | undefined,
    readonly protocol: number,
    private readonly release: () => void,
  ) {
    this.code = room.code;
    this.inOrder = protocol === 1 ? new Queue() : undefined;
    this.mustJoin = protocol >= 2;
    this.recalls = room.state.record.recalls;
    this.context = { classroom, code: room.code, sender: this };
    room.viewers.add(this);
    classroom.participants.add(this);
  }

  /** Starts sending. `address` is where other devices can reach the server. */
  open(outlet: Outlet, address: string): void {
    this.outlet = outlet;
    this.address = address;
    if (this.farewell) this.end(this.farewell);
    else this.sync();
  }

  /** Sends the whole view and a keyframe, soon. */
  sync(): void {
    const { clock } = this.room.state.env;
    if (!this.visible || this.behind || this.cancelSnapshot || this.farewell) return;
    const wait = this.lastSnapshot + SNAPSHOT_EVERY_MS - clock.now();
    if (wait <= 0) this.sendSnapshot();
    else {
      this.cancelSnapshot = clock.after(wait, () => {
        this.cancelSnapshot = undefined;
        this.sync();
      });
    }
  }

  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    this.restart();
  }

  /** For the outlet to say that its screen has stopped reading, or has caught up. */
  setBehind(behind: boolean): void {
    if (behind === this.behind) return;
    this.behind = behind;
    this.restart();
  }

  watchWall(watching: boolean): void {
    const { wall } = this.classroom;
    if (!watching) wall.delete(this);
    else if (!wall.has(this) && !this.farewell) {
      wall.add(this);
      this.sync();
    }
  }

  send(packet: Packet): void {
    this.outlet?.send(packet);
  }

  dismiss(reason: Refusal): void {
    if (!this.farewell) this.end(reason);
  }

  drop(): void {
    if (!this.farewell) this.end('drop');
  }

  /** To be called when the connection has closed, whoever closed it. */
  close(): void {
    const { room, classroom } = this;
    this.farewell ??= 'drop';
    this.listening = false;
    if (!room.viewers.delete(this)) return;
    this.cancelSnapshot?.();
    classroom.wall.delete(this);
    classroom.participants.delete(this);
    this.release();
  }

  private restart(): void {
    this.listening = false;
    this.sync();
  }

  private sendSnapshot(): void {
    const { room, classroom } = this;
    this.lastSnapshot = room.state.env.clock.now();
    this.listening = false;
    publishRoom(room);
    // With no keyframe if the model is at fault. Everyone is sent one when the room has been opened again.
    const keyframe = room.broken ? undefined : room.guarded(() => keyframeOf(room));
    if (!keyframe) publishRoom(room);
    publishViewer(classroom, this);
    this.listening = true;
    const people = classroom.participants.people();
    this.send(['view', { ...room.shown, ...this.shown, feed: feedOf(room), people, address: this.address }]);
    if (keyframe) this.send(keyframe);
    if (classroom.wall.has(this)) this.send(['wall', classroom.wall.snapshot()]);
  }

  private end(farewell: Refusal | 'drop'): void {
    this.farewell = farewell;
    if (farewell !== 'drop') this.send(['dismissed', farewell.body]);
    this.close();
    this.outlet?.close(farewell === 'drop' ? 'to-reconnect' : 'for-good');
  }
}
