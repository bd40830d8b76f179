// A run's past is cached in segments: the counts of some ticks, and a checkpoint of the tick after them.

import { BitReader, BitWriter } from '../../models/bits.ts';
import type { World } from '../../models/model.ts';
import type { Replay } from '../../runs/replay.ts';
import type { Clock } from '../scheduling/clock.ts';

/** A segment ends at whichever limit comes first, so a seek replays about this much at most, on any board. */
const MOST_TICKS = 100;
const MOST_MS = 250;

/**
 * A row for each tick, with each species' count. In a segment, a world's `dormant` species follow as one more number.
 */
export type Counts = (readonly number[])[];

/** A segment's checkpoint is from before the changes at `end`, so nothing done at or after that tick can alter it. */
export interface Segment {
  end: number;
  counts: Counts;
  keyframe: Uint8Array;
}

/** Steps a replay, and gathers the ticks that it leaves behind into segments. */
export class SegmentRecorder {
  /** The counts of the ticks since the last segment ended. */
  counts: Counts = [];
  private ms = 0;

  constructor(private readonly clock: Clock) {}

  /** Takes the first half of a step, and returns a segment if that completes one. */
  stepWorld(replay: Replay): Segment | undefined {
    const row = rowOf(replay.world);
    this.timed(() => replay.stepWorld());
    return this.record(replay, row);
  }

  /** Works like `stepWorld`, but yields during a long step. A segment also ends at the tick `endAt`. */
  *stepWorldInParts(replay: Replay, endAt?: number): Generator<void, Segment | undefined> {
    const row = rowOf(replay.world);
    const parts = replay.stepWorldInParts();
    while (!this.timed(() => parts.next()).done) yield;
    yield;
    return this.record(replay, row, endAt);
  }

  private timed<T>(work: () => T): T {
    const started = this.clock.now();
    const result = work();
    this.ms += this.clock.now() - started;
    return result;
  }

  private record(replay: Replay, row: readonly number[], endAt?: number): Segment | undefined {
    this.counts.push(row);
    if (this.counts.length < MOST_TICKS && this.ms < MOST_MS && replay.tick !== endAt) return undefined;
    const segment = { end: replay.tick, keyframe: replay.world.keyframe(), counts: this.counts };
    this.counts = [];
    this.ms = 0;
    return segment;
  }
}

const rowOf = ({ counts, dormant }: World): readonly number[] =>
  dormant === undefined ? counts : [...counts, dormant];

export function packCounts(counts: Counts): Uint8Array {
  const writer = new BitWriter();
  writer.writeVarint(counts.length);
  writer.writeVarint(counts[0]?.length ?? 0);
  for (const row of counts) for (const count of row) writer.writeVarint(count);
  return writer.finish();
}

export function unpackCounts(bytes: Uint8Array): Counts {
  const reader = new BitReader(bytes);
  const ticks = reader.readVarint();
  const blank = new Array<number>(reader.readVarint()).fill(0);
  return new Array<null>(ticks).fill(null).map(() => blank.map(() => reader.readVarint()));
}
