import { readGrid } from '../grids/read.ts';
import type { Model, World } from '../models/model.ts';
import type { Params } from '../models/parameters.ts';
import { applyEdit } from './edits.ts';
import type { Run } from './run.ts';
import { paramsAfter } from './run.ts';

/** A world part of the way through a run, with the first `applied` of its changes in it. */
export interface Checkpoint {
  tick: number;
  applied: number;
  /** Null at the start, where the world is made from the run's seed or board. */
  keyframe: Uint8Array | null;
}

export const START: Checkpoint = { tick: 0, applied: 0, keyframe: null };

/** Walks a run forward. Rooms, exports, the command line and sweeps all step through this. */
export class Replay {
  readonly world: World;
  tick: number;
  params: Params;
  applied: number;

  /** It stands exactly at `from`, or else at tick 0 with the changes of that tick made. */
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

  /** Goes to the next tick, and says whether that has recorded changes. */
  step(): boolean {
    this.stepWorld();
    return this.applyChanges();
  }

  /** The first half of a step, which is all that a diff carries. */
  stepWorld(): void {
    const next = this.run.changes[this.applied];
    this.world.step(next?.type === 'steer' && next.tick === this.tick + 1 ? next : undefined);
    this.tick++;
  }

  /** The second half. */
  applyChanges(): boolean {
    const before = this.applied;
    while (this.applyNextChange());
    return this.applied > before;
  }

  /** Returns false if this tick has no more. */
  applyNextChange(): boolean {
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
