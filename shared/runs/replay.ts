import { readGrid } from '../grids/read.ts';
import type { Model, World } from '../models/model.ts';
import type { Params } from '../models/parameters.ts';
import type { Steering } from '../models/steering.ts';
import { type Load, workOfStep } from '../models/workload.ts';
import { applyEdit } from './edits.ts';
import { paramsAfter, type Run } from './run.ts';

/** A world part of the way through a run, with the first `applied` of its changes in it. */
export interface Checkpoint {
  tick: number;
  applied: number;
  /** The encoded world. It is null at the start, where the world is made from the run's seed or board. */
  keyframe: Uint8Array | null;
}

export const START: Checkpoint = { tick: 0, applied: 0, keyframe: null };

/** A step that may take more work than this is taken in parts, where the caller allows that. */
const LONG_STEP = 500_000;

/** Walks a run forward. Rooms, exports, the command line and sweeps all step through this. */
export class Replay {
  readonly world: World;
  tick: number;
  params: Params;
  applied: number;

  /** Starts exactly at the checkpoint `from`, or else at tick 0 with that tick's changes applied. */
  constructor(
    readonly model: Model,
    readonly run: Run,
    from?: Checkpoint,
  ) {
    const { tick, applied, keyframe } = from ?? START;
    this.tick = tick;
    this.applied = applied;
    const params = paramsAfter(run, applied);
    this.params = params;
    this.world = keyframe
      ? model.restore(keyframe, params)
      : model.create(params, run.seed, run.grid === null ? undefined : readGrid(run.grid, model.notation));
    if (!from) this.applyChanges();
  }

  get load(): Load {
    return { model: this.model, params: this.params, counts: this.world.counts };
  }

  /** Advances to the next tick, and returns whether that tick had recorded changes. */
  step(): boolean {
    this.stepWorld();
    return this.applyChanges();
  }

  /** Steps the world without applying the new tick's changes. A diff carries only this half of a step. */
  stepWorld(): void {
    this.world.step(this.nextSteering());
    this.tick++;
  }

  /** Works like `stepWorld`, but pauses in a long step. Nothing else may use the replay until it has finished. */
  *stepWorldInParts(): Generator<void> {
    if (this.world.stepInParts && workOfStep(this.load) > LONG_STEP) {
      yield* this.world.stepInParts(this.nextSteering());
      this.tick++;
    } else this.stepWorld();
  }

  /** Goes forward to `tick` and makes its changes, with a pause after each change and each step. */
  *walkTo(tick: number): Generator<void> {
    yield* this.applyChangesInParts();
    while (this.tick < tick) {
      yield* this.stepWorldInParts();
      yield;
      yield* this.applyChangesInParts();
    }
  }

  /** Applies the present tick's recorded changes, and returns whether there were any. */
  applyChanges(): boolean {
    const before = this.applied;
    while (this.applyNextChange());
    return this.applied > before;
  }

  /** Works like `applyChanges`, but pauses after each change. */
  *applyChangesInParts(): Generator<void> {
    while (this.applyNextChange()) yield;
  }

  private nextSteering(): Steering | undefined {
    const next = this.run.changes[this.applied];
    return next?.type === 'steer' && next.tick === this.tick + 1 ? next : undefined;
  }

  /** Applies the next recorded change, or returns false if this tick has no more. */
  private applyNextChange(): boolean {
    const change = this.run.changes[this.applied];
    if (change?.tick !== this.tick) return false;
    if (change.type !== 'steer') this.params = applyEdit(this, change);
    this.applied++;
    return true;
  }

  checkpoint(): Checkpoint & { keyframe: Uint8Array } {
    return { tick: this.tick, applied: this.applied, keyframe: this.world.keyframe() };
  }
}
