import type { Socket } from 'socket.io';
import type { ClientEvents, ServerEvents } from '../../shared/protocol/events.ts';
import type { View } from '../../shared/protocol/view.ts';
import { type Refusal, refusalBody } from '../../shared/refusal.ts';
import type { Connection, Seat } from '../classes/seat.ts';
import type { Channel } from '../rooms/services.ts';
import type { Cancel, Clock } from '../scheduling/clock.ts';
import { Outlet } from './outlet.ts';

/** Types say nothing of what a client really sends, so each handler checks its own arguments. */
export type Incoming = Record<keyof ClientEvents, (...args: unknown[]) => void>;
export type ViewerSocket = Socket<Incoming, ServerEvents>;

/** Messages waiting to be written. Past the first a viewer is skipped; past the second, which takes answers, closed. */
const BEHIND = 64;
const HOPELESS = 512;
/** A snapshot is the dearest thing that a client can ask for. */
const SNAPSHOT_EVERY_MS = 250;

/** What one socket is sent. It hears broadcasts only while it is visible and keeping up, and a snapshot on return. */
export class Viewer implements Connection {
  private readonly outlet: Outlet;
  private visible = true;
  private behind = false;
  private stopWatchingWall: Cancel | undefined;
  private lastSnapshot = Number.NEGATIVE_INFINITY;
  private cancelSnapshot: Cancel | undefined;

  constructor(
    private readonly socket: ViewerSocket,
    private readonly seat: Seat,
    private readonly clock: Clock,
    private readonly address: string,
  ) {
    this.outlet = new Outlet(socket.conn);
  }

  /** Sends a broadcast if that can be done at once. Otherwise says whether socket.io is to queue it. */
  offer(packet: Buffer): 'sent' | 'queue' | 'skip' {
    if (this.outlet.sendAtOnce(packet)) return 'sent';
    this.checkBacklog();
    return this.behind ? 'skip' : 'queue';
  }

  /** Keeps a client that has stopped reading from costing more and more. */
  checkBacklog(): void {
    const { conn } = this.socket;
    const { backlog } = this.outlet;
    if (backlog > HOPELESS) conn.close(true);
    if (backlog < BEHIND || this.behind) return;
    this.behind = true;
    this.unsubscribe();
    conn.once('drain', () => {
      this.behind = false;
      // The queue has only been handed to the transport; anything sent from inside this event would be lost with it.
      queueMicrotask(() => this.sync());
    });
  }

  sync(): void {
    if (!this.visible || this.behind || this.cancelSnapshot || !this.socket.connected) return;
    const wait = this.lastSnapshot + SNAPSHOT_EVERY_MS - this.clock.now();
    if (wait > 0) {
      this.cancelSnapshot = this.clock.after(wait, () => {
        this.cancelSnapshot = undefined;
        this.sync();
      });
      return;
    }
    this.lastSnapshot = this.clock.now();
    const { socket, seat } = this;
    const { keyframe, view } = seat.snapshot();
    socket.emit('view', { ...view, address: this.address });
    if (keyframe) socket.emit('keyframe', keyframe);
    if (this.stopWatchingWall) socket.emit('wall', seat.classroom.wall.snapshot());
    void socket.join(this.channels().slice(0, this.stopWatchingWall ? 3 : 2));
    this.checkBacklog();
  }

  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    if (visible) this.sync();
    else this.unsubscribe();
  }

  watchWall(watching: boolean): void {
    if (watching === (this.stopWatchingWall !== undefined)) return;
    this.stopWatchingWall?.();
    this.stopWatchingWall = watching ? this.seat.classroom.wall.watch() : undefined;
    if (watching) this.sync();
    else void this.socket.leave(this.channels()[2]);
  }

  send(view: Partial<View>): void {
    this.socket.emit('view', view);
  }

  dismiss(reason: Refusal): void {
    this.socket.emit('dismissed', refusalBody(reason));
    this.socket.disconnect(true);
  }

  /** Closes only the transport, since `disconnect` would turn the client's reconnection off. */
  drop(): void {
    this.socket.conn.close();
  }

  close(): void {
    this.cancelSnapshot?.();
    this.watchWall(false);
  }

  private channels(): [room: Channel, classroom: Channel, wall: Channel] {
    const { code, classroom } = this.seat;
    return [`room:${code}`, `class:${classroom.code}`, `wall:${classroom.code}`];
  }

  private unsubscribe(): void {
    for (const channel of this.channels()) void this.socket.leave(channel);
  }
}
