import type { Packet } from '../../protocol/events.ts';
import type { Handshake } from '../../protocol/handshake.ts';
import type { Refusal } from '../../refusal.ts';
import type { Classroom, Context } from '../core/classroom.ts';
import type { Room } from '../core/room.ts';
import type { Outlet, Viewer } from '../core/viewer.ts';
import type { Cancel } from '../scheduling/clock.ts';
import type { Participant } from '../storage/records.ts';
import { keyframeOf } from './frames.ts';
import { Pacer } from './pacer.ts';
import { feedOf, publishRoom, publishViewer } from './views.ts';

/** Snapshots are throttled, since a snapshot is the most expensive thing that a client can ask for. */
const SNAPSHOT_EVERY_MS = 250;

export const NOTICES = ['receipt', 'sync', 'visible', 'wall', 'disconnect'] as const;

export type ScreenOptions = Pick<Handshake, 'projector' | 'receipts' | 'english' | 'entries'>;

/** The engine's end of one screen's connection. It gets broadcasts only after a snapshot, and while it keeps up. */
export class Connection implements Viewer {
  participant: Participant;
  readonly device: string;
  keyHash: string | undefined;
  teacherKey: string | undefined;
  readonly context: Context;
  readonly code: string;
  readonly projector: boolean;
  readonly wantsEnglish: boolean;
  readonly wantsEntries: boolean;
  readonly recalls: number;
  listening = false;
  shown: Viewer['shown'] = {};
  private outlet: Outlet | undefined;
  /** A screen is paced only once it is known to answer receipts. Until then it is sent everything. */
  private pacer: Pacer | undefined;
  private readonly promisesReceipts: boolean;
  private snapshotWaits = false;
  private address = '';
  private visible = true;
  private behind = false;
  /** How the connection is to end. This is kept because a screen may be sent away after it joins but before `open`. */
  private closeReason: Refusal | 'drop' | undefined;
  private lastSnapshot = Number.NEGATIVE_INFINITY;
  private cancelSnapshot: Cancel | undefined;

  constructor(
    private readonly classroom: Classroom,
    private readonly room: Room,
    sender: Pick<Viewer, 'participant' | 'device' | 'keyHash' | 'teacherKey'>,
    { projector = false, receipts = false, english = true, entries = false }: ScreenOptions,
    private readonly release: () => void,
  ) {
    this.participant = sender.participant;
    this.device = sender.device;
    this.keyHash = sender.keyHash;
    this.teacherKey = sender.teacherKey;
    this.code = room.code;
    this.projector = projector;
    this.wantsEnglish = english;
    this.wantsEntries = entries;
    this.promisesReceipts = receipts;
    this.recalls = room.state.record.recalls;
    this.context = { classroom, code: room.code, sender: this };
    room.viewers.add(this);
    classroom.participants.add(this);
  }

  /** Starts sending. `address` is where other devices can reach the server. */
  open(outlet: Outlet, address: string): void {
    this.outlet = outlet;
    this.address = address;
    if (this.closeReason) this.end(this.closeReason);
    else {
      if (this.promisesReceipts) this.pacer = new Pacer(this.room, outlet);
      else outlet.send(['receipt']);
      this.sync();
    }
  }

  /** Sends the whole view and a keyframe, as soon as the throttle and the link allow. */
  sync(): void {
    const { clock } = this.room.state.env;
    if (!this.visible || this.behind || this.cancelSnapshot || this.closeReason) return;
    this.snapshotWaits = this.pacer?.busy ?? false;
    if (this.snapshotWaits) return;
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

  /** Applies backpressure: the transport calls this when the screen has stopped reading, or has caught up. */
  setBehind(behind: boolean): void {
    if (behind === this.behind) return;
    this.behind = behind;
    this.restart();
  }

  watchWall(watching: boolean): void {
    const { wall } = this.classroom;
    if (!watching) wall.delete(this);
    else if (!wall.has(this) && !this.closeReason) {
      wall.add(this);
      this.sync();
    }
  }

  send(packet: Packet): void {
    (this.pacer ?? this.outlet)?.send(packet);
    if (this.pacer?.overflowing) this.restart();
  }

  /** Handles a receipt, which acknowledges everything that was sent before the oldest unanswered request for one. */
  takeReceipt(): void {
    if (!this.outlet || this.closeReason) return;
    if (this.pacer) this.pacer.takeReceipt();
    else this.pacer = new Pacer(this.room, this.outlet);
    if (this.snapshotWaits) this.sync();
    if (this.listening) this.pacer.catchUp();
  }

  /** Handles an event from the screen that needs no reply. Its value has not been validated, so it may be anything. */
  handleNotice(event: (typeof NOTICES)[number], value: unknown): void {
    if (event === 'receipt') this.takeReceipt();
    else if (event === 'sync') this.sync();
    else if (event === 'disconnect') this.close();
    else if (typeof value !== 'boolean') return;
    else if (event === 'visible') this.setVisible(value);
    else this.watchWall(value);
  }

  /** Calls `send` when it is time for a command's reply to go out. */
  answer(send: () => void): void {
    if (this.pacer && this.listening) this.pacer.answer(send);
    else send();
  }

  dismiss(reason: Refusal): void {
    if (!this.closeReason) this.end(reason);
  }

  drop(): void {
    if (!this.closeReason) this.end('drop');
  }

  /** Releases the screen's place in the room. Call it when the connection has closed, whoever closed it. */
  close(): void {
    const { room, classroom } = this;
    this.closeReason ??= 'drop';
    this.listening = false;
    if (!room.viewers.delete(this)) return;
    this.cancelSnapshot?.();
    this.pacer?.releaseAnswers();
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
    // A broken room's snapshot has no keyframe. Every screen is sent one when the room has been reopened.
    const keyframe = room.broken ? undefined : room.guarded(() => keyframeOf(room));
    if (!keyframe) publishRoom(room);
    publishViewer(classroom, this);
    this.listening = true;
    const people = classroom.participants.people();
    const view: Packet = ['view', { ...room.shown, ...this.shown, feed: feedOf(room), people, address: this.address }];
    const wall: Packet | undefined = classroom.wall.has(this) ? ['wall', classroom.wall.snapshot()] : undefined;
    if (this.pacer) this.pacer.sendSnapshot(view, keyframe, wall);
    else for (const packet of [view, keyframe, wall]) if (packet) this.send(packet);
  }

  private end(closeReason: Refusal | 'drop'): void {
    this.closeReason = closeReason;
    this.pacer?.releaseAnswers();
    if (closeReason !== 'drop') this.outlet?.send(['dismissed', closeReason.body]);
    this.close();
    this.outlet?.close(closeReason === 'drop' ? 'to-reconnect' : 'for-good');
  }
}
