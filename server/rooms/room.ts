import { randomInt } from 'node:crypto';
import type { Command, RoomCommand } from '../../shared/protocol/commands.ts';
import type { Keyframe, Result } from '../../shared/protocol/events.ts';
import type { RoomView, Trouble } from '../../shared/protocol/view.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Cancel } from '../scheduling/clock.ts';
import { Queue } from '../scheduling/queue.ts';
import { type Beat, Ticker } from '../scheduling/ticker.ts';
import type { Participant } from '../store/records.ts';
import { Announcer } from './announcer.ts';
import { type Decision, STOPPED } from './decision.ts';
import { checkHost, checkUnlocked, NEEDS } from './permissions.ts';
import { afterStep, intervalOf, nextBeat } from './playback.ts';
import { type Actor, GRACE_MS, type Home, type Services } from './services.ts';
import { RoomState } from './state.ts';
import { decide } from './steering.ts';
import { Turns } from './turns.ts';

const MOST_WAITING = 2000;
const RETRY_MS = 1000;
/** While skipping ahead, screens get a keyframe on one beat in this many. */
const BEATS_PER_GLIMPSE = 10;

const SLOW: Trouble = {
  kind: 'slow',
  message: 'This board is a lot of work, so it is running slower than the chosen speed.',
};
const FAULT: Trouble = {
  kind: 'fault',
  message: 'Something went wrong in this room, so it was paused. Nothing was lost.',
};

/** The one owner of a shared board. Ticks and commands pass through its queue one at a time. */
export class Room {
  private readonly queue = new Queue();
  private readonly turns = new Turns();
  private readonly ticker: Ticker;
  private readonly announcer: Announcer;
  /** While set, memory may differ from the store, so the room does nothing until it has been read again. */
  private stalled: Refusal | undefined;
  private faulted = false;
  private closed = false;
  private watchers = 0;
  private fastBeats = 0;
  private readonly timers = new Set<Cancel>();

  private constructor(
    private readonly services: Services,
    private readonly home: Home,
    public state: RoomState,
  ) {
    this.ticker = new Ticker(services.clock, (beat) => this.queue.add(() => this.beat(beat)));
    // A fresh epoch on every load, so that nothing sent before a restart can pass for current.
    this.announcer = new Announcer(services.broadcast, home, state, randomInt(2 ** 29));
  }

  static async load(services: Services, home: Home, code: string): Promise<Room> {
    return new Room(services, home, await RoomState.load(services, code));
  }

  snapshot(): { keyframe: Keyframe; view: RoomView } {
    return this.announcer.snapshot(this.state);
  }

  /** The room ticks while anything watches it, and for a grace after the returned function is called. */
  watch(): () => void {
    this.watchers++;
    this.settle();
    return () =>
      this.later(GRACE_MS, () => {
        this.watchers--;
        this.settle();
      });
  }

  command(actor: Actor, epoch: number, command: RoomCommand): Promise<Result> {
    return this.submit(actor, (state) => {
      this.permit(actor, epoch, command.type, state.controls.locked);
      const { tick } = state.timeline;
      const merged =
        command.type === 'step' &&
        !this.turns.countsAsStep(actor.participant?.id, state.controls.playing ? tick : command.from, tick);
      return merged ? {} : decide(state, command);
    });
  }

  permit(actor: Actor, epoch: number, type: Command['type'], locked: boolean): void {
    if (NEEDS[type] === 'host') checkHost(actor);
    checkUnlocked(actor, locked);
    if (NEEDS[type] === 'current' && !this.turns.isCurrent(actor.participant?.id, epoch, this.announcer.epoch)) {
      throw new Refusal('stale', 'Someone else changed the board just before you. Have a look, and try again.');
    }
  }

  /** Decides, stores, applies and announces, with nothing else happening in the room meanwhile. */
  submit({ participant }: Actor, decider: (state: RoomState) => Decision | Promise<Decision>): Promise<Result> {
    return this.read(async (state) => {
      if (this.stalled) throw this.stalled;
      const decision = await decider(state);
      await this.guarded(async () => {
        const deed = await state.store(this.home, decision, participant);
        this.faulted = false;
        this.apply(decision, participant);
        if (deed) this.announcer.sendDeed(deed);
        if (decision.move?.type === 'step') await this.followUp();
      });
      return decision.result ?? {};
    });
  }

  /** Looks at the room while nothing changes it. */
  read<T>(reader: (state: RoomState) => T | Promise<T>): Promise<T> {
    return this.queue.offer(MOST_WAITING, () => {
      if (this.closed) throw new Refusal('unavailable', 'The room is closing. Please try again in a moment.');
      return reader(this.state);
    });
  }

  /** Shows the feed again after a name has changed, or the rule about names. */
  refreshNames(renamed?: Participant): void {
    if (renamed) this.state.feed.rename(renamed);
    this.announcer.sendFeed(this.state);
  }

  /** Stops the room and says why, until the store answers again. */
  stall(reason: Refusal): void {
    if (this.stalled || this.closed) return;
    this.services.log.error({ room: this.state.code, err: reason.cause }, reason.message);
    this.stalled = reason;
    this.settle();
    this.later(RETRY_MS, () => void this.queue.add(() => this.recover()));
  }

  async close(): Promise<void> {
    await this.queue.add(async () => {
      const unsaved = !this.closed && !this.stalled && this.state.unsavedTicks > 0;
      this.closed = true;
      this.ticker.set(undefined);
      for (const cancel of this.timers) cancel();
      // Should this fail, at most half a second of ticks is replayed.
      if (unsaved) await this.state.store(this.home, {}, null).catch(() => undefined);
    });
  }

  private async beat(beat: Beat): Promise<number> {
    const { state, services } = this;
    if (!state.controls.playing || this.stalled || this.closed) return 0;
    let costMs = 0;
    await this.guarded(async () => {
      if (!this.home.owned()) throw new Refusal('store-failed', 'The server cannot reach its storage right now.');
      const decision = nextBeat(state);
      const steps = decision.move?.type === 'step';
      if (steps && state.controls.goal?.fast) return this.rush();
      services.onBeat(beat);
      // Ticks replay, so one write can stand for half a second of them.
      if (steps && state.unsavedTicks + 1 <= state.controls.speed / 2) state.unsavedTicks++;
      else await state.store(this.home, decision, null);
      const started = services.clock.now();
      this.apply(decision, null);
      costMs = services.clock.now() - started;
      if (steps) await this.followUp();
    }).catch(() => undefined);
    return costMs;
  }

  /** As many ticks as fit in one slice of time. */
  private async rush(): Promise<void> {
    const { state } = this;
    await this.services.pacer.slice(() => {
      state.timeline.advance();
      this.announcer.skip();
      return !afterStep(state);
    });
    await state.store(this.home, {}, null);
    if (++this.fastBeats % BEATS_PER_GLIMPSE === 0) this.announcer.send(state, {}, 'changed');
    await this.followUp();
  }

  private async followUp(): Promise<void> {
    const decision = afterStep(this.state);
    if (!decision) return;
    await this.state.store(this.home, decision, null);
    this.apply(decision, null);
  }

  private apply(decision: Decision, by: Participant | null): void {
    const board = this.state.apply(decision);
    if (decision.move?.type === 'seek' || decision.move?.type === 'switch')
      this.turns.moved(by?.id, this.announcer.epoch++);
    this.announcer.send(this.state, decision, board, by);
    this.settle();
  }

  /** Brings the ticker and the status on screens into line with the room. */
  private settle(): void {
    this.ticker.set(this.watchers > 0 && !this.stalled && !this.closed ? intervalOf(this.state) : undefined);
    const stall: Trouble | undefined = this.stalled && { kind: 'store', message: this.stalled.message };
    this.announcer.sendStatus(this.state, (this.faulted ? FAULT : stall) ?? (this.ticker.slowed ? SLOW : null));
  }

  /** Any failure while changing the room stalls it, and only it. A bug also pauses it at its last good tick. */
  private async guarded(change: () => Promise<void>): Promise<void> {
    try {
      await change();
    } catch (error) {
      if (!(error instanceof Refusal)) {
        this.faulted = true;
        await this.state.store(this.home, { controls: STOPPED }, null).catch(() => undefined);
      }
      this.stall(error instanceof Refusal ? error : new Refusal('internal', FAULT.message, { cause: error }));
      throw error;
    }
  }

  /** A write that seemed to fail may have gone through, so the store's version of the room is the one to trust. */
  private async recover(): Promise<void> {
    if (this.closed) return;
    try {
      const state = await RoomState.load(this.services, this.state.code);
      await state.store(this.home, {}, null);
      if (!this.home.owned()) throw this.stalled;
      this.state = state;
      this.stalled = undefined;
      this.turns.moved(undefined, this.announcer.epoch++);
      this.announcer.send(state, { controls: state.controls, overlay: state.overlay, runsChanged: true }, 'changed');
      this.announcer.sendFeed(state);
      this.settle();
    } catch {
      this.later(RETRY_MS, () => void this.queue.add(() => this.recover()));
    }
  }

  private later(ms: number, action: () => void): void {
    if (this.closed) return;
    const cancel = this.services.clock.after(ms, () => {
      this.timers.delete(cancel);
      action();
    });
    this.timers.add(cancel);
  }
}
