// A run's past is cached in segments: the counts of some ticks, and a checkpoint of the tick after them.

import { item } from '../../item.ts';
import { BitReader, BitWriter } from '../../models/bits.ts';
import type { Model } from '../../models/model.ts';
import type { Sample } from '../../models/series.ts';
import type { Replay } from '../../runs/replay.ts';
import type { Clock } from '../scheduling/clock.ts';

/** A segment ends at whichever limit comes first, so a seek replays about this much at most, on any board. */
const MOST_TICKS = 100;
const MOST_MS = 250;

/** A row for each tick, with the value of each series. In a segment, a row has the stored form that `rowOf` gives it. */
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
    const row = rowOf(replay);
    this.timed(() => replay.stepWorld());
    return this.record(replay, row);
  }

  /** Works like `stepWorld`, but yields during a long step. A segment also ends at the tick `endAt`. */
  *stepWorldInParts(replay: Replay, endAt?: number): Generator<void, Segment | undefined> {
    const row = rowOf(replay);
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

/**
 * A stored row holds whole numbers: each species' count, the bits of the dormant species, and then each extra series in
 * units of its last decimal place. The dormant bits are left out if a world has none and nothing follows them.
 */
function rowOf({ model, world }: Replay): readonly number[] {
  const { counts, dormant } = world;
  if (!model.extraSeries) return dormant === undefined ? counts : [...counts, dormant];
  const extras = model.extraSeries.map((series) => Math.round(series.read(world) * 10 ** series.decimals));
  return [...counts, dormant ?? 0, ...extras];
}

/** A row that was stored before its model gained a series lacks that series, and has to be replayed. */
export function hasEverySeries({ series, extraSeries }: Model, row: readonly number[]): boolean {
  return !extraSeries || row.length > series.length;
}

export function sampleFromRow({ species, extraSeries = [] }: Model, row: readonly number[]): Required<Sample> {
  const extras = extraSeries.map(({ decimals }, at) => item(row, species.length + 1 + at) / 10 ** decimals);
  return { counts: row.slice(0, species.length), dormant: row[species.length] ?? 0, extras };
}

/** Returns the value of every series in a stored row, with the counts first. */
export function valuesFromRow(model: Model, row: readonly number[]): number[] {
  const { counts, extras } = sampleFromRow(model, row);
  return counts.concat(extras);
}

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
