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
import { type FeedRecord, keys, type RunId, type Spender } from '../storage/records.ts';
import { storeUnavailable } from '../storage/store.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { Epochs, StepPresses } from './crossed-commands.ts';
import { GRACE_MS } from './environment.ts';
import { overloadOf } from './overload.ts';
import { PlayerInputs } from './player-inputs.ts';
import type { Viewer } from './viewer.ts';

/** How long a finished run stays up before an unattended room starts over. */
const RESTART_AFTER_MS = 4000;
/** How soon a room that has paused records the adoptions that were waiting for its next tick. */
const CLAIMS_WAIT_MS = 100;
/** How often a halted room tries to resume. */
export const RETRY_MS = 1000;

/** The sections of a room's view that the features provide. */
export type FeatureSections = Omit<
  SharedView,
  'controls' | 'status' | 'upcoming' | 'remembered' | 'classroom' | 'ownBoard'
>;

/** A board in memory: its run, its timer, and the screens that show it. Its controls are among the class's records. */
export class Room {
  /** Ticks and commands on the board pass through here one at a time. Slow work holds up only this queue. */
  readonly queue = new Queue();
  readonly queueShares = new QueueShares();
  readonly viewers = new Set<Viewer>();
  readonly timer: TickTimer;
  readonly epochs: Epochs;
  readonly stepPresses = new StepPresses();
  readonly inputs = new PlayerInputs(() => this.timeline);

  /** The sequence number of the latest frame. `keyframe` caches that frame's keyframe once it has been asked for. */
  seq = 0;
  keyframe: Packet | undefined;
  /** The number of time slices of ticks that the board has skipped through since the latest frame. */
  skipped = 0;
  /** The number of the run's first changes that have no chart mark, because screens that branched to it lack those. */
  unmarked = 0;
  /** The sections of the view as they were last sent to the room's screens. */
  shown: Partial<SharedView> = {};
  shownFeed: { entries: readonly FeedRecord[]; generatedNames: boolean; removed: readonly string[] } | undefined;
  runsVersion: number;

  /** True once the model has thrown, after which its world cannot be trusted. */
  broken = false;
  /** The message that says what went wrong. It is shown until the next command on the board succeeds. */
  fault: Message | undefined;
  /** The time spent in model code since the present tick or command reset this to 0. */
  busyMs = 0;
  restUntil = 0;
  savedAt = Number.NEGATIVE_INFINITY;
  closed = false;
  /** Set while a lesson's step is being set up. */
  preparation: { shown: boolean; cancelled: boolean } | undefined;
  /** The generation of the class's records from which the timeline was opened. */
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
    // Each load starts at a random epoch, so that a command sent before a restart cannot pass for current.
    this.epochs = new Epochs(secrets.randomBelow(2 ** 29));
    this.runsVersion = this.epochs.current;
    this.generation = state.generation;
  }

  get controls(): Controls {
    return this.state.room(this.code).controls;
  }

  /** The parameters in force, overlaid with those that are pending until the next run. */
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

  /** The person who is charged for the space that the room's ticks take. */
  get driver(): Spender | undefined {
    return this.state.get(keys.room(this.code))?.driver;
  }

  /** A notice of what to reduce, if the next tick would take too much work. */
  get overload(): Message | undefined {
    const advice = overloadOf(this.state.env.limits, this.timeline.replay.load);
    return advice && message('notice.overloaded', { advice });
  }

  /** The reason that nobody can take the run further, if there is one. */
  get runLimit(): Message | undefined {
    const { ticksPerRun } = this.state.env.limits;
    return this.timeline.tick >= ticksPerRun ? message('notice.tickLimit', { limit: ticksPerRun }) : this.overload;
  }

  /** The reason that the room's driver cannot take the run further, which may also be a lack of space. */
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

  /** Runs model code on the room's own world. If that throws, it halts only this room, and returns undefined. */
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
    this.updateTimer();
  }

  markSaved(): void {
    this.timeline.history.unsaved = [];
    this.savedAt = this.state.env.clock.now();
  }

  checkRunning(): void {
    if (this.closed) throw new Refusal('unavailable', 'busy.closing');
    if (this.broken) throw new Refusal('internal', 'trouble.fault');
    if (this.halted) throw this.state.failure?.reason ?? storeUnavailable();
  }

  /** Adds a watcher, which keeps the room ticking until `GRACE_MS` after the returned function is called. */
  watch(): Cancel {
    this.watchers++;
    this.updateTimer();
    return () => {
      if (this.closed) return;
      const cancel = this.state.env.clock.after(GRACE_MS, () => {
        this.graces.delete(cancel);
        this.watchers--;
        this.updateTimer();
      });
      this.graces.add(cancel);
    };
  }

  /** Starts, stops or adjusts the tick timer to match the room's state. */
  updateTimer(): void {
    const countsDown =
      this.timeline.replay.world.players?.stage === 'waiting' &&
      this.timeline.tick === this.timeline.head &&
      !this.halted;
    this.timer.set(this.interval(), countsDown ? COUNTDOWN_MS : undefined);
  }

  stop(): void {
    this.closed = true;
    this.updateTimer();
    for (const cancel of this.graces) cancel();
  }

  /** Returns the milliseconds between the timer's ticks, or undefined if the timer should be stopped. */
  interval(): number | undefined {
    if (this.closed || !this.state.hasRoom(this.code)) return undefined;
    if (this.halted) return RETRY_MS;
    const { playing, goal, speed } = this.controls;
    if (!playing) return this.inputs.claims.size > 0 ? CLAIMS_WAIT_MS : undefined;
    if (this.watchers === 0) return undefined;
    return this.dueToRestart ? RESTART_AFTER_MS : 1000 / (goal?.fast ? FASTEST : speed);
  }
}
