import type { Packet, Thumbnail } from '../../protocol/events.ts';
import type { Room } from '../core/room.ts';
import type { Outlet } from '../core/viewer.ts';
import type { Clock } from '../scheduling/clock.ts';
import { catchUpOf, type Held, heldAfter, stillHolds } from './catch-up.ts';
import { LinkGauge } from './link-gauge.ts';
import { SendQueue } from './send-queue.ts';

/** A screen is told that it is behind when its lag passes `BEHIND_MS`, and that it is not under `RECOVERED_MS`. */
const BEHIND_MS = 3000;
const RECOVERED_MS = 2500;
const ANSWER_WAITS_MS = 1000;

const REQUEST: Packet = ['receipt'];

/**
 * Applies backpressure for one screen. Frames and thumbnails are skipped while its link is full; the rest is queued.
 */
export class Pacer {
  private readonly clock: Clock;
  private readonly gauge: LinkGauge;
  private readonly queue: SendQueue;
  private held: Held | undefined;
  /** The time of the first frame that has been skipped since the screen was last sent one. */
  private skippedAt: number | undefined;
  /** For each frame that is on its way in pieces, the time at which it, or the first frame it replaces, was due. */
  private readonly dueAt: number[] = [];
  private readonly skippedBoards = new Map<string, Thumbnail>();
  private readonly answers = new Set<() => void>();
  private behind = false;

  constructor(
    private readonly room: Room,
    outlet: Outlet,
  ) {
    this.clock = room.state.env.clock;
    this.gauge = new LinkGauge(this.clock, () => outlet.send(REQUEST));
    this.queue = new SendQueue(outlet, this.gauge);
    // The first receipt is requested while the link is empty, so as to measure its round-trip time.
    this.gauge.ask();
  }

  get busy(): boolean {
    return !this.queue.empty;
  }

  get overflowing(): boolean {
    return this.queue.overflowing;
  }

  send(packet: Packet): void {
    if (packet[0] === 'diff' || packet[0] === 'patch' || packet[0] === 'keyframe') this.offerFrame(packet);
    else if (packet[0] === 'wall') this.offerWall(packet, packet[1]);
    else this.queue.sendNews(packet);
  }

  /** Sends a snapshot without skipping any part, since a screen can do nothing without it. */
  sendSnapshot(view: Packet, keyframe: Packet | undefined, wall: Packet | undefined): void {
    this.queue.sendNews(view);
    if (keyframe) this.sendFrame(keyframe);
    else this.held = undefined;
    this.skippedBoards.clear();
    if (wall) this.sendPicture(wall);
    this.gauge.askForRest();
  }

  takeReceipt(): void {
    this.gauge.takeReceipt();
    const oldest = this.dueAt[0] ?? this.skippedAt;
    if (oldest === undefined) this.tell(false);
    else if (this.lagSince(oldest) > BEHIND_MS) this.tell(true);
    this.queue.flush();
  }

  /** Sends what was skipped, if the link is now clear. */
  catchUp(): void {
    const { room, gauge, skippedBoards } = this;
    if (!this.busy && gauge.clear) {
      // A broken room needs no catch-up, since it sends everyone a keyframe when it has been reopened.
      const due = this.skippedAt !== undefined && !room.broken;
      const packet = due && room.guarded(() => catchUpOf(room, this.held));
      if (packet) this.sendFrame(packet);
      // At least one team's thumbnail goes now. The others wait their turn if the link fills.
      for (const [code, board] of skippedBoards) {
        skippedBoards.delete(code);
        this.sendPicture(['wall', [board]]);
        if (this.congested) break;
      }
    }
    if (this.skippedAt !== undefined || skippedBoards.size > 0) gauge.askForRest();
    if (this.upToDate) this.releaseAnswers();
  }

  /** Holds a command's reply until the frame that the command made has been sent, unless that would take too long. */
  answer(send: () => void): void {
    if (this.upToDate || this.gauge.distant) {
      send();
      return;
    }
    const release = (): void => {
      cancel();
      this.answers.delete(release);
      send();
    };
    const cancel = this.clock.after(ANSWER_WAITS_MS, release);
    this.answers.add(release);
  }

  releaseAnswers(): void {
    for (const release of this.answers) release();
  }

  private get congested(): boolean {
    return this.busy || this.gauge.full;
  }

  private get upToDate(): boolean {
    return !this.busy && this.skippedAt === undefined;
  }

  private offerFrame(packet: Packet): void {
    const { room, gauge } = this;
    if (this.skippedAt === undefined && !this.congested) {
      this.sendFrame(packet[0] === 'keyframe' && !gauge.prompt ? catchUpOf(room, this.held) : packet);
      return;
    }
    if (this.held && !stillHolds(this.held, room)) this.held = undefined;
    this.skippedAt ??= this.clock.now();
    gauge.askForRest();
    // If no receipt is due, as when the room was broken at the last one, nothing else would restart the frames.
    if (packet[0] === 'keyframe') this.catchUp();
  }

  private offerWall(packet: Packet, boards: Thumbnail[]): void {
    if (this.skippedBoards.size === 0 && this.upToDate && !this.congested && this.queue.tryWhole(packet)) return;
    for (const board of boards) this.skippedBoards.set(board.code, board);
    this.catchUp();
  }

  private sendFrame(packet: Packet): void {
    const { skippedAt } = this;
    this.held = heldAfter(packet, this.room);
    this.skippedAt = undefined;
    if (this.queue.tryWhole(packet)) {
      if (skippedAt !== undefined) this.gauge.askForRest();
      return;
    }
    const dueAt = skippedAt ?? this.clock.now();
    this.dueAt.push(dueAt);
    this.queue.sendInPieces(packet, () => {
      this.dueAt.shift();
      if (this.lagSince(dueAt) < RECOVERED_MS) this.tell(false);
    });
  }

  private sendPicture(packet: Packet): void {
    if (!this.queue.tryWhole(packet)) this.queue.sendInPieces(packet);
  }

  /** Returns the screen's lag at the time that it sent the receipt that has just arrived. */
  private lagSince(dueAt: number): number {
    return this.clock.now() - this.gauge.delay / 2 - dueAt;
  }

  private tell(behind: boolean): void {
    if (behind === this.behind) return;
    this.behind = behind;
    this.queue.sendNews(['behind', behind]);
  }
}
