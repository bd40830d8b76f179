import { isDeepStrictEqual } from 'node:util';
import type { Keyframe } from '../../shared/protocol/events.ts';
import type { FeedEntry, RoomView, Status, Trouble } from '../../shared/protocol/view.ts';
import type { Deed, Participant } from '../store/records.ts';
import type { Decision } from './decision.ts';
import { encodeDiff, encodeKeyframe } from './frames.ts';
import type { Broadcast, Channel, Home } from './services.ts';
import type { RoomState } from './state.ts';

/** Tells a room's screens what has changed. Frames are numbered, and encoded once however many are watching. */
export class Announcer {
  private readonly channel: Channel;
  private seq = 0;
  private cached: Keyframe | undefined;
  /** True when the board has moved on without a frame. */
  private behind = false;
  private runsVersion: number;
  private status: Status;

  constructor(
    private readonly broadcast: Broadcast,
    private readonly home: Home,
    state: RoomState,
    public epoch: number,
  ) {
    this.channel = `room:${state.code}`;
    this.runsVersion = epoch;
    this.status = { notice: state.notice, trouble: null, runsVersion: epoch };
  }

  view(state: RoomState): RoomView {
    const { controls, overlay } = state;
    return { controls, overlay, status: this.status, feed: this.feed(state) };
  }

  keyframe({ timeline }: RoomState): Keyframe {
    this.cached ??= encodeKeyframe(timeline, this.epoch, this.seq);
    return this.cached;
  }

  /** Announces a decision that has just been applied. */
  send(
    state: RoomState,
    decision: Decision,
    board: 'stepped' | 'changed' | undefined,
    by: Participant | null = null,
  ): void {
    const { broadcast, channel } = this;
    if (board || this.behind) {
      const asDiff = board === 'stepped' && !this.behind;
      this.seq++;
      this.cached = undefined;
      this.behind = false;
      if (asDiff) broadcast(channel, 'diff', this.epoch, this.seq, encodeDiff(state.timeline));
      else broadcast(channel, 'keyframe', this.keyframe(state));
    }
    if (decision.controls) broadcast(channel, 'view', { controls: state.controls });
    if (decision.overlay !== undefined) broadcast(channel, 'view', { overlay: state.overlay });
    if (decision.point) broadcast(channel, 'pointer', { ...decision.point, who: by && this.home.identify(by) });
    if (decision.runsChanged || decision.move?.type === 'switch') this.runsVersion++;
  }

  skip(): void {
    this.cached = undefined;
    this.behind = true;
  }

  sendStatus({ notice }: RoomState, trouble: Trouble | null): void {
    const status = { notice, trouble, runsVersion: this.runsVersion };
    if (isDeepStrictEqual(status, this.status)) return;
    this.status = status;
    this.broadcast(this.channel, 'view', { status });
  }

  sendDeed(deed: Deed): void {
    this.broadcast(this.channel, 'entry', this.entry(deed));
  }

  sendFeed(state: RoomState): void {
    this.broadcast(this.channel, 'view', { feed: this.feed(state) });
  }

  private feed({ feed }: RoomState): FeedEntry[] {
    return feed.deeds.map((deed) => this.entry(deed));
  }

  private entry({ by, ...deed }: Deed): FeedEntry {
    return { ...deed, who: by && this.home.identify(by) };
  }
}
