import { setImmediate } from 'node:timers/promises';
import type { GridInput } from '../../shared/grids/grid.ts';
import type { Command, RoomCommand } from '../../shared/protocol/commands.ts';
import type { Keyframe, Result } from '../../shared/protocol/events.ts';
import type { RoomView, Trouble } from '../../shared/protocol/view.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Cancel } from '../scheduling/clock.ts';
import { Queue } from '../scheduling/queue.ts';
import { type Beat, CPU_SHARE, Ticker } from '../scheduling/ticker.ts';
import type { Participant } from '../store/records.ts';
import { type Decision, STOPPED } from './decision.ts';
import { Driver } from './driver.ts';
import { checkHost, checkUnlocked, NEEDS } from './permissions.ts';
import { intervalOf } from './playback.ts';
import { type Actor, GRACE_MS, type Home, type Services } from './services.ts';
import { loadBoard } from './starting.ts';
import { RoomState } from './state.ts';
import { decide } from './steering.ts';

const MOST_WAITING = 2000;
const RETRY_MS = 1000;
/** After a command that took longer than this, the room rests, so that holding Step down keeps to its share too. */
const HEAVY_MS = 20;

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
  private readonly ticker: Ticker;
  private readonly timers = new Set<Cancel>();
  /** While set, memory may differ from the store, so the room does nothing until it has been read again. */
  private stalled: Refusal | undefined;
  private faulted = false;
  private closed = false;
  private watchers = 0;

  private constructor(
    private readonly services: Services,
    private readonly home: Home,
    private readonly driver: Driver,
  ) {
    this.ticker = new Ticker(services.clock, (beat) => this.queue.add(() => this.beat(beat)));
  }

  static async load(services: Services, home: Home, code: string): Promise<Room> {
    return new Room(services, home, new Driver(home, await RoomState.load(services, code)));
  }

  get state(): RoomState {
    return this.driver.state;
  }

  get locked(): boolean {
    return this.state.controls.locked || this.home.locks(this.state.code);
  }

  /** With no keyframe if the room is at fault; it then sends one when it has recovered. */
  snapshot(): { keyframe: Keyframe | undefined; view: RoomView } {
    const { announcer } = this.driver;
    return { keyframe: this.look((state) => announcer.keyframe(state)), view: announcer.view(this.state) };
  }

  /** Runs model code for a timer or a socket, where nothing else would catch a bug in it. */
  look<T>(reader: (state: RoomState) => T): T | undefined {
    try {
      return reader(this.state);
    } catch (error) {
      this.fault(error);
      return undefined;
    }
  }

  /** The room ticks while anything watches it, and for a grace after the returned function is called. */
  watch(): Cancel {
    const count = (change: number): void => {
      this.watchers += change;
      this.settle();
    };
    count(1);
    return () => this.later(GRACE_MS, () => count(-1));
  }

  command(actor: Actor, epoch: number, command: RoomCommand): Promise<Result> {
    return this.submit(actor, (state) => {
      this.permit(actor, epoch, command.type);
      if (command.type !== 'step') return decide(state, command);
      const { tick } = state.timeline;
      const from = state.controls.playing ? tick : command.from;
      return this.driver.turns.countsAsStep(actor.participant?.id, from, tick) ? decide(state, command) : {};
    });
  }

  /** A board is too large for a socket's message, so it comes by a route; it needs what a new random board does. */
  loadBoard(actor: Actor, epoch: number | undefined, grid: GridInput): Promise<Result> {
    return this.submit(actor, (state) => {
      this.permit(actor, epoch ?? this.driver.announcer.epoch, 'newBoard');
      return loadBoard(state, grid);
    });
  }

  permit(actor: Actor, epoch: number, type: Command['type'], locked = this.locked): void {
    const { turns, announcer } = this.driver;
    if (NEEDS[type] === 'host') checkHost(actor);
    checkUnlocked(actor, locked);
    if (NEEDS[type] === 'current' && !turns.isCurrent(actor.participant?.id, epoch, announcer.epoch)) {
      throw new Refusal('stale', 'Someone else changed the board just before you. Have a look, and try again.');
    }
  }

  /** Decides and carries that out, with nothing else happening in the room meanwhile. */
  submit({ participant }: Actor, decider: (state: RoomState) => Decision | Promise<Decision>): Promise<Result> {
    return this.queue.offer(MOST_WAITING, async () => {
      // SQLite answers without leaving the event loop, so a queue of commands would otherwise never let go of it.
      await setImmediate();
      if (this.closed) throw new Refusal('unavailable', 'The room is closing. Please try again in a moment.');
      if (this.stalled) throw this.stalled;
      const decision = await decider(this.state);
      this.faulted = false;
      const ms = await this.guarded(() => this.driver.enact(decision, participant));
      if (ms > HEAVY_MS) await new Promise<void>((resume) => this.services.clock.after(ms / CPU_SHARE - ms, resume));
      return decision.result ?? {};
    });
  }

  /** Shows the feed again after a name has changed, or the rule about names. */
  refreshNames(renamed?: Participant): void {
    if (renamed) this.state.feed.rename(renamed);
    this.driver.announcer.sendFeed(this.state);
  }

  /** Stops the room and says why, until it can be read and written again. */
  stall(reason: Refusal): void {
    if (this.stalled || this.closed) return;
    this.services.log.error({ room: this.state.code, err: reason.cause }, reason.message);
    this.stalled = reason;
    this.settle();
    this.recoverSoon();
  }

  close(): Promise<void> {
    return this.queue.add(async () => {
      const { state } = this;
      const unsaved = !this.closed && !this.stalled && state.saved.tick !== state.timeline.tick;
      this.closed = true;
      this.ticker.set(undefined);
      for (const cancel of this.timers) cancel();
      // Should this fail, under a second of ticks is replayed.
      if (unsaved) await state.store(this.home, {}, null).catch(() => undefined);
    });
  }

  private async beat(beat: Beat): Promise<number> {
    const { playing, goal } = this.state.controls;
    if (!playing || this.stalled || this.closed) return 0;
    if (!goal?.fast) this.services.onBeat(beat);
    return this.guarded(() => this.driver.beat()).catch(() => 0);
  }

  /** Brings the ticker and the status on screens into line with the room. */
  private settle(): void {
    this.ticker.set(this.watchers > 0 && !this.stalled && !this.closed ? intervalOf(this.state) : undefined);
    const stall: Trouble | undefined = this.stalled && { kind: 'store', message: this.stalled.message };
    const slow = this.ticker.slowed && !this.state.controls.goal?.fast ? SLOW : null;
    this.driver.announcer.sendStatus(this.state, (this.faulted ? FAULT : stall) ?? slow);
  }

  /** Any failure while changing the room stalls it, and only it. A bug also pauses it at its last good tick. */
  private async guarded(change: () => Promise<number>): Promise<number> {
    try {
      const ms = await change();
      this.settle();
      return ms;
    } catch (error) {
      if (error instanceof Refusal) this.stall(error);
      else {
        await this.state.store(this.home, { controls: STOPPED }, null).catch(() => undefined);
        this.fault(error);
      }
      throw error;
    }
  }

  private fault(cause: unknown): void {
    this.faulted = true;
    this.stall(new Refusal('internal', FAULT.message, { cause }));
  }

  private recoverSoon(): void {
    this.later(RETRY_MS, () => this.queue.add(() => this.recover()).catch(() => this.recoverSoon()));
  }

  /** A write that seemed to fail may have gone through, so the store's version of the room is the one to trust. */
  private async recover(): Promise<void> {
    if (this.closed) return;
    const state = await RoomState.load(this.services, this.state.code);
    await state.store(this.home, {}, null);
    await this.home.refresh();
    if (!this.home.owned()) throw this.stalled;
    this.driver.resume(state);
    this.stalled = undefined;
    this.settle();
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
