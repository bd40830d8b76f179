import type { Params } from '../../models/parameters.ts';
import { COUNTDOWN_MS, FASTEST } from '../../protocol/constants.ts';
import type { Packet } from '../../protocol/events.ts';
import type { Controls, Notice, SharedView } from '../../protocol/view.ts';
import { Refusal } from '../../refusal.ts';
import { type Message, message, worded } from '../../text/message.ts';
import type { Cancel } from '../scheduling/clock.ts';
import { Queue } from '../scheduling/queue.ts';
import { type Lateness, TickTimer } from '../scheduling/tick-timer.ts';
import { QueueShares } from '../shares/queue.ts';
import { mostUnsavedBytes, whyNoSpace } from '../shares/space.ts';
import type { ClassState } from '../storage/class-state.ts';
import type { FeedRecord, RunId } from '../storage/records.ts';
import { keys, type Spender } from '../storage/records.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { Epochs, StepPresses } from './crossed-commands.ts';
import { GRACE_MS } from './environment.ts';
import { overloadOf } from './overload.ts';
import { Inputs } from './player-inputs.ts';
import type { Viewer } from './viewer.ts';

/** How long a finished run stays up before an unattended room starts over. */
const RESTART_AFTER_MS = 4000;
/** How soon a room that has paused records the animals that were to be taken up with its next tick. */
const CLAIMS_WAIT_MS = 100;
/** How often a room that has stopped tries to carry on. */
export const RETRY_MS = 1000;

/** The sections of a room's view that the features provide. */
export type FeatureSections = Omit<SharedView, 'controls' | 'status' | 'upcoming' | 'remembered' | 'classroom'>;

/** A board in memory: its run, its timer, and the screens that show it. Its controls are among the class's records. */
export class Room {
  /** Ticks and commands on the board pass through here one at a time. Slow work holds up only this queue. */
  readonly queue = new Queue();
  readonly queueShares = new QueueShares();
  readonly viewers = new Set<Viewer>();
  readonly timer: TickTimer;
  readonly epochs: Epochs;
  readonly stepPresses = new StepPresses();
  readonly inputs = new Inputs(() => this.timeline);

  /** The number of the latest frame, and its keyframe once that has been asked for. */
  seq = 0;
  keyframe: Packet | undefined;
  /** How many slices of ticks the board has skipped through since that frame. */
  skipped = 0;
  /** How many of the run's first changes have no mark, since screens that cut their charts to follow it lack those. */
  unmarked = 0;
  /** What its screens have been sent. */
  shown: Partial<SharedView> = {};
  shownFeed: { entries: readonly FeedRecord[]; generatedNames: boolean; removed: readonly string[] } | undefined;
  runsVersion: number;

  /** True once the model has thrown, since its world can then not be trusted. */
  broken = false;
  /** What went wrong. It is shown until the next command on the board succeeds. */
  fault: Message | undefined;
  /** The time that the model has taken, since whoever wanted to know last set this to 0. */
  busyMs = 0;
  restUntil = 0;
  savedAt = Number.NEGATIVE_INFINITY;
  closed = false;
  /** Set while a lesson's step is being set up. */
  preparation: { shown: boolean; cancelled: boolean } | undefined;
  /** Of the class's records, when the timeline was opened from them. */
  generation: number;
  private watchers = 0;
  private readonly graces = new Set<Cancel>();

  constructor(
    readonly state: ClassState,
    readonly code: string,
    public timeline: Timeline,
    onTick: (lateness: Lateness) => Promise<number>,
    readonly featureSections: (room: Room) => FeatureSections,
  ) {
    const { clock, secrets } = state.env;
    this.timer = new TickTimer(clock, onTick);
    // A fresh epoch on every load, so that nothing sent before a restart can pass for current.
    this.epochs = new Epochs(secrets.randomBelow(2 ** 29));
    this.runsVersion = this.epochs.current;
    this.generation = state.generation;
  }

  get controls(): Controls {
    return this.state.room(this.code).controls;
  }

  /** Those in force, and those that wait for the next start. */
  get chosenParams(): Params {
    return { ...this.timeline.replay.params, ...this.controls.pending };
  }

  get nextRun(): RunId {
    return { room: this.code, id: this.state.room(this.code).lastRun + 1 };
  }

  /** True while the board may differ from what is stored. It then does nothing until it has been opened again. */
  get halted(): boolean {
    return this.broken || this.state.failure !== undefined || this.generation !== this.state.generation;
  }

  /** Whoever is charged for its ticks. */
  get driver(): Spender | undefined {
    return this.state.get(keys.room(this.code))?.driver;
  }

  /** What to reduce, if the next tick would take too much work. */
  get overload(): Message | undefined {
    const advice = overloadOf(this.state.env.limits, this.timeline.replay.load);
    return advice && message('notice.overloaded', { advice });
  }

  /** Why the run can go no further, whoever asks. */
  get runLimit(): Message | undefined {
    const { ticksPerRun } = this.state.env.limits;
    return this.timeline.tick >= ticksPerRun ? message('notice.tickLimit', { limit: ticksPerRun }) : this.overload;
  }

  /** Why its driver can take it no further, if they cannot. */
  get limit(): Message | undefined {
    const { state, timeline, code } = this;
    return this.runLimit ?? (timeline.tick === timeline.head ? whyNoSpace(state, code, this.driver) : undefined);
  }

  get hasMuchUnsaved(): boolean {
    return this.timeline.history.unsavedBytes >= mostUnsavedBytes(this.state);
  }

  get notice(): Notice | null {
    const { limit } = this;
    const { tick, ending } = this.timeline;
    if (limit) return { kind: 'limit', tick, ...worded(limit) };
    if (!ending || tick < ending.tick) return null;
    return { kind: ending.settled ? 'settled' : 'loop', tick: ending.tick, ...worded(ending.message) };
  }

  get dueToRestart(): boolean {
    const { controls, timeline } = this;
    if (controls.onSettle !== 'restart' || controls.goal || this.overload) return false;
    return (timeline.ending?.settled === true && timeline.tick >= timeline.ending.tick) || this.runLimit !== undefined;
  }

  /** Counts the time that model code takes towards the room's share of the processor. */
  timed<T>(work: () => T): T {
    const { clock } = this.state.env;
    const started = clock.now();
    try {
      return work();
    } finally {
      this.busyMs += clock.now() - started;
    }
  }

  /** Runs model code on the room's own world. If that throws, it halts this room and no other, and gives undefined. */
  guarded<T>(work: () => T): T | undefined {
    try {
      return this.timed(work);
    } catch (error) {
      this.break(error);
      return undefined;
    }
  }

  break(error: unknown): void {
    this.state.env.log.error({ room: this.code, err: error }, 'A model failed');
    this.broken = true;
    this.fault = message('trouble.fault');
    this.retime();
  }

  markSaved(): void {
    this.timeline.history.unsaved = [];
    this.savedAt = this.state.env.clock.now();
  }

  checkRunning(): void {
    if (this.closed) throw new Refusal('unavailable', 'busy.closing');
    if (this.broken) throw new Refusal('internal', 'trouble.fault');
    if (this.halted) throw this.state.failure?.reason ?? new Refusal('store-failed', 'store.outOfTouch');
  }

  /** The room ticks while anything watches it, and for a grace after the returned function is called. */
  watch(): Cancel {
    this.watchers++;
    this.retime();
    return () => {
      if (this.closed) return;
      const cancel = this.state.env.clock.after(GRACE_MS, () => {
        this.graces.delete(cancel);
        this.watchers--;
        this.retime();
      });
      this.graces.add(cancel);
    };
  }

  /** Brings the timer into line with the room. */
  retime(): void {
    const countsDown =
      this.timeline.replay.world.players?.stage === 'waiting' &&
      this.timeline.tick === this.timeline.head &&
      !this.halted;
    this.timer.set(this.interval(), countsDown ? COUNTDOWN_MS : undefined);
  }

  stop(): void {
    this.closed = true;
    this.retime();
    for (const cancel of this.graces) cancel();
  }

  /** The milliseconds between ticks, or undefined while there are none. */
  interval(): number | undefined {
    if (this.closed || !this.state.hasRoom(this.code)) return undefined;
    if (this.halted) return RETRY_MS;
    const { playing, goal, speed } = this.controls;
    if (!playing) return this.inputs.claims.size > 0 ? CLAIMS_WAIT_MS : undefined;
    if (this.watchers === 0) return undefined;
    return this.dueToRestart ? RESTART_AFTER_MS : 1000 / (goal?.fast ? FASTEST : speed);
  }
}
