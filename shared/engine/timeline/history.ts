import { lastWhere } from '../../item.ts';
import type { Model } from '../../models/model.ts';
import { type Checkpoint, Replay, START } from '../../runs/replay.ts';
import type { Run } from '../../runs/run.ts';
import { BYTES_PER_RECORD, type ClassState } from '../storage/class-state.ts';
import { BYTES_LAYOUT, layoutOf } from '../storage/encoding.ts';
import { between, keys, numbered, numberOf, type Past } from '../storage/records.ts';
import { Transaction } from '../storage/transaction.ts';
import { type Counts, hasEverySeries, packCounts, type Segment, SegmentRecorder, unpackCounts } from './segments.ts';

/** A segment holds up to 100 ticks, and a page of segments is charted in one turn of the event loop. */
const SEGMENTS_IN_A_PAGE = 20;

/** Holds one run's segments, both its own and those it shares. A damaged or missing segment is rebuilt by replaying. */
export class History {
  /**
   * Segments that are not stored yet. None may be stored ahead of its run's head, or a later edit could invalidate it.
   */
  unsaved: Segment[] = [];

  constructor(
    private readonly state: ClassState,
    private readonly model: Model,
    readonly lineage: readonly Past[],
  ) {}

  get unsavedBytes(): number {
    return this.unsaved.reduce(
      (sum, { keyframe, counts }) => sum + keyframe.length + counts.length + 2 * BYTES_PER_RECORD,
      0,
    );
  }

  /** Returns a replay that stands at `tick`, with the changes of that tick made. */
  async replayTo(run: Run, tick: number): Promise<Replay> {
    const replay = new Replay(this.model, run, await this.checkpointFor(run, tick));
    await this.state.inSlices(replay.walkTo(tick));
    return replay;
  }

  /** Returns the latest checkpoint at or before `tick`. */
  async checkpointFor(run: Run, tick: number): Promise<Checkpoint> {
    const { end, keyframe } =
      lastWhere(this.unsaved, (segment) => segment.end <= tick) ?? (await this.latest(run, tick));
    if (end === 0) return START;
    const sound = keyframe ?? (await this.rebuild(run, end - 1, end)).keyframe;
    const later = run.changes.findIndex((change) => change.tick >= end);
    return { tick: end, applied: later < 0 ? run.changes.length : later, keyframe: sound };
  }

  /** Yields the counts of the ticks from `from` up to, but not including, `to`, in batches. */
  async *counts(run: Run, from: number, to: number): AsyncGenerator<Counts> {
    let next = from;
    for await (const { end, counts } of this.countsAfter(from, to)) {
      const first = Math.min(end - counts.length, to);
      if (first > next) yield (await this.rebuild(run, next, first)).counts;
      next = Math.max(next, first);
      if (next < to && end > next) yield counts.slice(next - first, to - first);
      next = Math.max(next, end);
      if (next >= to) return;
    }
    if (next < to) yield (await this.rebuild(run, next, to)).counts;
  }

  /**
   * Stores each segment under the oldest run that it is valid for, so the most runs can use it. Returns the bytes
   * added.
   */
  save(tx: Transaction, segments: readonly Segment[]): number {
    let bytes = 0;
    for (const { end, counts, keyframe } of segments) {
      const holder = this.lineage.find(({ tick }) => tick >= end);
      if (!holder || end > (tx.get(keys.run(holder))?.head ?? 0)) continue;
      const mayExist = end <= (this.state.get(keys.run(holder))?.head ?? 0);
      for (const [series, value] of [
        [keys.checkpoints(holder), keyframe],
        [keys.counts(holder), packCounts(counts)],
      ] as const) {
        tx.put(numbered(series, end), value);
        if (mayExist) tx.replaced.add(numbered(series, end));
        bytes += value.length + BYTES_PER_RECORD;
      }
    }
    return bytes;
  }

  /** Stores segments of a past that is itself stored. They are only caches, so a failure costs nothing but time. */
  async saveNow(segments: readonly Segment[]): Promise<void> {
    const { state } = this;
    await state.queue.add(async () => {
      if (state.failure || state.closed) return;
      const tx = new Transaction(state, null, 0);
      this.save(tx, segments);
      await state.write(tx).catch(() => undefined);
    });
  }

  /**
   * Reads the latest stored checkpoint up to `tick`. Its keyframe is undefined if damaged or of an unusable old layout.
   */
  private async latest(run: Run, tick: number): Promise<{ end: number; keyframe?: Uint8Array }> {
    const { state } = this;
    for (const past of [...this.lineage].reverse()) {
      const range = between(keys.checkpoints(past), 1, Math.min(tick, past.tick));
      const [entry] = await state.env.store.read(state.code, range, { limit: 1, reverse: true });
      if (!entry) continue;
      const [end, keyframe] = [numberOf(entry.key), state.decode<Uint8Array>(entry)];
      const usable = layoutOf(entry) === BYTES_LAYOUT || isAlikeInEveryLayout(run, end);
      return { end, keyframe: usable ? keyframe : undefined };
    }
    return { end: 0 };
  }

  private async *countsAfter(from: number, to: number): AsyncGenerator<Omit<Segment, 'keyframe'>> {
    if (from >= to) return;
    // The list is copied first, since segments may be stored, and so dropped from it, while the store is being read.
    const unsaved = [...this.unsaved];
    for (const past of this.lineage.filter(({ tick }) => tick > from)) {
      const range = between(keys.counts(past), from + 1, /* guard: parent-only-up-to-branch */ past.tick);
      for await (const entry of this.state.entries(range, SEGMENTS_IN_A_PAGE)) {
        const packed = this.state.decode<Uint8Array>(entry);
        const counts = packed && unpackCounts(packed);
        if (counts && hasEverySeries(this.model, counts[0] ?? [])) yield { end: numberOf(entry.key), counts };
      }
    }
    yield* unsaved;
  }

  /** Replays the ticks from `from` to `to`, and stores them again. */
  private async rebuild(run: Run, from: number, to: number): Promise<Omit<Segment, 'end'>> {
    const replay = new Replay(this.model, run, await this.checkpointFor(run, from));
    const recorder = new SegmentRecorder(this.state.env.clock);
    const segments: Segment[] = [];
    function* replayAll(): Generator<void> {
      do {
        yield* replay.applyChangesInParts();
        const segment = yield* recorder.stepWorldInParts(replay, to);
        if (segment) segments.push(segment);
      } while (replay.tick < to);
    }
    await this.state.inSlices(replayAll());
    await this.saveNow(segments);
    return { counts: segments.flatMap(({ counts }) => counts).slice(from - to), keyframe: replay.world.keyframe() };
  }
}

/**
 * Returns whether a checkpoint is the same in every `BYTES_LAYOUT`, which spares most runs a replay after an upgrade.
 */
function isAlikeInEveryLayout({ data, changes }: Run, end: number): boolean {
  return !data && !changes.some(({ tick, type }) => tick < end && (type === 'paint' || type === 'disturb'));
}
