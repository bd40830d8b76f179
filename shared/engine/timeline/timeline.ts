import { item } from '../../item.ts';
import { modelOf } from '../../models/lookup.ts';
import type { Model } from '../../models/model.ts';
import { sampleOf } from '../../models/series.ts';
import type { Steering } from '../../models/steering.ts';
import { workOfStep } from '../../models/workload.ts';
import type { Upcoming } from '../../protocol/view.ts';
import { Refusal, type RefusalCode } from '../../refusal.ts';
import { type Chart, cutChart, emptyChart, recordSample } from '../../runs/chart.ts';
import { workOfChange } from '../../runs/edits.ts';
import { Replay, START } from '../../runs/replay.ts';
import { type BoardEdit, type Change, type Edit, isNotable, notableIn, type Run } from '../../runs/run.ts';
import { type Message, message } from '../../text/message.ts';
import { checkRoomForRun } from '../shares/space.ts';
import type { ClassState } from '../storage/class-state.ts';
import { keys, type RunId, type RunRecord, type Spender } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import { History } from './history.ts';
import { brokenRun, holderOf, lineageOf, listedRun, readRun } from './lineage.ts';
import { newRecord, type Origin, saveRun } from './run-records.ts';
import { type Counts, SegmentRecorder, sampleFromRow, valuesFromRow } from './segments.ts';

/** While a long run that lacks checkpoints is replayed, its segments are stored in batches of this many. */
const SEGMENTS_IN_A_BATCH = 20;

const NOT_THE_RUNS_FAULT: readonly RefusalCode[] = ['store-failed', 'unavailable', 'too-large', 'limit'];

/** A callback for each slice of a replay, with the bytes that wait to be stored. It may throw to end the replay. */
export type Watch = (ms: number, replay: Replay, unsavedBytes: number) => void;

interface OpenOptions {
  /** Set to open a run that is no longer listed, as an undo may need to. */
  evenIfDiscarded?: boolean;
  watch?: Watch;
}

/**
 * A run, the tick at which a room stands in it, and the means to seek to any other tick. Stepping changes it in place.
 * Everything else returns a new timeline, so that a command that fails leaves the room's own as it was.
 */
export class Timeline {
  private steeredTo = 0;

  private constructor(
    private readonly state: ClassState,
    /** The run's record as it was when this timeline was made. */
    readonly record: RunRecord,
    readonly history: History,
    private readonly recorder: SegmentRecorder,
    readonly replay: Replay,
    readonly chart: Chart,
    public ending: RunRecord['ending'],
  ) {}

  /** Starts a new run and plays it as far as `ticks`, with the changes of that tick made. */
  static async begin(
    state: ClassState,
    id: RunId,
    run: Run,
    origin: Origin,
    ticks = 0,
    watch?: Watch,
  ): Promise<Timeline> {
    const timeline = Timeline.unplayed(state, { ...newRecord(state, id, run, origin), head: ticks, tick: ticks }, run);
    if (ticks > 0 || run.changes.length > 0) return timeline.caughtUp(timeline.chart, watch);
    timeline.finishStep();
    return timeline;
  }

  /** Opens a stored run, at its head or at the tick where its room last stood. */
  static async open(
    state: ClassState,
    id: RunId,
    at: 'head' | 'tick',
    { evenIfDiscarded, watch }: OpenOptions = {},
  ): Promise<Timeline> {
    const record = (evenIfDiscarded && state.get(keys.run(id))) || listedRun(state, id);
    try {
      const unplayed = Timeline.unplayed(state, record, await readRun(state, record));
      const opened = await unplayed.caughtUp(unplayed.chart, watch);
      const timeline = record[at] === record.head ? opened : await opened.at(record[at]);
      await timeline.turnIfLarge();
      timeline.replay.world.keyframe();
      await timeline.turnIfLarge();
      return timeline;
    } catch (error) {
      if (error instanceof Refusal && NOT_THE_RUNS_FAULT.includes(error.code)) throw error;
      state.env.log.error({ room: id.room, run: id.id, err: error }, 'A run cannot be replayed');
      throw brokenRun(id.id);
    }
  }

  private static unplayed(state: ClassState, record: RunRecord, run: Run): Timeline {
    const model = modelOf(state.env.models, run);
    const history = new History(state, model, lineageOf(state, record));
    const recorder = new SegmentRecorder(state.env.clock);
    const chart = emptyChart(model.series.length);
    return new Timeline(state, record, history, recorder, new Replay(model, run, START), chart, record.ending);
  }

  get id(): number {
    return this.record.id;
  }

  get model(): Model {
    return this.replay.model;
  }

  get run(): Run {
    return this.replay.run;
  }

  get tick(): number {
    return this.replay.tick;
  }

  /** The newest tick that the run has reached. */
  get head(): number {
    return this.chart.head;
  }

  get upcoming(): Upcoming | null {
    const { changes } = this.run;
    const altersBoard = (change: Change): change is Change & BoardEdit =>
      change.type === 'paint' || change.type === 'disturb';
    const later = changes.slice(this.replay.applied);
    const tick = later.find(altersBoard)?.tick;
    if (tick === undefined) return null;
    const due = later.filter((change) => change.tick === tick);
    const steering = due[0]?.type === 'steer' ? due[0] : undefined;
    return { run: this.id, tick, edits: due.filter(altersBoard), ...(steering && { steering }) };
  }

  /** An estimate of the most work that the next tick's recorded changes can take. */
  get workOfNextChanges(): number {
    const { run, applied, tick, world } = this.replay;
    let work = 0;
    for (let at = applied; run.changes[at]?.tick === tick + 1; at++)
      work += workOfChange(item(run.changes, at), world.size);
    return work;
  }

  /**
   * Takes the first half of a step, after which the world has a diff. Only a step from the head may have `steering`.
   */
  stepWorld(steering?: Steering): void {
    if (steering) {
      this.steeredTo = this.tick + 1;
      this.run.changes.push({ tick: this.steeredTo, type: 'steer', ...steering });
    }
    if (this.tick < this.head) this.replay.stepWorld();
    else {
      const segment = this.recorder.stepWorld(this.replay);
      if (segment) this.history.unsaved.push(segment);
    }
  }

  /** Takes the second half of a step, which applies the tick's recorded changes. Returns the edits among them. */
  finishStep(): (Change & Edit)[] {
    const { replay } = this;
    const before = replay.applied;
    replay.applyChanges();
    recordSample(this.chart, replay.tick, sampleOf(this.model, replay.world));
    return this.run.changes.slice(before, replay.applied).filter((change) => change.type !== 'steer');
  }

  /** Checks after a step whether the run has ended. A run has one ending, which comes after its last change. */
  lookForEnding(): void {
    const { tick, run, replay } = this;
    if (this.ending || tick <= (notableIn(run).at(-1)?.tick ?? 0)) return;
    const ending = replay.world.conclusion();
    if (ending) this.ending = { ...ending, tick };
  }

  async at(tick: number): Promise<Timeline> {
    const { head } = this;
    if (tick > head) throw new Refusal('not-found', 'refused.tickNotReached', { tick, head });
    return this.with(await this.history.replayTo(this.run, tick), this.chart, this.ending);
  }

  /** Makes a change at the head, on a copy of the world, so that one which cannot be applied is never stored. */
  async changed(change: Change, timed: <T>(work: () => T) => T): Promise<Timeline> {
    const run = { ...this.run, changes: [...this.run.changes, change] };
    const checkpoint = timed(() => this.replay.checkpoint());
    await this.turnIfLarge();
    const replay = timed(() => new Replay(this.model, run, checkpoint));
    await this.turnIfLarge();
    // A change at the head alters no point of the chart, so the copy can share the points.
    const timeline = this.with(
      replay,
      { ...this.chart, turns: [...this.chart.turns] },
      isNotable(change) ? null : this.ending,
    );
    timed(() => timeline.finishStep());
    await this.turnIfLarge();
    timed(() => replay.world.keyframe());
    return timeline;
  }

  /** Returns the record for a new run that shares this one's past, up to the present tick. */
  branchRecord(id: RunId, how: Message): RunRecord {
    const { tick, replay } = this;
    const parent = holderOf(this.history.lineage, tick, replay.applied);
    const record = newRecord(this.state, id, this.run, { how, given: this.record.given });
    return { ...record, parent, head: tick, tick, changes: replay.applied };
  }

  /** Opens the new run for a record from `branchRecord`, ready to be changed. */
  branch(record: RunRecord): Promise<Timeline> {
    const run = { ...this.run, changes: this.run.changes.slice(0, record.changes) };
    const branch = Timeline.unplayed(this.state, record, run);
    branch.history.unsaved = this.history.unsaved.filter(({ end }) => end <= record.head);
    return branch.caughtUp(cutChart(this.chart, record.head));
  }

  /** Makes a new run that is the same as this one up to the present tick, and has no future. */
  copy(id: RunId): Promise<Timeline> {
    checkRoomForRun(this.state);
    return this.branch(this.branchRecord(id, message('start.copied', { tick: this.tick })));
  }

  /** Makes a new run that is this one without the change at `position`, and stands at the same tick. */
  async without(position: number, id: RunId, how: Message, watch: Watch): Promise<Timeline> {
    const { run, head, history } = this;
    const { tick } = item(run.changes, position);
    const parent = holderOf(history.lineage, tick, position);
    const record = {
      ...newRecord(this.state, id, run, { how, given: this.record.given }),
      parent,
      head,
      changes: position,
    };
    const branch = Timeline.unplayed(this.state, record, {
      ...run,
      changes: run.changes.filter((_, at) => at !== position),
    });
    const atHead = await branch.caughtUp(cutChart(this.chart, tick), watch);
    return this.tick === head ? atHead : atHead.at(this.tick);
  }

  /** Yields the counts of every tick from `from` on, as the run stands now. */
  counts(from = 0): AsyncIterable<Counts> {
    const { history, run, head, model } = this;
    const countsIn = (rows: Counts): Counts => rows.map((row) => valuesFromRow(model, row));
    const recent = [...countsIn(this.recorder.counts), this.chart.latest];
    return (async function* (): AsyncGenerator<Counts> {
      const first = head + 1 - recent.length;
      for await (const rows of history.counts(run, from, first)) yield countsIn(rows);
      yield recent.slice(Math.max(0, from - first));
    })();
  }

  /** Writes all that the store lacks, and charges `spender` for it. */
  save(tx: Transaction, spender?: Spender): void {
    const { record, head, ending, run } = this;
    // A step that threw half-way has moved the tick, and recorded its steering, but has not moved the head.
    const tick = Math.min(this.tick, head);
    const changes = this.steeredTo > head ? run.changes.slice(0, -1) : run.changes;
    const bytes =
      saveRun(tx, record, { ...run, changes }, { head, tick, ending }) + this.history.save(tx, this.history.unsaved);
    if (!spender || bytes === 0) return;
    const { spent } = tx.get(keys.run(record)) ?? record;
    tx.update(keys.run(record), { spent: { ...spent, [spender.id]: (spent?.[spender.id] ?? 0) + bytes } });
  }

  /** Yields to other rooms if the world is large, since copying such a world takes as long as a tick does. */
  private async turnIfLarge(): Promise<void> {
    if (workOfStep(this.replay.load) > this.state.env.limits.workPerTick / 4) await this.state.turn();
  }

  /**
   * Returns the timeline at its record's head. Stored counts give the chart; ticks after the last checkpoint replay.
   */
  private async caughtUp(chart = this.chart, watch?: Watch): Promise<Timeline> {
    const { state, history, run, record, recorder, model } = this;
    await this.turnIfLarge();
    const checkpoint = await history.checkpointFor(run, record.head);
    let tick = chart.head;
    for await (const rows of history.counts(run, tick, checkpoint.tick)) {
      for (const row of rows) recordSample(chart, tick++, sampleFromRow(model, row));
    }
    const replay = checkpoint === START ? this.replay : new Replay(this.model, run, checkpoint);
    const timeline = this.with(replay, chart, record.ending);
    // A run that is not stored yet keeps its segments, to be stored with it.
    const isStored = state.get(keys.run(record)) !== undefined;
    let done = false;
    function* replayBatch(): Generator<void> {
      for (;;) {
        yield* replay.applyChangesInParts();
        recordSample(chart, replay.tick, sampleOf(model, replay.world));
        // A replay from a checkpoint may have passed the ending already, and would date it too late.
        if (checkpoint === START) timeline.lookForEnding();
        done = replay.tick === record.head;
        if (done || (isStored && history.unsaved.length >= SEGMENTS_IN_A_BATCH)) return;
        const segment = yield* recorder.stepWorldInParts(replay);
        if (segment) history.unsaved.push(segment);
      }
    }
    while (!done) {
      await state.inSlices(replayBatch(), (ms) => watch?.(ms, replay, history.unsavedBytes));
      if (isStored && history.unsaved.length > 0) await history.saveNow(history.unsaved.splice(0));
    }
    return timeline;
  }

  private with(replay: Replay, chart: Chart, ending: RunRecord['ending']): Timeline {
    return new Timeline(this.state, this.record, this.history, this.recorder, replay, chart, ending);
  }
}
